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
rules-standard = Standard rules
rules-kittens = Kittens only: three in a line win
rules-box = Box rules
rules-scopa = Scopa rules
pace-casual = casual
pace-blitz = blitz
pace-daily = daily
terms-target = to { $target }
terms-arithmetic = arithmetic mode
terms-unrated = unrated
terms-assisted = with help, so off the leaderboard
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
lobby-about-farm = Play a card, and take the meadow cards that add up to it.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, will you play?
lobby-free = 🪑 *Free seat*
lobby-expires = A full table starts by itself. This one closes { $when }.

## The game

first-boop = 🎲 Who last petted a cat? The lot says { $player }, who begins.
first-farm = 🎲 Who ate the most vegetables at lunch? The lot says { $player }, who begins.
first-rematch = 🔁 Rematch! The first move passes to { $player }.
turn-move = **Turn:** { $player }
turn-choose = **Turn:** { $player }, choose who graduates
turn-yours = **Your turn!** Tap a move.
turn-sums = **Your turn!** Which cards add up to one of yours?
turn-computer = { $player } is thinking…
turn-ends = ⏱️ time is up { $when }
offer-draw = 🤝 { $player } offers a draw.
offer-undo = ↩️ { $player } asks to take a move back.
reminder = ⏰ { $player }, it is your turn in { $game }.
hint = 💡 **{ $move }**: { $why }

## The end

end-winner = ### 🏆 { $player } wins!
end-draw = ### 🤝 A draw
end-shared = ### 🤝 First place is shared: { $players }
end-no-result = ### No result
end-points = { $count ->
    [one] +{ $count } point
   *[other] +{ $count } points
}
end-rating = rating { $rating } ({ $change })
end-voided = A moderator has struck this result out.
end-unrated = An unrated game earns no points and no rating.
end-assisted = With a hint or a takeback, this game stays off the leaderboard.
end-repeated = There have been too many quick wins, or wins over the same opponent, lately, so this one earns no points and no rating.
ending-resigned = { $player } resigned.
ending-timed-out = { $player } ran out of time.
ending-agreed = Both players agreed to it.
ending-abandoned = Nobody came back, so the game was put away.
ending-stopped = A moderator ended this game.
ending-cancelled = The host called this game off.
ending-declined = The challenge was declined.
ending-expired = The table did not fill in time, so it was put away.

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
menu-fill = { $count ->
    [one] Or seat a computer
   *[other] Or fill the seats with computers
}
menu-kitten = Place a kitten: { $files }
menu-cat = Place a cat: { $files }
menu-group = ✨ Choose who graduates
menu-capture = Play { $card }…
menu-sum = { $card } = ? Pick the cards to take
menu-jump = Jump to a move
menu-replay = Replay a game

## Questions and notes

ask-resign = Resign this game? You cannot take it back.
    .confirm = Resign
    .keep = Keep playing
ask-forget =
    Forget you everywhere? You resign your live games, and your points, ratings and preferences are gone for good. Your opponents keep their results, against “a forgotten player”.
    .confirm = Forget me
    .keep = Keep my record
note-resigned = You have resigned. Thanks for playing!
note-nothing-changed = Nothing was changed.
note-forgotten = Done. The bot no longer has your id.
note-busy = This channel has a game already: [go to it]({ $link }).
note-thread = Your game is in { $thread }.
note-channel-freed = This channel is free again.
note-voided = The result of { $game } is struck out. Totals and ratings are what they would be without it.
note-missing-permissions = I lack { $permissions } here, { $loss ->
    [pictures] so the table is drawn in emoji.
   *[reminders] so I cannot send reminders, and the board may wait for a tap to catch up.
} A moderator can grant { $count ->
    [one] it.
   *[other] them.
}
permission = permission
    .view_channel = **View Channel**
    .send_messages = **Send Messages**
    .send_messages_in_threads = **Send Messages in Threads**
    .create_public_threads = **Create Public Threads**
    .attach_files = **Attach Files**

## Preferences and settings

choices-saved = A choice is saved as soon as you make it.
preferences-title = ### Your preferences
prefer-language = Language of private replies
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
settings-title = ### Server settings
set-language = Language of public messages
    .auto = As the server's
set-look = Look of new games
    .picture = Pictures
    .emoji = Emoji
set-pace = Pace of new games
    .casual = Casual: 15 minutes a move
    .blitz = Blitz: 60 seconds a move
    .daily = Daily: 2 days a move
set-channels = Channels where games may start, with their threads
    .anywhere = Any channel
