## boop

boop-kittens = { $count ->
    [one] { $count } kitten
   *[other] { $count } kittens
}
boop-cats = { $count ->
    [one] { $count } cat
   *[other] { $count } cats
}
boop-placed = { $piece ->
    [cat] Cat
   *[kitten] Kitten
} on **{ $cell }**
boop-booped = booped { $moves }
boop-fell = { $pieces } fell off
boop-graduated = ✨ { $cells } graduated
boop-line-waits = ⏳ { $player } has a line on { $cells }. It counts after their own next placement, if it still stands.
boop-repeated = 🔁 This position has now stood twice. A third time is a draw.
boop-end-line = Three { $rules ->
    [kittens] kittens
   *[standard] cats
} in a line: { $cells }.
boop-end-eight = All eight { $rules ->
    [kittens] kittens
   *[standard] cats
} are on the bed.
boop-end-repetition = The same position stood three times.
boop-end-length = 400 pieces were placed without a win.
boop-move-place = { $piece ->
    [cat] Cat
   *[kitten] Kitten
} on { $cell }
boop-move-graduate = Graduate { $cells }

hint-boop-wins = it wins the game.
hint-boop-stops-win = it stops a win on the next move.
hint-boop-graduates = it turns kittens into cats.
hint-boop-stops-line = it stops three in a row.
hint-boop-threatens = it threatens three in a row.
hint-boop-boops-off = it boops a rival off the bed.
hint-boop-centre = a piece in the middle is hard to boop off.
hint-boop-best-group = it leaves your other pieces best placed.
hint-boop-only-move = it is your only move.
hint-boop-position = it leaves you best placed.

alt-quilt = A quilt of six by six patches.
alt-empty-quilt = An empty quilt of six by six patches.
alt-orange-kitten = Orange kittens
alt-orange-cat = Orange cats
alt-grey-kitten = Grey kittens
alt-grey-cat = Grey cats
alt-pools = Orange's basket: { $orange }. Grey's basket: { $grey }.

## farm

animal-pig = pig
animal-hen = hen
animal-sheep = sheep
animal-cow = cow
farm-score = { $count ->
    [one] **{ $count }** point
   *[other] **{ $count }** points
}
farm-sizes = Hands { $hands } · piles { $piles }
farm-round = Round { $round }{ $target ->
    [1] {""}
   *[other] {" "}· to { $target }
} · { $deck ->
    [0] the last deal
   *[other] { $deck } in the deck
}
farm-meadow = Meadow
farm-your-hand = Your hand
farm-takes = { $card } takes { $taken }
farm-leaves = leaves { $card }
farm-leave = Leave { $card }
farm-take-nothing = take nothing
farm-shout = Moo-Oink-Baa-Cheep! +1
farm-swept = 🎉 **Moo-Oink-Baa-Cheep!** The meadow is swept: +1 point
farm-sums = 🧮 **Sums right first time**
farm-sums-right = { $player }: { $right } of { $sums }
farm-additions = Additions: { $right } of { $sums }
farm-equal-cards = equal cards: { $right } of { $sums }

sheet-title = Score sheet of round { $round }
sheet-round = Round { $round }
sheet-pigs = Pigs
sheet-hens = Hens
sheet-sheep = Sheep
sheet-cow = The cow
sheet-cards = Cards
sheet-sweeps = Sweeps
sheet-tie = a tie
sheet-leftovers = { $player } captured last, and so took { $cards }

hint-farm-wins = it wins the match.
hint-farm-sweep = it sweeps the meadow, for a point.
hint-farm-cow = it brings the cow home.
hint-farm-herd = it grows a herd that you can win.
hint-farm-most-cards = it takes the most cards.
hint-farm-safe = it leaves no easy sweep.
hint-farm-last-capture = the last capture takes what is left.
hint-farm-only-move = it is your only move.
hint-farm-position = it gives you the best chances.

alt-meadow = On the meadow: { $cards }.
alt-empty-meadow = The meadow is empty.
alt-hand = In your hand: { $cards }.
alt-scores = Scores: { $scores }.
