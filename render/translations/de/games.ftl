## boop

boop-kittens = { $count } Kätzchen
boop-cats = { $count ->
    [one] { $count } Katze
   *[other] { $count } Katzen
}
boop-placed = { $piece ->
    [cat] Katze
   *[kitten] Kätzchen
} auf **{ $cell }**
boop-booped = stupst { $moves }
boop-fell = { $pieces } { $count ->
    [one] fällt
   *[other] fallen
} vom Bett
boop-graduated = ✨ { $cells } { $count ->
    [one] wird
   *[other] werden
} groß
boop-line-waits = ⏳ { $player } hat eine Reihe auf { $cells }. Sie zählt erst nach dem eigenen Zug, wenn sie noch steht.
boop-repeated = 🔁 Diese Stellung gab es jetzt zweimal. Beim dritten Mal ist es unentschieden.
boop-end-line = Drei { $rules ->
    [kittens] Kätzchen
   *[standard] Katzen
} in einer Reihe: { $cells }.
boop-end-eight = Alle acht { $rules ->
    [kittens] Kätzchen
   *[standard] Katzen
} sind auf dem Bett.
boop-end-repetition = Dieselbe Stellung gab es dreimal.
boop-end-length = 400 Figuren wurden gesetzt, und niemand hat gewonnen.
boop-move-place = { $piece ->
    [cat] Katze
   *[kitten] Kätzchen
} auf { $cell }
boop-move-graduate = Groß werden: { $cells }

hint-boop-wins = Damit gewinnst du.
hint-boop-stops-win = Das verhindert einen Sieg im nächsten Zug.
hint-boop-graduates = So werden aus Kätzchen Katzen.
hint-boop-stops-line = Das verhindert eine Dreierreihe.
hint-boop-threatens = So bereitest du eine Dreierreihe vor.
hint-boop-boops-off = Das stupst eine fremde Figur vom Bett.
hint-boop-centre = Aus der Mitte fällt man nicht so leicht vom Bett.
hint-boop-best-group = So stehen deine anderen Figuren am besten.
hint-boop-only-move = Das ist dein einziger Zug.
hint-boop-position = So stehst du am besten.

alt-quilt = Eine Decke mit sechs mal sechs Feldern.
alt-empty-quilt = Eine leere Decke mit sechs mal sechs Feldern.
alt-orange-kitten = Orange Kätzchen
alt-orange-cat = Orange Katzen
alt-grey-kitten = Graue Kätzchen
alt-grey-cat = Graue Katzen
alt-pools = Im Korb von Orange: { $orange }. Im Korb von Grau: { $grey }.

## farm

animal-pig = Schwein
animal-hen = Huhn
animal-sheep = Schaf
animal-cow = Kuh
farm-score = { $count ->
    [one] **{ $count }** Punkt
   *[other] **{ $count }** Punkte
}
farm-sizes = Hand { $hands } · Stapel { $piles }
farm-round = Runde { $round }{ $target ->
    [1] {""}
   *[other] {" "}· bis { $target }
} · { $deck ->
    [0] die letzten Karten
   *[other] { $deck } im Vorrat
}
farm-meadow = Wiese
farm-your-hand = Deine Karten
farm-takes = { $card } nimmt { $taken }
farm-leaves = legt { $card } ab
farm-leave = { $card } ablegen
farm-take-nothing = nichts nehmen
farm-shout = Muh-Oink-Mäh-Piep! +1
farm-swept = 🎉 **Muh-Oink-Mäh-Piep!** Die Wiese ist abgeräumt: +1 Punkt
farm-sums = 🧮 **Auf Anhieb richtig**
farm-sums-right = { $player }: { $right } von { $sums }
farm-additions = Plusaufgaben: { $right } von { $sums }
farm-equal-cards = gleiche Zahlen: { $right } von { $sums }

sheet-title = Punkte in Runde { $round }
sheet-round = Runde { $round }
sheet-pigs = Schweine
sheet-hens = Hühner
sheet-sheep = Schafe
sheet-cow = Die Kuh
sheet-cards = Karten
sheet-sweeps = Abräumer
sheet-tie = gleich
sheet-leftovers = { $player } hat zuletzt Karten genommen und bekommt darum { $cards }

hint-farm-wins = Damit gewinnst du die Partie.
hint-farm-sweep = Das räumt die Wiese ab und bringt einen Punkt.
hint-farm-cow = So holst du die Kuh in den Stall.
hint-farm-herd = So wächst eine Herde, mit der du punkten kannst.
hint-farm-most-cards = So nimmst du die meisten Karten.
hint-farm-safe = Danach ist die Wiese schwer abzuräumen.
hint-farm-last-capture = Wer zuletzt Karten nimmt, bekommt den Rest.
hint-farm-only-move = Das ist dein einziger Zug.
hint-farm-position = So hast du die besten Chancen.

alt-meadow = Auf der Wiese: { $cards }.
alt-empty-meadow = Die Wiese ist leer.
alt-hand = Deine Karten: { $cards }.
alt-scores = Punkte: { $scores }.
