## Names

language = English
game-boop = 🐾 boop
    .name = boop
    .how-to-move = boop: move with `/boop place`.
game-farm = 🐮 Moo-Oink-Baa-Cheep
    .name = Moo-Oink-Baa-Cheep
    .how-to-move = Moo-Oink-Baa-Cheep: move with `/farm play`.
table-title = { $game } #{ $number }
computer = 🤖 { $level }
stand-in = { $name } (🤖 plays on)
forgotten-player = A forgotten player
level-easy = Easy
    .about = 🤖 Easy: for a first game
level-medium = Medium
    .about = 🤖 Medium: misses no win
level-hard = Hard
    .about = 🤖 Hard: plans ahead
level-expert = Expert
    .about = 🤖 Expert: shows no mercy
level-adaptive = Adaptive
    .about = 🤖 Adaptive: as strong as you
rules-standard = Standard rules
rules-kittens = Kittens only: three in a line win
rules-box = Box rules
rules-scopa = Scopa rules
pace-casual = casual
pace-blitz = blitz
pace-daily = daily
pace-rapid = rapid
terms-target = to { $target }
terms-arithmetic = arithmetic mode
terms-unrated = unrated
terms-assisted = with help
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}

## The lobby

lobby-about-boop = Boop kittens round the quilt, grow them into cats, and line three up.
lobby-about-kittens = Boop kittens round the quilt, and line three of yours up.
lobby-about-farm = Play a card, and take the meadow cards that add up to it.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, will you play?
lobby-free = 🪑 *Free seat*
lobby-expires = A full table starts by itself. This one closes { $when }.
lobby-rematch = 🔁 A rematch! The first move passes on.
lobby-unready = ⏳ { $player }, tap **Ready**
lobby-forfeits = The clock starts when both are ready. Whoever is not forfeits { $when }.
lobby-awaits = The clock starts when everybody is here. This table closes { $when }.
lobby-no-reminders = 🔕 I cannot send reminders here, so look in now and then.
first-question-boop = Who last petted a cat?
first-question-farm = Who ate the most vegetables?
first-answer =
    .lot = The lot will say who begins.
    .me = { $player } did, and begins.
    .other = Not { $player }, so somebody else begins.
counts-for-nothing = This game earns no points and no rating.
counts-for-points = This game earns points, but moves no rating.
counts-capped =
    .all = A win by { $player } will not count: there have been too many today.
    .quick = A quick win by { $player } will not count: there have been too many lately.

## The game

first-boop = 🎲 Who last petted a cat? { $player }, by lot.
first-farm = 🎲 Who ate the most vegetables? { $player }, by lot.
first-rematch = 🔁 Rematch! The first move passes to { $player }.
first-chosen = { $player } begins.
turn-move = **Turn:** { $player }
turn-kitten = **Turn:** { $player } · { button-kitten }
turn-cat = **Turn:** { $player } · { button-cat }
turn-choose = **Turn:** { $player }, choose who graduates
turn-yours = **Your turn!** Tap a move.
turn-sums = **Your turn!** Tap cards that add up to one of yours. Then tap yours.
turn-computer = { $player } is thinking…
turn-waking = { $player } is waking up. The first time takes up to a minute…
turn-ends = time is up { $when }
turn-due = ⏳ due { $when }
turn-overdue = ⌛ overdue
offer-draw = 🤝 { $player } offers a draw.
offer-undo = ↩️ { $player } asks to take back { $count ->
    [one] a move
   *[other] these moves
}: { $moves }.
news-draw =
    .declined = 🤝 { $player } declined the draw.
    .withdrawn = 🤝 { $player } withdrew the offer of a draw.
    .played-on = 🤝 { $player } played on, so there is no draw.
news-undo =
    .accepted = ↩️ { $player } allowed the takeback.
    .declined = ↩️ { $player } declined the takeback.
    .withdrawn = ↩️ { $player } no longer asks for a takeback.
    .played-on = ↩️ { $player } played on, so nothing is taken back.
