## Starting

refused-challenged-bot = Bot nie przyjmie zaproszenia. Żeby zagrać ze mną, wybierz opcję `komputer`.
refused-pick-somebody-else = Wybierz kogoś innego: bot nie przyjmie tego zaproszenia. W `/zagraj` jest też komputer.
refused-challenged-stranger = { $player } nie należy do tego serwera.
refused-challenged-unseeing = { $player } nie widzi tego kanału. Zaproś tę osobę na kanale, do którego ma dostęp.
refused-board-is-private = Discord pokazuje tu moje wiadomości tylko tobie, więc nikt nie mógłby zagrać. Moderatorzy mogą włączyć **Używanie zewnętrznych aplikacji**. Możesz też grać w wiadomościach prywatnych.
refused-opponent-and-computer = Wybierz tylko jedną opcję: `rywal` albo `komputer`.
refused-direct-needs-computer = Jesteśmy tu tylko ty i ja. `/zagraj` zaczyna grę z komputerem.
refused-channel-is-busy = Na tym kanale już trwa gra.
refused-not-in-this-channel = Na tym serwerze gry zaczyna się tutaj: { $channels }.
refused-no-threads-here = Nie mogę tu utworzyć wątku. Spróbuj na innym kanale.
refused-threads-limited = Discord na razie nie pozwala tworzyć nowych wątków. Spróbuj za { $wait } albo na kanale bez gry.
refused-threads-full = Ten serwer ma już tyle otwartych wątków, na ile pozwala Discord. Spróbuj później albo na kanale bez gry.
refused-uploads-limited = Discord na razie nie przyjmuje obrazów na tym serwerze. Spróbuj później.
refused-needs-bot-user = Do tego potrzebny jest sam bot, a serwer ma tylko jego polecenia. Moderator może [dodać bota](<{ $link }>). Gry i wyniki zostaną zachowane.
refused-needs-permission = Brakuje mi tu uprawnień: { $permissions }. Może je nadać moderator.
refused-too-many-games = Masz już tyle gier, ile wolno: { $limit }. Najpierw którąś skończ. Tam, gdzie działają moje polecenia, pokaże je `/gra lista`.
refused-seats-are-held = Miejsca przy tym stole czekają na zaproszonych.
refused-already-seated = Masz już miejsce. Gra ruszy, gdy stół się zapełni.
refused-not-seated = Nie masz miejsca przy tym stole.
refused-too-few-players = Potrzeba co najmniej dwóch graczy. Poczekaj na kogoś albo dodaj komputer.
refused-no-more-seats = Więcej miejsc się przy stole nie zmieści.
refused-no-computer = Komputer nie zna tej gry.
refused-host-only = To może zrobić tylko gospodarz 👑.
refused-already-begun = Ta gra już się zaczęła.

## At the table

refused-no-game-here = Na tym kanale nie ma gry. Zacznij nową: `/zagraj`.
refused-other-game-here = Na tym kanale trwa gra { $game }
refused-no-such-game = Na kanałach, które tu widzisz, nie ma takiej gry.
refused-not-begun = Gra jeszcze się nie zaczęła: czeka na graczy.
refused-game-is-over = Ta gra już się skończyła.
refused-not-your-game = Nie bierzesz udziału w tej grze.
refused-game-is-elsewhere = Twoja gra nie toczy się na tym kanale. Przejdź do niej: { $link }.
refused-you-left = Nie ma cię już w tej grze. Gra za ciebie komputer.
refused-not-your-turn = To nie twój ruch: teraz gra { $mover }.
refused-stale = Gra poszła dalej, więc to kliknięcie nic nie zmieniło. Spójrz jeszcze raz na planszę.
refused-already-offered = Pytanie jest już wysłane. Poczekaj na odpowiedź.
refused-no-offer = Ta propozycja jest już nieaktualna.
refused-answer-first = Najpierw odpowiedz na pytanie przy planszy.
refused-own-offer = To twoja propozycja: przyjąć ją może tylko rywal.
refused-nothing-to-undo = Nie masz jeszcze ruchu do cofnięcia.
refused-computer-plays-on = Komputer woli grać dalej.
refused-no-draw-with-cards = W tej grze nie ma remisów: trwa, aż ktoś wyjdzie na prowadzenie.
refused-no-undo-with-cards = Nie można cofnąć karty, którą inni już widzieli.
refused-no-hints-when-rated = Podpowiedzi są tylko w grach bez rankingu i z komputerem.
refused-claim-own-turn = Teraz twój ruch.
refused-claim-computer = Komputer zaraz zrobi ruch.
refused-claim-in-blitz = Tu walkower nie jest potrzebny: zegar sam zakończy grę.
refused-claim-too-soon = Poczekaj jeszcze trochę: walkower będzie możliwy za { $wait }.

