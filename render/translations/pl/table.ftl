## Names

language = Polski
game-boop = 🐾 Pac
    .name = Pac
    .how-to-move = Pac: ruch robisz przez `/pac postaw`.
game-farm = 🐮 Mu-Chrum-Be-Ko
    .name = Mu-Chrum-Be-Ko
    .how-to-move = Mu-Chrum-Be-Ko: ruch robisz przez `/farma zagraj`.
table-title = { $game } #{ $number }
computer = 🤖 { $level }
stand-in = { $name } (dalej gra 🤖)
forgotten-player = Zapomniany gracz
level-easy = Łatwy
    .about = 🤖 Łatwy: na pierwszą grę
level-medium = Średni
    .about = 🤖 Średni: łapie okazje
level-hard = Trudny
    .about = 🤖 Trudny: planuje ruchy
level-expert = Ekspert
    .about = 🤖 Ekspert: nie zna litości
level-adaptive = Dopasowany
    .about = 🤖 Dopasowany: gra jak ty
rules-standard = Zwykłe zasady
rules-kittens = Same kotki: wygrywają trzy w rzędzie
rules-box = Zwykłe zasady
rules-scopa = Zasady Scopy
pace-casual = na luzie
pace-blitz = blitz
pace-daily = na raty
pace-rapid = z zegarem
terms-target = do { $target }
terms-arithmetic = tryb rachunków
terms-unrated = bez rankingu
terms-assisted = z pomocą
# Both are in the accusative, since they follow "za" in refused-claim-too-soon.
minutes = { $count ->
    [one] { $count } minutę
    [few] { $count } minuty
   *[many] { $count } minut
}
hours = { $count ->
    [one] { $count } godzinę
    [few] { $count } godziny
   *[many] { $count } godzin
}

## The lobby

lobby-about-boop = Przepychaj kotki na kołdrze, a gdy dorosną, ustaw trzy koty w rzędzie.
lobby-about-kittens = Przepychaj kotki na kołdrze i ustaw trzy swoje w rzędzie.
lobby-about-farm = Zagraj kartę i weź z łąki te, które razem dają tyle samo.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, zagrasz?
lobby-free = 🪑 *Wolne miejsce*
lobby-expires = Gra ruszy, gdy stół się zapełni. Zapisy kończą się { $when }.
lobby-rematch = 🔁 Rewanż! Zaczyna następna osoba.
lobby-unready = ⏳ { $player }, kliknij **Jestem**
lobby-forfeits = Zegar ruszy, gdy obie osoby będą gotowe. Kto się nie zgłosi, { $when } przegra walkowerem.
lobby-awaits = Zegar ruszy, gdy wszyscy tu będą. Ten stół zamknie się { $when }.
lobby-no-reminders = 🔕 Nie mogę tu wysyłać przypomnień, więc zaglądaj co jakiś czas.
first-question-boop = Kto ostatni głaskał kota?
first-question-farm = Kto zjadł najwięcej warzyw?
first-answer =
    .lot = Wylosujemy, kto zaczyna.
    .me = To { $player }! Zaczynasz.
    .other = Nie { $player }, więc zaczyna ktoś inny.
counts-for-nothing = Ta gra nie daje punktów ani nie zmienia rankingu.
counts-for-points = Ta gra daje punkty, ale nie zmienia rankingu.
counts-capped =
    .all = Jeśli wygra { $player }, wynik nie będzie się liczył: za dużo dziś tych wygranych.
    .quick = Jeśli { $player } szybko wygra, wynik nie będzie się liczył: za dużo ostatnio takich wygranych.

## The game

