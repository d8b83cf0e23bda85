## boop

boop-kittens = { $count ->
    [one] { $count } chaton
    [many] { $count } de chatons
   *[other] { $count } chatons
}
boop-cats = { $count ->
    [one] { $count } chat
    [many] { $count } de chats
   *[other] { $count } chats
}
boop-placed = { $piece ->
    [cat] Chat
   *[kitten] Chaton
} en **{ $cell }**
boop-booped = pousse { $moves }
boop-fell = fait tomber { $pieces }
boop-graduated = ✨ { $cells } { $count ->
    [one] a grandi
   *[other] ont grandi
}
boop-line-waits = ⏳ { $player } a une ligne en { $cells }. Elle comptera si elle tient toujours après son prochain coup.
boop-repeated = 🔁 C’est la deuxième fois qu’on voit cette position. À la troisième, match nul.
boop-end-line = Trois { $rules ->
    [kittens] chatons
   *[standard] chats
} alignés : { $cells }.
boop-end-eight = Les huit { $rules ->
    [kittens] chatons
   *[standard] chats
} sont sur le lit.
boop-end-repetition = On a vu trois fois la même position.
boop-end-length = 400 pièces posées, et personne n’a gagné.
boop-move-place = { $piece ->
    [cat] Chat
   *[kitten] Chaton
} en { $cell }
boop-move-graduate = Faire grandir { $cells }

hint-boop-wins = ce coup te fait gagner.
hint-boop-stops-win = ça empêche l’autre de gagner au prochain coup.
hint-boop-graduates = tes chatons deviennent des chats.
hint-boop-stops-line = ça empêche une ligne de trois.
hint-boop-threatens = ça prépare une ligne de trois.
hint-boop-boops-off = ça fait tomber un rival du lit.
hint-boop-centre = au milieu, une pièce tombe moins facilement.
hint-boop-best-group = tes autres pièces restent bien placées.
hint-boop-only-move = c’est ton seul coup.
hint-boop-position = ça te donne la meilleure position.

alt-quilt = Une couette de six cases sur six.
alt-empty-quilt = Une couette vide de six cases sur six.
alt-orange-kitten = Chatons roux
alt-orange-cat = Chats roux
alt-grey-kitten = Chatons gris
alt-grey-cat = Chats gris
alt-pools = Panier des roux : { $orange }. Panier des gris : { $grey }.

## farm

animal-pig = cochon
animal-hen = poule
animal-sheep = mouton
animal-cow = vache
farm-score = { $count ->
    [one] **{ $count }** point
    [many] **{ $count }** de points
   *[other] **{ $count }** points
}
farm-sizes = Mains { $hands } · tas { $piles }
farm-round = Manche { $round }{ $target ->
    [1] {""}
   *[other] {" "}· en { $target } pts
} · { $deck ->
    [0] dernière donne
   *[other] pioche : { $deck }
}
farm-meadow = Le pré
farm-your-hand = Ta main
farm-takes = { $card } prend { $taken }
farm-leaves = pose { $card }
farm-leave = Poser { $card }
farm-take-nothing = ne rien prendre
farm-shout = Meuh-Groin-Bê-Piou ! +1
farm-swept = 🎉 **Meuh-Groin-Bê-Piou !** Tout le pré est raflé : +1 point
farm-sums = 🧮 **Calculs justes du premier coup**
farm-sums-right = { $player } : { $right } sur { $sums }
farm-additions = Additions : { $right } sur { $sums }
farm-equal-cards = cartes égales : { $right } sur { $sums }

sheet-title = Scores de la manche { $round }
sheet-round = Manche { $round }
sheet-pigs = Cochons
sheet-hens = Poules
sheet-sheep = Moutons
sheet-cow = La vache
sheet-cards = Cartes
sheet-sweeps = Rafles
sheet-tie = égalité
sheet-leftovers = { $player } a fait la dernière prise, et ramasse donc { $cards }

hint-farm-wins = ce coup te fait gagner.
hint-farm-sweep = tu rafles tout le pré, et ça fait un point.
hint-farm-cow = tu ramènes la vache à l’étable.
hint-farm-herd = ça agrandit un troupeau qui peut te rapporter un point.
hint-farm-most-cards = c’est ce qui prend le plus de cartes.
hint-farm-safe = ça ne laisse pas de rafle facile.
hint-farm-last-capture = la dernière prise ramasse tout ce qui reste.
hint-farm-only-move = c’est ton seul coup.
hint-farm-position = ça te donne les meilleures chances.

alt-meadow = Dans le pré : { $cards }.
alt-empty-meadow = Le pré est vide.
alt-hand = Dans ta main : { $cards }.
alt-scores = Scores : { $scores }.