## Pac

refused-unreadable-cell = Nie rozumiem, które to pole. Wpisz literę od a do f i cyfrę od 1 do 6, np. `c3`.
refused-unreadable-group = Nie rozumiem, które to pola. Wpisz je tak: `a1 b2 c3`.
refused-cell-is-occupied = Na { $cell } już ktoś leży. Wybierz wolne pole.
refused-no-cat-in-pool = Nie masz w koszyku kota.
refused-no-kitten-in-pool = Nie masz w koszyku kotka. Postaw kota.
refused-choose-a-group-first = Najpierw wybierz, kto dorasta: przyciskiem albo przez `/pac dorastanie`.
refused-nothing-to-graduate = Teraz nie ma grupy do wyboru. Postaw pionek.
refused-not-a-group = Te pionki nie mogą dorosnąć. Masz do wyboru: { $groups }.

## Mu-Chrum-Be-Ko

refused-unreadable-card = Nie rozumiem, która to karta. Wpisz np. `kura 7`, `H7` albo samo `7`.
refused-unreadable-capture = Nie rozumiem, które to karty. Wpisz np. `3+4` albo `świnka 3, kura 4`.
refused-ambiguous-move = Pasuje tu kilka ruchów. O który ci chodzi?
refused-card-not-in-hand = Nie masz w ręce karty { $card }.
refused-card-not-on-meadow = Na łące nie ma karty { $card } albo nie ma ich aż tyle.
refused-equal-card-first = W Scopie najpierw bierze się kartę z tą samą liczbą, a twoja karta { $card } ma parę na łące.
refused-card-must-capture = Spójrz jeszcze raz: twoja karta { $card } może coś wziąć, więc nie wolno jej zostawić.
refused-hand-must-capture = Spójrz jeszcze raz: jedna z twoich kart może coś wziąć, więc żadnej nie wolno zostawić.

## Afterwards

refused-no-finished-game = Na tym kanale nie ma jeszcze zakończonej gry. Podaj numer gry z `/gra historia`.
refused-not-over-yet = Ta gra jeszcze trwa.
refused-never-began = Ta gra w ogóle się nie zaczęła.
refused-already-shared = To już jest udostępnione.
refused-nothing-to-review = W tej grze nie było ruchów do analizy.
refused-nothing-to-void = Ta gra nie ma wyniku do unieważnienia.
refused-versus-self = Do porównania trzeba dwóch różnych graczy.
refused-moderators-only = Do tego trzeba uprawnienia **Zarządzanie serwerem**.

## Limits and faults

refused-too-fast = Nie nadążam! Poczekaj kilka sekund.
refused-one-at-a-time = Jeszcze pracuję nad twoją poprzednią prośbą.
refused-too-busy = Mam teraz pełne łapki roboty. Spróbuj za chwilę.
refused-restarting = Uruchamiam się ponownie, więc nic się nie zmieniło. Spróbuj za chwilę: twoja gra jest bezpieczna.
refused-unknown-button = Nie znam tego przycisku. Użyj tych pod najnowszą planszą.
refused-unknown-choice = Nie ma takiej opcji, więc nic się nie zmieniło.
refused-unknown-command = To polecenie się zmieniło. Uruchom Discorda ponownie i spróbuj jeszcze raz.
sorry-storage = Nie mogę teraz nic zapisać, więc ten ruch lub zmiana się nie liczy. Twoja gra jest bezpieczna, a zegar stoi. Spróbuj za chwilę.
sorry-unreadable = Przepraszam, nie mogę odczytać zapisu tej gry. Możesz zacząć nową na jej kanale.
sorry-unexpected = Przepraszam, coś mi nie wyszło. Twoja gra jest bezpieczna: spróbuj jeszcze raz.