first-boop = 🎲 Kto ostatni głaskał kota? Los mówi, że { $player }.
first-farm = 🎲 Kto zjadł najwięcej warzyw? Los mówi, że { $player }.
first-rematch = 🔁 Rewanż! Tym razem zaczyna { $player }.
first-chosen = Zaczyna { $player }.
turn-move = **Ruch ma:** { $player }
turn-kitten = **Ruch ma:** { $player } · { button-kitten }
turn-cat = **Ruch ma:** { $player } · { button-cat }
turn-choose = **Ruch ma:** { $player }. Wybierz, kto dorasta
turn-yours = **Twoja kolej!** Wybierz ruch.
turn-sums = **Twoja kolej!** Wybierz karty, które dają jedną z twoich, a potem swoją.
turn-computer = { $player } myśli…
turn-waking = { $player } się budzi. Za pierwszym razem trwa to do minuty…
turn-ends = koniec czasu { $when }
turn-due = ⏳ termin { $when }
turn-overdue = ⌛ po terminie
offer-draw = 🤝 { $player } proponuje remis.
offer-undo = ↩️ { $player } prosi o cofnięcie { $count ->
    [one] ruchu
   *[other] ruchów
}: { $moves }.
news-draw =
    .declined = 🤝 { $player } nie chce remisu.
    .withdrawn = 🤝 { $player } wycofuje propozycję remisu.
    .played-on = 🤝 { $player } gra dalej, więc remisu nie ma.
news-undo =
    .accepted = ↩️ { $player } zgadza się na cofnięcie.
    .declined = ↩️ { $player } nie zgadza się na cofnięcie.
    .withdrawn = ↩️ { $player } już nie prosi o cofnięcie.
    .played-on = ↩️ { $player } gra dalej, więc nic nie cofamy.
news-stand-in = Dalej gra komputer.
reminder =
    .turn = ⏰ { $player }, twój ruch w grze { $game }.
    .challenge = ✉️ { $player }, { $other } zaprasza cię do gry { $game }.
    .rematch = 🔁 { $player }, { $other } prosi o rewanż: { $game }.
    .ready = 🏁 { $player }, czeka twoja gra turniejowa. Kliknij **Jestem** w grze { $game }.
    .start = 🎲 { $player }, ruszyła gra { $game }. Zaczyna { $other }.
    .draw = 🤝 { $player }, { $other } proponuje ci remis w grze { $game }.
    .undo = ↩️ { $player }, { $other } prosi cię o cofnięcie ruchu w grze { $game }.
    .claim = ⌛ { $player }, { $other } długo nie robi ruchu w grze { $game }. Możesz poczekać albo zgłosić walkower.
    .lonely = 🪑 { $player }, nikt jeszcze nie dołączył do gry { $game }. Zagrasz z komputerem?
    .come = ⏱️ { $player }, czeka na ciebie gra { $game }. Kliknij tam **Jestem**, a zegar ruszy.
hint = 💡 **{ $move }**: { $why }

## The end

end-winner = 🏆 Wygrywa { $player }!
end-forfeit = 🏆 { $player } wygrywa walkowerem
    .worth = Walkower liczy się w turnieju, ale nie w tabelach wyników.
end-draw = 🤝 Remis
end-shared = 🤝 Pierwsze miejsce dzielą: { $players }
end-stand-in = Komputer osiągnął cel za osobę, która wyszła, więc to nie jest wygrana.
end-level = Najlepsi z tych, którzy zostali, mają tyle samo punktów.
end-no-result = Bez wyniku
end-too-early = Nie wszyscy zdążyli wykonać ruch.
end-points = { $count ->
    [one] +{ $count } punkt
    [few] +{ $count } punkty
   *[many] +{ $count } punktów
}
end-rating = ranking { $rating } ({ $change })
end-voided = Moderator unieważnił ten wynik.
end-point-stands = W turnieju wynik się liczy.
end-unrated = To gra bez rankingu, więc nie daje też punktów.
end-assisted = Po podpowiedzi lub cofnięciu ruchu do tabeli trafia tylko przegrana.
end-repeated = Ostatnio było za dużo szybkich wygranych albo wygranych z tą samą osobą, więc ta nie daje punktów ani nie zmienia rankingu.
ending-resigned = { $player } poddaje grę.
ending-timed-out = { $player }: czas minął.
ending-agreed = Obie strony się na to zgodziły.
ending-abandoned = Nikt nie wrócił, więc gra wróciła do pudełka.
ending-stopped = Moderator zakończył tę grę.
ending-cancelled = Gospodarz odwołał tę grę.
ending-declined = Zaproszenie zostało odrzucone.
ending-expired = Gracze nie zebrali się na czas, więc gra wróciła do pudełka.
ending-forfeited = Nie wszyscy przyszli, więc gra kończy się walkowerem.

