## Commands

command-tournament = turniej
    .about = Turniej, który sam dobiera pary i prowadzi tabelę
command-tournament-start = zacznij
    .about = Otwórz zapisy do turnieju na tym kanale
command-tournament-start-game = gra
    .about = W co gramy
command-tournament-start-format = system
    .about = Domyślnie zależy od liczby graczy
    .round-robin = Kołowy: każdy z każdym, 3–10 graczy
    .knockout = Pucharowy: kto przegra, odpada, 3–128 graczy
    .swiss = Szwajcarski: kilka rund dla każdego, 4–128 graczy
command-tournament-start-pace = tempo
    .about = Ile jest czasu na ruch. Domyślnie z zegarem
    .casual = Na luzie: 15 minut na ruch
    .blitz = Blitz: 60 sekund na ruch
    .daily = Na raty, czyli liga: 2 dni na ruch
    .rapid = Z zegarem: po 5 minut, +5 s za ruch
command-tournament-start-starts = kiedy
    .about = Np. 20m, 19:30 albo pt 19:30. Domyślnie po kliknięciu „Zacznij teraz”
command-tournament-start-name = nazwa
    .about = Jak nazwać turniej
command-tournament-show = pokaż
    .about = Przenieś kartę turnieju na dół kanału
command-tournament-leave = opuść
    .about = Wycofaj się z turnieju i poddaj swoją grę
command-tournament-cancel = odwołaj
    .about = Odwołaj turniej na tym kanale

## The card

tournament = Turniej
tournament-league = Liga
tournament-format = system
    .round-robin = każdy z każdym
    .knockout = system pucharowy
    .swiss = system szwajcarski
tournament-rules = zasady
    .open = Wszyscy grają w każdej rundzie.
    .round-robin = Każdy gra raz z każdym.
    .knockout = Kto wygra, gra dalej. Kto przegra, odpada.
    .swiss = W każdej rundzie grasz z kimś, kto ma podobny wynik.
tournament-starts = Start: { $time }, { $countdown }.
    .by-hand = Ruszamy, gdy organizator kliknie **Zacznij teraz**.
tournament-entrants = **Zapisani: { $count }**
tournament-sizes = od { $fewest } do { $most } graczy
tournament-organiser = organizuje { $player }
tournament-round = Runda { $round } z { $rounds }
    .final = Finał
    .semi-finals = Półfinały
    .quarter-finals = Ćwierćfinały
tournament-game = gra
    .soon = zaraz rusza
    .playing = trwa
    .replay = dogrywka
    .forfeit = walkower
    .bye = wolny los
    .by-seed = wyższe rozstawienie
    .annulled = bez wyniku
tournament-standings = **Tabela**
tournament-legend = punkty (przy równych: Sonneborn–Berger)
tournament-tiebreak = Równo punktów; rozstrzyga: { $tiebreak }
    .forfeits = mniej oddanych walkowerów
    .berger = pokonanie silniejszych rywali (Sonneborn–Berger)
    .mutual = bezpośredni pojedynek
    .wins = więcej wygranych
    .earlier-rules = ówczesny regulamin
tournament-level = Remis we wszystkim, więc pierwsze miejsce jest wspólne.
tournament-no-game = Medal wymaga co najmniej jednej rozegranej partii.
tournament-latecomer = Jesteś na liście i grasz od następnej rundy.
tournament-withdrawn = rezygnacja
tournament-button = przycisk
    .mine = Moja gra
    .all = Wszyscy
    .games = Partie
    .go = Przejdź do gry
tournament-alt = obrazek
    .podium = Koty na podium, zwycięzca w koronie i z pucharem. Nazwy graczy są poniżej.
    .bracket = Drabinka z numerami rozstawienia graczy. Lista gier jest poniżej.

## Notices

tournament-won = Wygrywa { $player }! Brawa dla wszystkich.
    .shared = Wspólnie wygrywają { $players }! Brawa dla wszystkich.
tournament-corrected = Moderator unieważnił jeden z wyników, a to zmienia zwycięzcę.
tournament-void = Ta partia liczy się w: { $tournament }. Tam też zostanie unieważniona.
    .winner = ⚠️ { $tournament }: to zmieni zwycięzcę. Puchar: { $players }. Ogłoszę to na kanale.
    .no-winner = ⚠️ { $tournament }: nie będzie wtedy zwycięzcy. Ogłoszę to na kanale.
tournament-no-winner = Turniej zakończył się bez zwycięzcy.
tournament-stalled = ⏸️ Nie mogę teraz otworzyć wątków do gier. Próbuję dalej, a przez ten czas nikt nie przegra walkowerem.
    .permissions = ⏸️ Do otwarcia kolejnych gier potrzebuję tu uprawnień: { $permissions }. Ruszymy, gdy moderator je nada.
tournament-cancelled = odwołany
    .asked = Turniej odwołany.
    .too-few = Turniej odwołany: zapisały się mniej niż trzy osoby.
    .never-started = Turniej odwołany: przez tydzień nikt go nie zaczął.
    .no-threads = Turniej odwołany: nie udało mi się otworzyć gier.
tournament-left = Nie bierzesz już udziału w turnieju.
tournament-trophies = 🏆 **Wygrane turnieje: { $count }**
ask-tournament-leave = Opuszczasz turniej? Poddasz swoją grę i nie będzie można wrócić.
    .confirm = Opuszczam
    .keep = Zostaję

## Refusals

refused-tournament-organisers-only = To może zrobić organizator albo ktoś z uprawnieniem **Zarządzanie wydarzeniami** lub **Zarządzanie serwerem**.
refused-tournament-needs-channel = Zacznij turniej na kanale tekstowym serwera, gdzie mogę utworzyć wątek dla każdej gry.
refused-tournament-here = Na tym kanale już jest turniej: `/turniej pokaż`. Odwołaj go albo wybierz inny kanał.
refused-tournament-none = Nie ma tu turnieju. Organizator otwiera go przez `/turniej zacznij`.
refused-tournament-joined = Już jesteś na liście. Dam ci znać przed każdą grą.
refused-tournament-not-joined = Nie bierzesz udziału w tym turnieju.
refused-tournament-full = W tym turnieju nie ma już miejsc.
refused-tournament-begun = Ten turniej już się zaczął.
refused-tournament-over = Ten turniej już się skończył.
refused-tournament-too-few = Potrzeba co najmniej { $count } graczy.