news-stand-in = A computer plays on.
reminder =
    .turn = ⏰ { $player }, it is your turn in { $game }.
    .challenge = ✉️ { $player }, { $other } challenges you to { $game }.
    .rematch = 🔁 { $player }, { $other } asks for a rematch: { $game }.
    .ready = 🏁 { $player }, your tournament game is waiting. Tap **Ready** in { $game }.
    .start = 🎲 { $player }, { $game } has begun. { $other } moves first.
    .draw = 🤝 { $player }, { $other } offers you a draw in { $game }.
    .undo = ↩️ { $player }, { $other } asks you for a takeback in { $game }.
    .claim = ⌛ { $player }, { $other } has gone quiet in { $game }. You can wait, or claim.
    .lonely = 🪑 { $player }, nobody has joined { $game } yet. Would you like to play the computer?
    .come = ⏱️ { $player }, { $game } is waiting for you. Tap **Ready** there: then the clock starts.
hint = 💡 **{ $move }**: { $why }

## The end

end-winner = 🏆 { $player } wins!
end-forfeit = 🏆 { $player } wins by forfeit
    .worth = A forfeit counts in the tournament, but not on the leaderboards.
end-draw = 🤝 A draw
end-shared = 🤝 First place is shared: { $players }
end-stand-in = The computer reached the target for a player who left, so that is no win.
end-level = The best of those who stayed are tied on points.
end-no-result = No result
end-too-early = It ended before everybody had had a turn.
end-points = { $count ->
    [one] +{ $count } point
   *[other] +{ $count } points
}
end-rating = rating { $rating } ({ $change })
end-voided = A moderator has struck this result out.
end-point-stands = In the tournament the result stands.
end-unrated = An unrated game earns no points and no rating.
end-assisted = With a hint or a takeback, only a loss goes on the leaderboard.
end-repeated = There have been too many quick wins, or wins over the same opponent, lately, so this one earns no points and no rating.
ending-resigned = { $player } resigned.
ending-timed-out = { $player } ran out of time.
ending-agreed = Both players agreed to it.
ending-abandoned = Nobody came back, so the game was put away.
ending-stopped = A moderator ended this game.
ending-cancelled = The host called this game off.
ending-declined = The challenge was declined.
ending-expired = The table did not fill in time, so it was put away.
ending-forfeited = Not everybody came, so this game is forfeited.

## Buttons and menus

button-join = Join
button-leave = Leave
button-decline = Decline
button-accept = Accept
button-cancel = Cancel
button-start-now = Start now
button-add-seat = Add a seat
button-thread = Start in a thread
button-my-hand = My hand
button-my-view = My view
button-refresh = Refresh
button-hint = Hint
button-undo = Undo
button-draw = Draw
button-resign = Resign
button-rematch = Rematch
button-replay = Replay
button-review = Review
button-sheets = Score sheets
button-animation = Animation
button-record = Moves as text
button-share = Share in the channel
button-rules = Rules
button-play-computer = Play the computer
button-play-people = Play with friends
button-play = Play
button-begin = Start
button-ready = Ready
button-more = More
button-cat = Cat
button-kitten = Kitten
button-claim = Claim the win
button-stop-waiting = Stop waiting
button-withdraw = Withdraw
button-leaderboard = Leaderboard
button-watch = Watch
button-show = Bring the board down
button-preferences = Preferences
button-next-game = Go there
button-alerts-on = 🔔 Ping for open seats
button-alerts-off = 🔕 Stop these pings
menu-fill = { $count ->
    [one] Or a computer
   *[other] Or computers
}
menu-kitten = Kitten on the edge…
menu-cat = Cat on the edge…
menu-capture = Play { $card }…
menu-jump = Jump to a move
menu-replay = Replay a game
menu-watch = Watch a game
menu-opponent = Challenge…

## /play

play-title = ### What shall we play?
play-people = 👥 With people
play-opponent = ✉️ **{ button-begin }** sends your challenge to { $player }.
play-length = { $target ->
    [1] One round
   *[other] To { $target } points
}
play-pace =
    .casual = 15 minutes a move
    .blitz = 60 seconds a move
    .daily = 2 days a move
    .rapid = 5 minutes each
mode-boop-standard = 🐾 boop
mode-boop-kittens = 🐾 boop: kittens
mode-farm-box = 🐮 Moo-Oink-Baa-Cheep
mode-farm-box-short = 🐮 Farm
mode-farm-scopa = 🐮 Farm: Scopa
mode-farm-arithmetic = 🐮 Arithmetic

