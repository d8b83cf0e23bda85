command-sums = sums
    .about = Five sums a day, with the farm's cards

## A sum, here and in arithmetic mode

sums-praise =
    .n0 = Well done!
    .n1 = That's right!
    .n2 = Great adding!
    .n3 = You got it!
    .n4 = Brilliant!
    .n5 = Hooray!
sums-not-quite = Not quite: { $count ->
    [one] that card is { $total }
   *[other] { $sum } makes { $total }
}, and your { $animal } is { $value }.
sums-again = Have another go!
button-more-help = More help

## Arithmetic mode

# It is the same on every turn, or it would tell whether there is something to take.
refused-wrong-sum = { sums-not-quite } Try another sum, or leave a card if nothing adds up.
refused-nothing-ticked = First tap the meadow cards that you want to take.
sums-hint-card = 💡 Look at your { $card }. Can it take anything?
sums-praise-equal = 🌟 **Well spotted!** Your { $card } found its match.
sums-shout = Moo-Oink-Baa-Cheep!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = Everybody heard you! 📣
refused-nothing-to-shout = The shout is for your own sweep.

## /sums

sums-add = **Add them up.** Tap the answer.
sums-sweep = **Find the sweep!** Which card takes them all?
sums-find = **Tap cards that make { $count ->
    [one] { $card }.** Then tap it.
   *[other] one of yours.** Then tap yours.
}
sums-ask =
    .missing = **Which card is missing?**
    .ten = **Make ten!**
    .more = **How many more** is { $larger } than { $smaller }?
    .ways = **Find every way** to make { $card }.
    .most = **Take the most cards** you can.
sums-tried =
    .early = 👆 First tap the cards that add up. Then tap yours.
    .fewer = 🌱 That adds up! But you can take more cards.
    .found = ✅ Yes! Now find another way.
    .known = ✅ You have that one. Find another way.
sums-makes = Not quite: { $sum } makes { $total }.
sums-more-by = { $larger } is { $by } more than { $smaller }.
sums-hint-up = 💡 Count on from { $start } up to { $goal }.
sums-hint-ten = 💡 Make ten first: { $sum }. What is left?
sums-hint-start = 💡 Start with { $card }.
sums-hint-count = 💡 Count: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Today's five are done!**
    .late = 🏅 **Yesterday's five are done!** Today's are next.
sums-new-animal = 🎁 **A new animal on your farm!**
sums-duckling = 🦆 **You've got the knack! A duckling joins your farm.**
sums-next-animal = Days of sums until the next animal: { $count }
button-my-farm = My farm
alt-farmyard = Your farm. Animals: { $count }.
sums-shared = 🧮 { $player } did the day's five sums!
button-next-sum = Next
button-more-sums = More sums
button-share-sums = Share
button-try-sums = My turn
button-my-sums = My sums
refused-sums-not-done = First finish the five in `/sums`.
refused-no-sums-yet = You have no sums yet. Try `/sums`!

## /stats

sums-chart = 🧮 **Sums right first time**
sums-week = Week { $week }: { $right } of { $asked }
sums-chart-key = A bar is a week. A star: all right!
alt-accuracy = A chart of sums right first time. { $weeks }.
sums-kind =
    .add = Adding up
    .missing = The missing card
    .find = Finding a sum
    .ten = Making ten
    .more = How many more
    .twenty = Totals to 20
    .ways = Every way to make a number
    .most = The biggest capture
sums-standing =
    .secure = ✅ **Mastered**
    .practising = 🌱 **Practising**
    .help = 🤝 **Needs help**

## Learners

button-learners = Learners
learners-title = ### Learners
learners-about = Each has their own sums, streak, puzzles for kids and adaptive computer.
learners-current = Playing now: { $animal }
learners-add = Add a learner:
menu-remove-learner = Remove a learner…
learner =
    .pig = Pig
    .hen = Hen
    .sheep = Sheep
    .cow = Cow
ask-remove-learner = Remove this learner? Their sums, farm, streak and levels are deleted for good.
    .confirm = Remove
    .keep = Keep
refused-learner-is-gone = That learner has been removed. `/sums` opens the current one's sums.
refused-last-learner = The only learner cannot be removed.
