## Learning by doing. A step's task is one sentence of at most 15 words.

course-title = ### 🎓 Learn a game in six moves
course-offer = 🎓 New here? Learn a game in six moves.
course-step = Step { $step } of { $steps }
course-wrong = ❌ Not quite. See what that move did, and try again.
course-over = 🎓 You are ready for a real game!
button-learn = Learn
button-try-it = Try it
button-next-step = Next

## boop

step-boop-place = Tap any button below to put your orange kitten on that patch.
    .done = That is a turn: one piece, on any empty patch.
step-boop-push = Land next to the grey kitten, and boop it off the bed.
    .done = Boop! Every neighbour moves one patch away, yours too.
step-boop-block = Two in a row hold firm: land beside them so that neither moves.
    .done = A piece with another right behind it cannot be booped.
step-boop-graduate = Make a line of three orange kittens.
    .done = They graduate! Three cats now wait in your basket.
step-boop-weight = Kittens cannot move the grey cat, so tap “Cat” and boop it.
    .done = A cat boops cats and kittens alike.
step-boop-win = Make a line of three orange cats to win.
    .done = You win! A line may go across, down or diagonally.
step-boop-waiting = You were booped into a line: place a kitten without breaking it.
    .done = The line still stood after your move, so it graduates.

## farm

step-farm-equal = Take one meadow card with the same number as one of yours.
    .done = 5 takes 5, and both go on your pile.
step-farm-sum = Take two cards that add up to one of yours.
    .done = 3 + 5 = 8. A sum wins you more cards.
step-farm-leave = Nothing adds up, so leave a card, but keep your cow.
    .done = You leave a card only when you can take nothing.
step-farm-sweep = Take every card on the meadow at once.
    .done = A sweep! Emptying the meadow scores a point right away.
step-farm-cow = The cow is worth a point, so take her.
    .done = She scores for you when the round ends.
step-farm-herd = Whoever has most pigs gets a point, so take all you can.
    .done = The most hens, sheep and cards earn a point each, too.
step-farm-scopa = With Scopa rules you need not take: leave the card that takes nothing.
    .done = Only the card that you play must take if it can.

## Puzzles for children

puzzle-what-wins = To win, get three kittens in a line, or all eight on the bed.