## Questions and notes

ask-resign = Resign this game? You cannot take it back.
    .confirm = Resign
    .keep = Keep playing
ask-move = **{ $move }** would do this:
    .confirm = Confirm
    .keep = Back
ask-hint = With a hint, a win in this game stays off the leaderboard. A loss still counts.
    .confirm = Show the hint
    .keep = Play without
ask-undo = After a takeback, a win in this game stays off the leaderboard. A loss still counts.
    .confirm = Take it back
    .keep = Play on
ask-void = Strike this result out? Totals and ratings become what they would be without it.
    .confirm = Strike it out
    .keep = Keep it
ask-forget =
    Forget you everywhere? You resign your live games and leave your tournaments. Your points, ratings, trophies, titles, streaks, puzzles, sums, levels, learners, preferences and the games on one phone or in our DM are gone for good. Your opponents keep their results, against “a forgotten player”.
    .confirm = Forget me
    .keep = Keep my record
note-resigned = You have resigned. Thanks for playing!
note-nothing-changed = Nothing was changed.
note-forgotten = Done. The bot no longer has your id or your name, not even in its backups. It keeps only a fingerprint of the id, so that no older copy can bring you back. Messages already posted stay.
note-forgotten-soon = You are forgotten, and no backup can bring you back. One of the bot’s files cannot be cleaned just now: the last traces go as soon as it can be, or when it is deleted. Messages already posted stay.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. It is still your turn: choose on the board who graduates.
note-asked = You have asked. The answer will show on the board.
note-done = Done. Have a look at the board.
note-joined = ✅ You have a seat in { $game }.
    .away = ✅ You have a seat in { $game }. It has a clock: go there and tap **Ready**.
note-shared = Shared in the channel.
note-free-seat = There is a free seat here. Would you like it?
note-no-reminders = 🔕 I cannot post reminders here, so look in now and then.
note-alerts-on = 🔔 I will ping you when somebody here opens a seat, at most once an hour.
note-alerts-off = 🔕 No more pings for open seats.
note-busy = This channel has a game already: [go to it]({ $link }).
note-thread = Your game is in { $thread }.
note-channel-freed = This channel is free again.
note-voided = The result of { $game } is struck out. Totals and ratings are what they would be without it.
void-rerated = Later games rated again: { $count }.
void-counted = These games now count, since the limits on repeated wins let them in: { $games }.
void-uncounted = These games no longer count, by the limits on repeated wins: { $games }.
void-unfinished = I could not save everything just now, and will finish by myself.
note-missing-permissions = I lack { $permissions } here, { $loss ->
    [pictures] so the table is drawn in emoji.
   *[reminders] so I cannot send reminders, and the board may wait for a tap to catch up.
} A moderator can grant { $count ->
    [one] it.
   *[other] them.
}
permission =
    .view_channel = **View Channel**
    .send_messages = **Send Messages**
    .send_messages_in_threads = **Send Messages in Threads**
    .create_public_threads = **Create Public Threads**
    .attach_files = **Attach Files**

## Preferences and settings

choices-saved = A choice is saved as soon as you make it.
preferences-title = ### Your preferences
prefer-language = Your language: for private replies, and for your games and posts where the server has none
    .auto = As in my Discord
prefer-look = Look of your hand, and of your own view of the board
    .auto = As at the table
    .picture = Pictures
    .emoji = Emoji
prefer-reminders = When your turn has been waiting
    .on = Remind me
    .off = Do not remind me
prefer-autoplay = When you have only one move in a card game
    .off = Wait for my tap
    .on = Play it for me
prefer-confirm = Show a tapped boop move before making it
    .auto = In daily games
    .on = Always ask me
    .off = Never ask me
settings-title = ### Server settings
set-language = Language of public messages. Automatic: the server's language in Discord, or else that of whoever starts a game or asks
    .auto = Automatic
set-look = Look of new games
    .picture = Pictures
    .emoji = Emoji
set-pace = Pace of new games
    .casual = Casual: 15 minutes
    .blitz = Blitz: 60 seconds
    .daily = Daily: 2 days
    .rapid = Rapid: 5 min each
set-channels = Channels where games may start, with their threads
    .anywhere = Any channel
