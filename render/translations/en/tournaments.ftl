## Commands

command-tournament = tournament
    .about = A tournament that pairs its players and keeps its own standings
command-tournament-start = start
    .about = Open the sign-up for a tournament in this channel
command-tournament-start-game = game
    .about = What to play
command-tournament-start-format = format
    .about = Left out, it is chosen from the number who come
    .round-robin = Round robin: everybody meets once, 3–10 players
    .knockout = Knockout: lose and you are out, 3–128 players
    .swiss = Swiss: a few rounds for everybody, 4–128 players
command-tournament-start-pace = pace
    .about = How long a move may take. Rapid if left out
    .casual = Casual: 15 minutes a move
    .blitz = Blitz: 60 seconds a move
    .daily = Daily, a league: 2 days a move
    .rapid = Rapid: 5 minutes each, +5 s a move
command-tournament-start-starts = starts
    .about = Such as 20m, 19:30 or fri 19:30. Left out, when you tap Start now
command-tournament-start-name = name
    .about = What to call it
command-tournament-show = show
    .about = Bring the tournament's card down
command-tournament-leave = leave
    .about = Withdraw from the tournament, and give up your game in it
command-tournament-cancel = cancel
    .about = Call this channel's tournament off

## The card

tournament = Tournament
tournament-league = League
tournament-format = format
    .round-robin = round robin
    .knockout = knockout
    .swiss = Swiss
tournament-rules = rules
    .open = Everybody plays in every round.
    .round-robin = Everybody meets once.
    .knockout = Win and go on; lose and you are out.
    .swiss = Each round you meet somebody with about your score.
tournament-starts = Starts { $time }, { $countdown }.
    .by-hand = Starts when the organiser taps **Start now**.
tournament-entrants = **Signed up: { $count }**
tournament-sizes = { $fewest }–{ $most } players
tournament-organiser = organised by { $player }
tournament-round = Round { $round } of { $rounds }
    .final = Final
    .semi-finals = Semi-finals
    .quarter-finals = Quarter-finals
tournament-game = game
    .soon = opening
    .playing = playing
    .replay = replay
    .forfeit = forfeit
    .bye = bye
    .by-seed = higher seed
    .annulled = no result
tournament-standings = **Standings**
tournament-legend = points (Sonneborn–Berger tie-break)
tournament-tiebreak = Level on points; decided by: { $tiebreak }
    .forfeits = fewer forfeits
    .berger = stronger opponents beaten (Sonneborn–Berger)
    .mutual = head to head
    .wins = more wins
    .earlier-rules = the tie-breaks of that time
tournament-level = Level on everything, so first place is shared.
tournament-no-game = A medal needs at least one game played.
tournament-latecomer = You are in, and play from the next round.
tournament-withdrawn = withdrawn
tournament-button = button
    .mine = My game
    .all = Everybody
    .games = Games
    .go = Go to the game
tournament-alt = picture
    .podium = Cats on a podium, the winner with a crown and a cup. The names are below.
    .bracket = The bracket, with each player as a seed number. The matches are listed below.

## Notices

tournament-won = { $player } wins! Well played, everybody.
    .shared = { $players } share the win! Well played, everybody.
tournament-corrected = A moderator has struck a result out, which changes who won.
tournament-void = This game belongs to { $tournament }, and is struck out there too.
    .winner = ⚠️ This changes who won { $tournament }. The trophy would go to { $players }, and I would tell the channel.
    .no-winner = ⚠️ This leaves { $tournament } without a winner, and I would tell the channel.
tournament-no-winner = The tournament has ended without a winner.
tournament-stalled = ⏸️ I cannot open the games' threads just now. I keep trying, and nobody forfeits meanwhile.
    .permissions = ⏸️ To open the next games I need { $permissions } here. We go on as soon as a moderator grants it.
tournament-cancelled = cancelled
    .asked = The tournament is cancelled.
    .too-few = The tournament is cancelled: fewer than three signed up.
    .never-started = The tournament is cancelled: nobody started it within a week.
    .no-threads = The tournament is cancelled: I could not open its games.
tournament-left = You have left the tournament.
tournament-trophies = 🏆 **Tournaments won: { $count }**
ask-tournament-leave = Leave the tournament? You give up your game in it, and cannot come back.
    .confirm = Withdraw
    .keep = Stay

## Refusals

refused-tournament-organisers-only = That is for the organiser, or anybody with **Manage Events** or **Manage Server**.
refused-tournament-needs-channel = Start it in a server's text channel, where I can make a thread for each game.
refused-tournament-here = This channel has a tournament already: `/tournament show`. Use another channel, or cancel it.
refused-tournament-none = There is no tournament here. An organiser opens one with `/tournament start`.
refused-tournament-joined = You have signed up already. I will ping you for each game.
refused-tournament-not-joined = You are not in this tournament.
refused-tournament-full = This tournament is full.
refused-tournament-begun = This tournament has begun.
refused-tournament-over = This tournament is over.
refused-tournament-too-few = It takes at least { $count } players.
