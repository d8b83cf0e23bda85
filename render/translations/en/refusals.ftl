## Starting

refused-challenged-bot = A bot cannot accept a challenge. To play against me, choose `computer`.
refused-pick-somebody-else = Choose another person: a bot cannot accept your challenge. `/play` offers the computer too.
refused-challenged-stranger = { $player } is not in this server.
refused-challenged-unseeing = { $player } cannot see this channel. Challenge them in one that they can.
refused-board-is-private = Discord shows my messages here to you alone, so nobody could play. This server's moderators can allow **Use External Apps**, or you can play in a DM.
refused-opponent-and-computer = Choose either `opponent` or `computer`, not both.
refused-direct-needs-computer = There are only the two of us here. `/play` starts a game with the computer.
refused-channel-is-busy = This channel has a game already.
refused-not-in-this-channel = On this server, games start in { $channels }.
refused-no-threads-here = I cannot make a thread here. Try another channel.
refused-threads-limited = Discord allows no more new threads for now. Try again in { $wait }, or in a channel with no game.
refused-threads-full = This server has as many open threads as Discord allows. Try again later, or in a channel with no game.
refused-uploads-limited = Discord is not accepting pictures on this server just now. Try again later.
refused-needs-bot-user = That needs the bot itself, and this server has only its commands. A moderator can [add the bot](<{ $link }>). Games and scores will stay.
refused-needs-permission = For that I need { $permissions } here. A moderator can grant it.
refused-too-many-games = You are in { $limit } games already. Finish one first. Where you have my commands, `/game list` shows them.
refused-seats-are-held = The seats at this table are held for those who were invited.
refused-already-seated = You have a seat already. The game starts when the table is full.
refused-not-seated = You have no seat at this table.
refused-too-few-players = It takes at least two. Wait for somebody, or seat a computer.
refused-no-more-seats = The table cannot grow any larger.
refused-no-computer = The computer does not know this game.
refused-host-only = Only the host 👑 can do that.
refused-already-begun = This game has begun already.

## At the table

refused-no-game-here = There is no game in this channel. Start one with `/play`.
refused-other-game-here = The game in this channel is { $game }
refused-no-such-game = There is no such game in the channels that you can see here.
refused-not-begun = The game has not begun yet: it is waiting for players.
refused-game-is-over = This game is over.
refused-not-your-game = You are not playing in this game.
refused-game-is-elsewhere = Your game is not in this channel. Go to { $link }.
refused-you-left = You have left this game, and a computer is playing on for you.
refused-not-your-turn = It is not your turn: { $mover } is to move.
refused-stale = The game had moved on, so that tap changed nothing. Look again at how things stand.
refused-already-offered = You have asked already. Wait for the answer.
refused-no-offer = That offer no longer stands.
refused-answer-first = First answer the question on the board.
refused-own-offer = That is your own offer: it is for your opponent to accept.
refused-nothing-to-undo = You have no move to take back yet.
refused-computer-plays-on = The computer would rather play on.
refused-no-draw-with-cards = This game has no draws: it goes on until somebody leads.
refused-no-undo-with-cards = A card that has been seen cannot be taken back.
refused-no-hints-when-rated = Hints are for unrated games and games against the computer.
refused-claim-own-turn = It is your own turn.
refused-claim-computer = The computer is about to move.
refused-claim-in-blitz = With a clock there is nothing to claim: it ends the game by itself.
refused-claim-too-soon = Give them a little longer: you can claim in { $wait }.

## boop

refused-unreadable-cell = I cannot read that cell. Write a letter from a to f and a number from 1 to 6, like `c3`.
refused-unreadable-group = I cannot read those cells. Write them like `a1 b2 c3`.
refused-cell-is-occupied = Somebody is already lying on { $cell }. Choose an empty cell.
refused-no-cat-in-pool = You have no cat in your pool.
refused-no-kitten-in-pool = You have no kitten in your pool. Place a cat.
refused-choose-a-group-first = First choose who graduates, with a button or with `/boop graduate`.
refused-nothing-to-graduate = There is no group to choose now. Place a piece.
refused-not-a-group = Those cannot graduate. You can choose from: { $groups }.

## farm

refused-unreadable-card = I cannot read that card. Write it like `hen 7`, `H7` or just `7`.
refused-unreadable-capture = I cannot read those cards. Write them like `3+4` or `pig 3, hen 4`.
refused-ambiguous-move = That could be more than one move. Which do you mean?
refused-card-not-in-hand = You have no { $card } in your hand.
refused-card-not-on-meadow = The meadow has no { $card } to take, or not that many.
refused-equal-card-first = In Scopa an equal card comes before a sum, and the meadow has one for your { $card }.
refused-card-must-capture = Look again: your { $card } can take something, so it cannot be left.
refused-hand-must-capture = Look again: one of your cards can take something, so none can be left yet.

## Afterwards

refused-no-finished-game = No game has been finished in this channel yet. Give a game's number, from `/game history`.
refused-not-over-yet = That game is still going on.
refused-never-began = That game never began.
refused-already-shared = You have shared this already.
refused-nothing-to-review = That game has no moves to review.
refused-nothing-to-void = That game has no result to strike out.
refused-versus-self = A head to head takes two different players.
refused-moderators-only = That takes the **Manage Server** permission.

## Limits and faults

refused-too-fast = That is faster than I can follow. Wait a few seconds.
refused-one-at-a-time = I am still working on your last request.
refused-too-busy = I have my paws full just now. Try again in a moment.
refused-restarting = I am restarting, so that changed nothing. Try again in a moment: your game is safe.
refused-unknown-button = I do not know that button. Try those on the newest board.
refused-unknown-choice = That is not one of the choices, so nothing was changed.
refused-unknown-command = That command has changed. Restart Discord and try again.
sorry-storage = I cannot save anything just now, so that move or change was not made. Your game is safe and its clock is stopped: try again soon.
sorry-unreadable = Sorry, I cannot read that game's record. You can start a new game in its channel.
sorry-unexpected = Sorry, something went wrong on my side. Your game is safe: try that again.