## Buttons and menus

button-join = Dołącz
button-leave = Wyjdź
button-decline = Odrzuć
button-accept = Przyjmij
button-cancel = Anuluj
button-start-now = Zacznij teraz
button-add-seat = Dodaj miejsce
button-thread = Zacznij w wątku
button-my-hand = Moje karty
button-my-view = Mój widok
button-refresh = Odśwież
button-hint = Podpowiedź
button-undo = Cofnij
button-draw = Remis
button-resign = Poddaj się
button-rematch = Rewanż
button-replay = Powtórka
button-review = Analiza
button-sheets = Wyniki rund
button-animation = Animacja
button-record = Zapis ruchów
button-share = Pokaż na kanale
button-rules = Zasady
button-play-computer = Graj z komputerem
button-play-people = Graj ze znajomymi
button-play = Graj
button-begin = Zacznij
button-ready = Jestem
button-more = Więcej
button-cat = Kot
button-kitten = Kotek
button-claim = Wygraj walkowerem
button-stop-waiting = Przestań czekać
button-withdraw = Wycofaj
button-leaderboard = Tabela wyników
button-watch = Oglądaj
button-show = Plansza na dół
button-preferences = Preferencje
button-next-game = Przejdź
button-alerts-on = 🔔 Wołaj do gry
button-alerts-off = 🔕 Już nie wołaj
menu-fill = { $count ->
    [one] Albo komputer
   *[other] Albo komputery
}
menu-kitten = Kotek na brzeg…
menu-cat = Kot na brzeg…
menu-capture = Zagraj { $card }…
menu-jump = Przejdź do ruchu
menu-replay = Obejrzyj powtórkę
menu-watch = Oglądaj grę
menu-opponent = Zaproś kogoś…

## /zagraj

play-title = ### W co zagramy?
play-people = 👥 Z ludźmi
play-opponent = ✉️ Kliknij **{ button-begin }**, a { $player } dostanie zaproszenie.
play-length = { $target ->
    [1] Jedna runda
   *[other] Do { $target } punktów
}
play-pace =
    .casual = 15 minut na ruch
    .blitz = 60 sekund na ruch
    .daily = 2 dni na ruch
    .rapid = Po 5 minut
mode-boop-standard = 🐾 Pac
mode-boop-kittens = 🐾 Pac: same kotki
mode-farm-box = 🐮 Mu-Chrum-Be-Ko
mode-farm-box-short = 🐮 Farma
mode-farm-scopa = 🐮 Farma: Scopa
mode-farm-arithmetic = 🐮 Rachunki

## Questions and notes

ask-resign = Poddajesz tę grę? Tego nie da się cofnąć.
    .confirm = Poddaję się
    .keep = Gram dalej
ask-move = **{ $move }** zadziała tak:
    .confirm = Potwierdź
    .keep = Wróć
ask-hint = Po podpowiedzi wygrana w tej grze nie trafi do tabeli. Przegrana nadal się liczy.
    .confirm = Pokaż podpowiedź
    .keep = Gram bez niej
ask-undo = Po cofnięciu ruchu wygrana w tej grze nie trafi do tabeli. Przegrana nadal się liczy.
    .confirm = Cofnij ruch
    .keep = Gram dalej
ask-void = Unieważnić ten wynik? Tabele i rankingi będą takie, jakby go nie było.
    .confirm = Unieważnij
    .keep = Zostaw
ask-forget =
    Mam wszędzie o tobie zapomnieć? Poddasz trwające gry i opuścisz turnieje. Twoje punkty, rankingi, puchary, tytuły, serie, zagadki, zadania, poziomy, profile, preferencje i gry na jednym telefonie oraz z naszej prywatnej rozmowy znikną na zawsze. Rywale zachowają swoje wyniki z „zapomnianym graczem”.
    .confirm = Zapomnij o mnie
    .keep = Zostaw moje dane
