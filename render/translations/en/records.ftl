## Leaderboards

board-title = ### 🏆 Leaderboard { $by }, { $period }
by-points = by points
by-wins = by wins
by-rating = by rating
by-level = by level
period-week = this week
period-last-week = last week
period-month = this month
period-last-month = last month
period-year = this year
period-all = all time
against-people = Between people
against-computer = vs 🤖 { $level }
against-grades = Best level beaten
board-empty = Nobody yet. `/play` starts a game.
board-points = { $count ->
    [one] **{ $count }** point
   *[other] **{ $count }** points
}
board-wins = { $count ->
    [one] **{ $count }** win
   *[other] **{ $count }** wins
}
board-unrated = no rating
board-rating-now = Today's ratings of those who played on these dates
board-overview = All games
board-page = Page { $page } of { $pages }
board-legend = wins–losses–draws
board-provisional = ? is provisional, for the first five games
rating-provisional = ? means provisional: a rating settles as you play

## Statistics

stats-title = ### 📈 { $player }
stats-empty = No counted games yet.
stats-rating = Rating: **{ $rating }**
stats-streak-win = Streak: { $count ->
    [one] { $count } win
   *[other] { $count } wins 🔥
}
stats-streak-loss = Streak: { $count ->
    [one] { $count } loss
   *[other] { $count } losses
}
stats-streak-draw = Streak: { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
stats-sweeps = 🧹 { $count ->
    [one] { $count } sweep
   *[other] { $count } sweeps
}
stats-cows = 🐮 { $count ->
    [one] { $count } cow
   *[other] { $count } cows
}
stats-versus = Against { $rival }: **{ $record }**
alt-rating = A chart of the rating, from { $first } to { $last }.
alt-grades = A chart of the level, from { $first } to { $last }.
grade = Level { $grade }
grade-best = best so far: { $grade }
grade-moved = Level { $before } → { $after }
grade-stays = Still level { $grade }
grade-why =
    .left = Leaving a nearly lost game counts as a loss.
    .elsewhere = Another game of yours is nearly lost. Win it to get the level back.
    .assisted = A win with a hint or a takeback does not raise the level.
    .lower = This game began at a lower level.
    .larger-table = At a larger table it can take two losses to go down.
    .luck = Cards can be lucky, so only wins over 🤖 { $level } count.

## Lists

list-title = ### Your live games
list-empty = You have no live games. `/play` starts one.
list-yours = ▶️ { $game } · **your turn**
list-theirs = ⏳ { $game } · their turn
list-lobby = 🪑 { $game } · gathering
list-next = { $count ->
    [one] Another game is waiting for you:
   *[other] More games are waiting for you. The most urgent:
}
live-title =
    .lobby = ### 🪑 Waiting for players
    .playing = ### 🎲 Under way
live-empty = Nobody is playing here just now.
live-more = And { $count } more.
live-playing = under way
live-seats = { $count ->
    [one] { $count } free seat
   *[other] { $count } free seats
}
alert = 🔔 { $players }, a seat is open: { $game }
history-title = ### Your games here
history-empty = You have finished no games here yet.
history-win = 🏆 won
history-loss = lost
history-draw = drawn
history-shared = first place shared
history-none = no result
history-forfeit = forfeit
    .won = 🏆 won by forfeit
    .lost = lost by forfeit
history-void = struck out
history-uncounted = *did not count*

## Replays and reviews

replay-title = **{ $game }** · move { $move } of { $moves }
replay-move = Move { $move }
replay-hands = **Hands**
record-key-boop = K@c3: a kitten on c3 · C@c3: a cat · G@a1,b2,c3: these graduate
record-key-farm = P pig, H hen, S sheep, C cow · H7xP3+H4: hen 7 takes pig 3 and hen 4 · H7: it is left
alt-replay = An animation of { $game }, move by move.
review-progress = 🔍 The expert is going over the game: { $done } of { $total } positions.
review-title = ### 🔍 Review of { $game }
review-chart = Who was ahead: high is good for { $first }, low for { $second }.
review-even = No single move turned this game.
    .own = None of your moves was a big mistake.
review-kind =
    .mistake = Turning point
    .missed = Missed chance
    .best = Best move
review-moment =
    {"**"}{ $number }. { $kind }**
    Move { $move }, { $player }: { $played }
review-fell = Chances fell from { $before }% to { $after }%. Better: **{ $better }**
review-better = Better: **{ $better }**
review-as-expert = The expert plays the same.
review-chances = Chances: { $before }% → { $after }%
review-why =
    .missed-win = This missed a win in one move.
    .missed-win-2 = This missed a sure win in two moves.
    .allowed-win = This allowed a win in one move: { $reply }.
    .allowed-win-2 = This allowed a sure win in two moves: { $reply }.
    .allowed-graduation = This let the other side graduate three: { $reply }.
    .allowed-graduation-2 = This let the other side graduate three in two moves: { $reply }.
    .missed-graduation = This gave up a graduation of three.
    .missed-graduation-2 = This gave up a sure graduation in two moves.
    .own-fall = This booped a piece of the same colour over the edge.
    .allowed-fall = This left a piece to be booped over the edge: { $reply }.
    .allowed-more-falls = This left more pieces to be booped over the edge than needed: { $reply }.
    .missed-fall = This missed a chance to boop the other side's piece over the edge.
    .missed-more-falls = Another move would have booped more of the other side's pieces over the edge.
    .missed-threat = This missed a chance to threaten three in a line.
    .forced-win = After this, nothing could stop the win.
    .stopped-win = This stopped a win on the next move.
    .won = This won the game.
    .graduated = This graduated three.
    .booped-off = This booped the other side's piece over the edge.
alt-advantage = A chart of each side's chances, move by move.
