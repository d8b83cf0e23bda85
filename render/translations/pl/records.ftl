## Leaderboards

board-title = ### 🏆 Tabela { $by }, { $period }
by-points = według punktów
by-wins = według wygranych
by-rating = według rankingu
by-level = według poziomu
period-week = ten tydzień
period-last-week = zeszły tydzień
period-month = ten miesiąc
period-last-month = zeszły miesiąc
period-year = ten rok
period-all = od początku
against-people = Między ludźmi
against-computer = 🤖 { $level }
against-grades = Pokonany poziom
board-empty = Jeszcze nikogo tu nie ma. Zacznij grę: `/zagraj`.
board-points = { $count ->
    [one] **{ $count }** punkt
    [few] **{ $count }** punkty
   *[many] **{ $count }** punktów
}
board-wins = { $count ->
    [one] **{ $count }** wygrana
    [few] **{ $count }** wygrane
   *[many] **{ $count }** wygranych
}
board-unrated = bez rankingu
board-rating-now = Dzisiejszy ranking osób, które grały w tym okresie
board-overview = Wszystkie gry
board-page = Strona { $page } z { $pages }
board-legend = wygrane–przegrane–remisy
board-provisional = ? to ranking wstępny, przez pięć pierwszych gier
rating-provisional = ? to ranking wstępny: ustali się w miarę gry

## Statistics

stats-title = ### 📈 { $player }
stats-empty = Nie ma jeszcze zaliczonych gier.
stats-rating = Ranking: **{ $rating }**
stats-streak-win = Seria: { $count ->
    [one] { $count } wygrana
    [few] { $count } wygrane 🔥
   *[many] { $count } wygranych 🔥
}
stats-streak-loss = Seria: { $count ->
    [one] { $count } przegrana
    [few] { $count } przegrane
   *[many] { $count } przegranych
}
stats-streak-draw = Seria: { $count ->
    [one] { $count } remis
    [few] { $count } remisy
   *[many] { $count } remisów
}
stats-sweeps = 🧹 { $count ->
    [one] { $count } czysta łąka
    [few] { $count } czyste łąki
   *[many] { $count } czystych łąk
}
stats-cows = 🐮 { $count ->
    [one] { $count } krowa
    [few] { $count } krowy
   *[many] { $count } krów
}
stats-versus = Kontra { $rival }: **{ $record }**
alt-rating = Wykres rankingu, od { $first } do { $last }.
alt-grades = Wykres poziomu, od { $first } do { $last }.
grade = Poziom { $grade }
grade-best = rekord: { $grade }
grade-moved = Poziom { $before } → { $after }
grade-stays = Nadal poziom { $grade }
grade-why =
    .left = Porzucenie prawie przegranej gry liczy się jako porażka.
    .elsewhere = Inna twoja gra jest prawie przegrana. Wygraj ją, a poziom wróci.
    .assisted = Wygrana z podpowiedzią lub cofnięciem ruchu nie podnosi poziomu.
    .lower = Ta gra zaczęła się na niższym poziomie.
    .larger-table = Przy większym stole poziom spada czasem dopiero po dwóch przegranych.
    .luck = W kartach pomaga szczęście, więc liczą się tylko wygrane z rywalem 🤖 { $level }.

## Lists

list-title = ### Twoje trwające gry
list-empty = Teraz w nic nie grasz. Zacznij grę: `/zagraj`.
list-yours = ▶️ { $game } · **twój ruch**
list-theirs = ⏳ { $game } · ruch rywala
list-lobby = 🪑 { $game } · czeka na graczy
list-next = { $count ->
    [one] Czeka na ciebie jeszcze jedna gra:
   *[other] Czekają na ciebie inne gry. Najpilniejsza:
}
live-title =
    .lobby = ### 🪑 Czekają na graczy
    .playing = ### 🎲 W trakcie
live-empty = Nikt tu teraz nie gra.
live-more = I jeszcze { $count }.
live-playing = w trakcie
live-seats = { $count ->
    [one] { $count } wolne miejsce
    [few] { $count } wolne miejsca
   *[many] { $count } wolnych miejsc
}
alert = 🔔 { $players }, jest wolne miejsce: { $game }
history-title = ### Twoje gry tutaj
history-empty = Nie masz tu jeszcze zakończonych gier.
history-win = 🏆 wygrana
history-loss = przegrana
history-draw = remis
history-shared = wspólne pierwsze miejsce
history-none = bez wyniku
history-forfeit = walkower
    .won = 🏆 wygrana walkowerem
    .lost = przegrana walkowerem
history-void = unieważniona
history-uncounted = *niezaliczona*

## Replays and reviews

replay-title = **{ $game }** · ruch { $move } z { $moves }
replay-move = Ruch { $move }
replay-hands = **Karty graczy**
record-key-boop = K@c3: kotek na c3 · C@c3: kot · G@a1,b2,c3: te pionki dorastają
record-key-farm = P świnka, H kura, S owca, C krowa · H7xP3+H4: kura 7 bierze świnkę 3 i kurę 4 · H7: zostaje na łące
alt-replay = Animacja gry { $game }, ruch po ruchu.
review-progress = 🔍 Ekspert przegląda grę: pozycja { $done } z { $total }.
review-title = ### 🔍 Analiza gry { $game }
review-chart = Kto prowadził: u góry { $first }, u dołu { $second }.
review-even = Żaden pojedynczy ruch nie przesądził o tej grze.
    .own = Żaden z twoich ruchów nie był dużym błędem.
review-kind =
    .mistake = Punkt zwrotny
    .missed = Stracona szansa
    .best = Najlepszy ruch
review-moment =
    {"**"}{ $number }. { $kind }**
    Ruch { $move }, { $player }: { $played }
review-fell = Szanse spadły z { $before }% do { $after }%. Lepiej: **{ $better }**
review-better = Lepiej: **{ $better }**
review-as-expert = Ekspert gra tak samo.
review-chances = Szanse: { $before }% → { $after }%
review-why =
    .missed-win = Przepadła wygrana w jednym ruchu.
    .missed-win-2 = Przepadła pewna wygrana w dwóch ruchach.
    .allowed-win = To pozwoliło rywalowi wygrać w jednym ruchu: { $reply }.
    .allowed-win-2 = To dało rywalowi pewną wygraną w dwóch ruchach: { $reply }.
    .allowed-graduation = Teraz trójka rywala mogła dorosnąć: { $reply }.
    .allowed-graduation-2 = Teraz trójka rywala mogła dorosnąć w dwóch ruchach: { $reply }.
    .missed-graduation = Przepadła okazja, by trójka dorosła.
    .missed-graduation-2 = Przepadła pewna okazja, by trójka dorosła w dwóch ruchach.
    .own-fall = Ten ruch zepchnął z łóżka własny pionek.
    .allowed-fall = Teraz rywal mógł zepchnąć pionek z łóżka: { $reply }.
    .allowed-more-falls = Teraz rywal mógł zepchnąć z łóżka więcej pionków niż po lepszym ruchu: { $reply }.
    .missed-fall = Można było zepchnąć z łóżka pionek rywala.
    .missed-more-falls = Można było zepchnąć z łóżka więcej pionków rywala.
    .missed-threat = Można było zagrozić trójką w rzędzie.
    .forced-win = Po tym ruchu wygrana była już pewna.
    .stopped-win = Ten ruch nie pozwolił rywalowi od razu wygrać.
    .won = Ten ruch dał wygraną.
    .graduated = Dzięki temu trójka dorosła.
    .booped-off = Ten ruch zepchnął z łóżka pionek rywala.
alt-advantage = Wykres szans obu stron, ruch po ruchu.