note-resigned = Poddajesz się. Dzięki za grę!
note-nothing-changed = Nic się nie zmieniło.
note-forgotten = Gotowe. Bot nie ma już twojego ID ani nazwy, nawet w kopiach zapasowych. Zostaje tylko odcisk ID, żeby żadna starsza kopia cię nie przywróciła. Wysłane już wiadomości zostają.
note-forgotten-soon = Już cię nie pamiętam i żadna kopia zapasowa cię nie przywróci. Jednego z plików bota nie da się teraz wyczyścić: ostatnie ślady znikną, gdy tylko się to uda albo plik zostanie usunięty. Wysłane już wiadomości zostają.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. To nadal twój ruch: wybierz przy planszy, kto dorasta.
note-asked = Pytanie wysłane. Odpowiedź pojawi się przy planszy.
note-done = Gotowe. Spójrz na planszę.
note-joined = ✅ Masz miejsce w grze { $game }.
    .away = ✅ Masz miejsce w grze { $game }. Gracie na czas: przejdź tam i kliknij **Jestem**.
note-shared = Udostępniono na kanale.
note-free-seat = Jest tu wolne miejsce. Siadasz?
note-no-reminders = 🔕 Nie mogę tu wysyłać przypomnień, więc zaglądaj co jakiś czas.
note-alerts-on = 🔔 Dam ci znać, gdy pojawi się tu wolne miejsce, najwyżej raz na godzinę.
note-alerts-off = 🔕 Koniec powiadomień o wolnych miejscach.
note-busy = Na tym kanale już trwa gra: [przejdź do niej]({ $link }).
note-thread = Twoja gra jest w wątku { $thread }.
note-channel-freed = Ten kanał jest znowu wolny.
note-voided = Wynik gry { $game } został unieważniony. Tabele i rankingi są takie, jakby go nie było.
void-rerated = Późniejsze gry przeliczone w rankingu: { $count }.
void-counted = Te gry teraz się liczą, bo mieszczą się w limitach wygranych: { $games }.
void-uncounted = Te gry już się nie liczą przez limity wygranych: { $games }.
void-unfinished = Nie udało mi się teraz zapisać wszystkiego. Dokończę to później.
note-missing-permissions = Brakuje mi tu { $count ->
    [one] uprawnienia
   *[other] uprawnień
} { $permissions }, { $loss ->
    [pictures] więc rysuję stół za pomocą emoji.
   *[reminders] więc nie wyślę przypomnień, a plansza może się odświeżyć dopiero po kliknięciu.
} Może je nadać moderator.
permission =
    .view_channel = **Wyświetlanie kanału**
    .send_messages = **Wysyłanie wiadomości**
    .send_messages_in_threads = **Wysyłanie wiadomości w wątkach**
    .create_public_threads = **Tworzenie wątków publicznych**
    .attach_files = **Załączanie plików**

## Preferences and settings

choices-saved = Każdy wybór zapisuje się od razu.
preferences-title = ### Twoje preferencje
prefer-language = Twój język: dla prywatnych odpowiedzi, a jeśli serwer nie ma własnego, także dla twoich gier i wpisów
    .auto = Jak w Discordzie
prefer-look = Wygląd twoich kart i twojego widoku planszy
    .auto = Jak przy stole
    .picture = Obrazki
    .emoji = Emoji
prefer-reminders = Gdy gra czeka na twój ruch
    .on = Przypominaj mi
    .off = Nie przypominaj
prefer-autoplay = Gdy w grze w karty masz tylko jeden ruch
    .off = Czekaj, aż kliknę
    .on = Zagraj za mnie
prefer-confirm = Podgląd wybranego ruchu w grze Pac
    .auto = W grach na raty
    .on = Zawsze pytaj
    .off = Nigdy nie pytaj
settings-title = ### Ustawienia serwera
set-language = Język wiadomości publicznych. Automatycznie: język serwera w Discordzie, a bez niego język osoby, która zaczyna grę lub pyta
    .auto = Automatycznie
set-look = Wygląd nowych gier
    .picture = Obrazki
    .emoji = Emoji
set-pace = Tempo nowych gier
    .casual = Na luzie: 15 minut
    .blitz = Blitz: 60 sekund
    .daily = Na raty: 2 dni
    .rapid = Z zegarem: 5 min
set-channels = Kanały (z wątkami), na których można zaczynać gry
    .anywhere = Każdy kanał
