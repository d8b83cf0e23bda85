## boop

boop-kittens = { $count ->
    [one] { $count } gatito
   *[other] { $count } gatitos
}
boop-cats = { $count ->
    [one] { $count } gato
   *[other] { $count } gatos
}
boop-placed = { $piece ->
    [cat] Gato
   *[kitten] Gatito
} en **{ $cell }**
boop-booped = empuja { $moves }
boop-fell = { $count ->
    [one] se cae
   *[other] se caen
} { $pieces }
boop-graduated = ✨ { $count ->
    [one] crece
   *[other] crecen
} { $cells }
boop-line-waits = ⏳ { $player } tiene una línea en { $cells }. Contará cuando ponga su próxima ficha, si sigue ahí.
boop-repeated = 🔁 Esta posición ya salió dos veces. A la tercera, es empate.
boop-end-line = Tres { $rules ->
    [kittens] gatitos
   *[standard] gatos
} en línea: { $cells }.
boop-end-eight = Los ocho { $rules ->
    [kittens] gatitos
   *[standard] gatos
} están en la cama.
boop-end-repetition = La misma posición salió tres veces.
boop-end-length = Se pusieron 400 fichas y nadie ganó.
boop-move-place = { $piece ->
    [cat] Gato
   *[kitten] Gatito
} en { $cell }
boop-move-graduate = Hacer crecer { $cells }

hint-boop-wins = así ganas la partida.
hint-boop-stops-win = evita que te ganen en la próxima jugada.
hint-boop-graduates = convierte gatitos en gatos.
hint-boop-stops-line = impide un tres en línea.
hint-boop-threatens = prepara un tres en línea.
hint-boop-boops-off = hace caer de la cama una ficha rival.
hint-boop-centre = en el centro es difícil que te tiren.
hint-boop-best-group = deja tus otras fichas en el mejor lugar.
hint-boop-only-move = es tu única jugada.
hint-boop-position = te deja en la mejor posición.

alt-quilt = Una colcha de seis por seis casillas.
alt-empty-quilt = Una colcha vacía de seis por seis casillas.
alt-orange-kitten = Gatitos naranjas
alt-orange-cat = Gatos naranjas
alt-grey-kitten = Gatitos grises
alt-grey-cat = Gatos grises
alt-pools = Cesta de los naranjas: { $orange }. Cesta de los grises: { $grey }.

## farm

animal-pig = cerdo
animal-hen = gallina
animal-sheep = oveja
animal-cow = vaca
farm-score = { $count ->
    [one] **{ $count }** punto
   *[other] **{ $count }** puntos
}
farm-sizes = Manos { $hands } · montones { $piles }
farm-round = Ronda { $round }{ $target ->
    [1] {""}
   *[other] {" "}· a { $target } puntos
} · { $deck ->
    [0] último reparto
   *[other] { $deck } en el mazo
}
farm-meadow = Prado
farm-your-hand = Tu mano
farm-takes = { $card } se lleva { $taken }
farm-leaves = deja { $card }
farm-leave = Dejar { $card }
farm-take-nothing = no tomar nada
farm-shout = ¡Mu-Oinc-Bee-Pío! +1
farm-swept = 🎉 **¡Mu-Oinc-Bee-Pío!** El prado queda vacío: escoba, +1 punto
farm-sums = 🧮 **Aciertos a la primera**
farm-sums-right = { $player }: { $right } de { $sums }
farm-additions = Sumas: { $right } de { $sums }
farm-equal-cards = cartas iguales: { $right } de { $sums }

sheet-title = Puntos de la ronda { $round }
sheet-round = Ronda { $round }
sheet-pigs = Cerdos
sheet-hens = Gallinas
sheet-sheep = Ovejas
sheet-cow = La vaca
sheet-cards = Cartas
sheet-sweeps = Escobas
sheet-tie = empate
sheet-leftovers = { $player } fue la última persona en tomar cartas y se lleva el resto: { $cards }

hint-farm-wins = así ganas la partida.
hint-farm-sweep = haces escoba y ganas un punto.
hint-farm-cow = te llevas la vaca a casa.
hint-farm-herd = juntas animales que pueden darte un punto.
hint-farm-most-cards = así te llevas más cartas.
hint-farm-safe = no dejas una escoba fácil.
hint-farm-last-capture = la última persona en tomar cartas se lleva el resto.
hint-farm-only-move = es tu única jugada.
hint-farm-position = te da más posibilidades de ganar.

alt-meadow = En el prado: { $cards }.
alt-empty-meadow = El prado está vacío.
alt-hand = En tu mano: { $cards }.
alt-scores = Puntos: { $scores }.
