command-puzzle = puzzle
    .about = Today's boop puzzle, and as many more as you like

## Solving

puzzle-title = 🧩 Puzzle { $number }
    .daily = 🧩 Puzzle of the day, { $day }
    .game = 🧩 A puzzle from the game
    .own = 🧩 A win that you missed
puzzle-kittens = kittens only
puzzle-side =
    .orange = You are orange.
    .grey = You are grey.
puzzle-goal = **Win in { $count ->
    [one] one move
   *[other] { $count } moves
}.**
puzzle-right = ✅ Right! **{ $count ->
    [one] Now win.
   *[other] Now win in { $count } moves.
}**
puzzle-choose = Now choose who graduates.
puzzle-tap =
    .kitten = Tap a patch to place a **kitten**.
    .cat = Tap a patch to place a **cat**.
puzzle-replying = 🤖 The computer replies…
puzzle-wrong =
    .defended = ❌ Not that one: now you cannot win in time.
    .losing = ❌ Not that one: now the computer wins next turn.
    .lost = ❌ Not that one: the computer has won.
puzzle-hint = 💡 Place a **{ $piece ->
    [cat] cat
   *[kitten] kitten
}** { $idea }
    .where = 💡 Place a **{ $piece ->
        [cat] cat
       *[kitten] kitten
    }** somewhere in the corner { $corner }.
    .any-group = 💡 Keep the pieces that you need for the win.
    .group = 💡 The piece on **{ $cells }** should graduate.
    .move = 💡 Play **{ $move }**.
puzzle-price = No rating gain after a hint
    .move = Seeing the move costs rating
puzzle-idea =
    .line = to finish a line.
    .boop = to boop your own piece into a line.
    .keep = where it leaves your line alone.
    .eight = so that all eight stay on the bed.
    .graduate = so that somebody graduates.
    .threat = to threaten a win.
    .quiet = quietly: the threat comes a move later.
ask-solution = See the solution? This puzzle will then not count for your streak.
    .confirm = Show solution
    .keep = Keep trying
puzzle-solution = Solution, { $step } of { $steps }: { $move }

## Results

puzzle-solved = 🎉 **Solved!**
    .shown = 👀 You saw the solution, so it is not a solve.
puzzle-comes-back = It comes back in a week.
puzzle-first-try = At the first try
puzzle-mistakes = { $count ->
    [one] { $count } wrong move
   *[other] { $count } wrong moves
}
puzzle-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
puzzle-rating = Puzzle rating { $rating } ({ $change })
    .same = Puzzle rating stays { $rating }
puzzle-shared = { $player } found a win in { $count ->
    [one] one move
   *[other] { $count } moves
}!
puzzle-stats = **{ $title }** · rating **{ $rating }** · solved: **{ $solved }**
    .standard = 🧩 Puzzles
    .kittens = 🐣 Puzzles for kids

## Learning from a game

retry-goal = { $side } **Find a better move** than { $played }.
retry-judged =
    .expert = 🎉 **Yes!** That is the expert's move.
    .as-good = 🎉 **Yes!** As good as the expert's { $better }.
    .as-played = ❌ That was the move in the game.
    .worse = ❌ There is a better move.
retry-solution = 💡 The expert plays **{ $better }**.
record-position = Starts from `{ $position }`
note-playing-from-here = You are playing from this position already: { $game }

## Buttons

button-try-again = Try again
button-show-move = Show move
button-solution = Solution
button-see-reply = See the reply
button-another = Another
button-more-puzzles = More puzzles
button-for-kids = For kids
button-my-mistakes = My mistakes
button-share-solve = Share
button-todays-puzzle = Today's puzzle
button-to-step = See in replay
button-from-here = Play from here

refused-nothing-solved = Solve the puzzle first, and then you can share it.
refused-puzzle-is-gone = This puzzle is closed. Open a new one with `/puzzle`.
refused-no-mistakes-due = No mistakes to practise now. A win that you miss comes back here the next day.
refused-cannot-start-here = A game cannot start from this position.
