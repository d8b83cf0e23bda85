## Pac

boop-kittens = { $count ->
    [one] { $count } kotek
    [few] { $count } kotki
   *[many] { $count } kotków
}
boop-cats = { $count ->
    [one] { $count } kot
    [few] { $count } koty
   *[many] { $count } kotów
}
boop-placed = { $piece ->
    [cat] Kot
   *[kitten] Kotek
} na **{ $cell }**
boop-booped = pac: { $moves }
boop-fell = z łóżka { $count ->
    [one] spada
   *[other] spadają
} { $pieces }
boop-graduated = ✨ { $count ->
    [one] dorasta
   *[other] dorastają
} { $cells }
boop-line-waits = ⏳ { $player } ma rząd: { $cells }. Zaliczy go po swoim następnym ruchu, jeśli rząd przetrwa.
boop-repeated = 🔁 Ta pozycja pojawia się drugi raz. Za trzecim razem będzie remis.
boop-end-line = Trzy { $rules ->
    [kittens] kotki
   *[standard] koty
} w rzędzie: { $cells }.
boop-end-eight = Wszystkie osiem { $rules ->
    [kittens] kotków
   *[standard] kotów
} jest na łóżku.
boop-end-repetition = Ta sama pozycja pojawiła się trzy razy.
boop-end-length = Przez 400 ruchów nikt nie wygrał.
boop-move-place = { $piece ->
    [cat] Kot
   *[kitten] Kotek
} na { $cell }
boop-move-graduate = Dorastanie: { $cells }

hint-boop-wins = ten ruch wygrywa.
hint-boop-stops-win = rywal nie wygra w następnym ruchu.
hint-boop-graduates = kotki wyrosną na koty.
hint-boop-stops-line = rywal nie ułoży trzech w rzędzie.
hint-boop-threatens = zaraz możesz mieć trzy w rzędzie.
hint-boop-boops-off = pionek rywala spadnie z łóżka.
hint-boop-centre = ze środka trudno kogoś zepchnąć.
hint-boop-best-group = reszta twoich pionków zostanie na najlepszych polach.
hint-boop-only-move = to twój jedyny ruch.
hint-boop-position = to da ci najlepszą pozycję.

alt-quilt = Kołdra z łatek, sześć na sześć.
alt-empty-quilt = Pusta kołdra z łatek, sześć na sześć.
alt-orange-kitten = Rude kotki
alt-orange-cat = Rude koty
alt-grey-kitten = Szare kotki
alt-grey-cat = Szare koty
alt-pools = Koszyk rudych: { $orange }. Koszyk szarych: { $grey }.

## Mu-Chrum-Be-Ko

animal-pig = świnka
animal-hen = kura
animal-sheep = owca
animal-cow = krowa
farm-score = { $count ->
    [one] **{ $count }** punkt
    [few] **{ $count }** punkty
   *[many] **{ $count }** punktów
}
farm-sizes = W rękach { $hands } · w stosach { $piles }
farm-round = Runda { $round }{ $target ->
    [1] {""}
   *[other] {" "}· do { $target }
} · { $deck ->
    [0] ostatnie rozdanie
   *[other] w talii { $deck }
}
farm-meadow = Łąka
farm-your-hand = Twoje karty
farm-takes = { $card } bierze { $taken }
farm-leaves = zostawia { $card }
farm-leave = Zostaw { $card }
farm-take-nothing = nic nie bierz
farm-shout = Muchrumbeko! +1
farm-swept = 🎉 **Muchrumbeko!** Czysta łąka: +1 punkt
farm-sums = 🧮 **Dobrze za pierwszym razem**
farm-sums-right = { $player }: { $right } z { $sums }
farm-additions = Dodawanie: { $right } z { $sums }
farm-equal-cards = pary: { $right } z { $sums }

sheet-title = Wyniki rundy { $round }
sheet-round = Runda { $round }
sheet-pigs = Świnki
sheet-hens = Kury
sheet-sheep = Owce
sheet-cow = Krowa
sheet-cards = Karty
sheet-sweeps = Czyste łąki
sheet-tie = po równo
sheet-leftovers = Reszta dla tego, kto brał ostatni: { $player } dostaje { $cards }

hint-farm-wins = ten ruch wygrywa grę.
hint-farm-sweep = wyczyścisz łąkę i dostaniesz punkt.
hint-farm-cow = krowa będzie twoja.
hint-farm-herd = powiększysz stado, które może dać ci punkt.
hint-farm-most-cards = tak weźmiesz najwięcej kart.
hint-farm-safe = innym trudno będzie wyczyścić łąkę.
hint-farm-last-capture = kto bierze ostatni, dostaje resztę kart.
hint-farm-only-move = to twój jedyny ruch.
hint-farm-position = to da ci największe szanse.

alt-meadow = Na łące: { $cards }.
alt-empty-meadow = Łąka jest pusta.
alt-hand = Masz w ręce: { $cards }.
alt-scores = Punkty: { $scores }.
