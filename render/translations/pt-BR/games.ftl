# The plural form `one` covers 0 as well, but people say "0 pontos", hence the [0] variants.

## boop

boop-kittens = { $count ->
    [0] { $count } gatinhos
    [one] { $count } gatinho
   *[other] { $count } gatinhos
}
boop-cats = { $count ->
    [0] { $count } gatos
    [one] { $count } gato
   *[other] { $count } gatos
}
boop-placed = { $piece ->
    [cat] Gato
   *[kitten] Gatinho
} em **{ $cell }**
boop-booped = empurrou { $moves }
boop-fell = { $pieces } { $count ->
    [one] caiu
   *[other] caíram
}
boop-graduated = ✨ { $cells } { $count ->
    [one] cresceu
   *[other] cresceram
}
boop-line-waits = ⏳ { $player } tem uma linha em { $cells }. Vale depois que jogar de novo, se ainda estiver lá.
boop-repeated = 🔁 Esta posição já apareceu duas vezes. Na terceira, dá empate.
boop-end-line = Três { $rules ->
    [kittens] gatinhos
   *[standard] gatos
} em linha: { $cells }.
boop-end-eight = Os oito { $rules ->
    [kittens] gatinhos
   *[standard] gatos
} estão na cama.
boop-end-repetition = A mesma posição apareceu três vezes.
boop-end-length = Foram colocadas 400 peças e ninguém venceu.
boop-move-place = { $piece ->
    [cat] Gato
   *[kitten] Gatinho
} em { $cell }
boop-move-graduate = Fazer crescer { $cells }

hint-boop-wins = vence a partida.
hint-boop-stops-win = evita uma derrota na próxima jogada.
hint-boop-graduates = transforma gatinhos em gatos.
hint-boop-stops-line = impede três em linha.
hint-boop-threatens = ameaça fazer três em linha.
hint-boop-boops-off = derruba um rival da cama.
hint-boop-centre = é difícil derrubar uma peça que está no meio.
hint-boop-best-group = deixa suas outras peças nos melhores lugares.
hint-boop-only-move = é sua única jogada.
hint-boop-position = deixa você na melhor posição.

alt-quilt = Uma colcha de seis por seis retalhos.
alt-empty-quilt = Uma colcha vazia de seis por seis retalhos.
alt-orange-kitten = Gatinhos laranja
alt-orange-cat = Gatos laranja
alt-grey-kitten = Gatinhos cinza
alt-grey-cat = Gatos cinza
alt-pools = Cesta laranja: { $orange }. Cesta cinza: { $grey }.

## farm

animal-pig = porco
animal-hen = galinha
animal-sheep = ovelha
animal-cow = vaca
farm-score = { $count ->
    [0] **{ $count }** pontos
    [one] **{ $count }** ponto
   *[other] **{ $count }** pontos
}
farm-sizes = Mãos { $hands } · montes { $piles }
farm-round = Rodada { $round }{ $target ->
    [1] {""}
   *[other] {" "}· até { $target }
} · { $deck ->
    [0] últimas cartas
   *[other] { $deck } no baralho
}
farm-meadow = Pasto
farm-your-hand = Sua mão
farm-takes = { $card } pega { $taken }
farm-leaves = deixa { $card }
farm-leave = Deixar { $card }
farm-take-nothing = não pegar nada
farm-shout = Mu-Óinc-Bé-Piu! +1
farm-swept = 🎉 **Mu-Óinc-Bé-Piu!** Limpou o pasto: +1 ponto
farm-sums = 🧮 **Acertos de primeira**
farm-sums-right = { $player }: { $right } de { $sums }
farm-additions = Somas: { $right } de { $sums }
farm-equal-cards = cartas iguais: { $right } de { $sums }

sheet-title = Pontuação da rodada { $round }
sheet-round = Rodada { $round }
sheet-pigs = Porcos
sheet-hens = Galinhas
sheet-sheep = Ovelhas
sheet-cow = A vaca
sheet-cards = Cartas
sheet-sweeps = Limpas
sheet-tie = empate
sheet-leftovers = { $player } pegou por último e ficou com { $cards }

hint-farm-wins = vence a partida.
hint-farm-sweep = limpa o pasto e vale um ponto.
hint-farm-cow = traz a vaca para casa.
hint-farm-herd = junta bichos que podem dar ponto.
hint-farm-most-cards = pega mais cartas.
hint-farm-safe = não deixa uma limpa fácil.
hint-farm-last-capture = quem pega por último leva o que sobrar.
hint-farm-only-move = é sua única jogada.
hint-farm-position = dá a você as melhores chances.

alt-meadow = No pasto: { $cards }.
alt-empty-meadow = O pasto está vazio.
alt-hand = Na sua mão: { $cards }.
alt-scores = Pontos: { $scores }.
