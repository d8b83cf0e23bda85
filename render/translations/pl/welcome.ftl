## The first post on a server, and setting up

welcome-thanks = Dziękuję za zaproszenie! Grajcie ze sobą albo z komputerem, tutaj lub przez `/zagraj`.
welcome-picture = Koty i kotki na kołdrze na farmie, a wokół krowa, świnka, owca i kura.
button-setup = Ustaw
setup-title = ### Pierwsze ustawienia
setup-language = Język wiadomości publicznych
setup-saved = Każdy wybór zapisuje się od razu. Więcej jest w `/moderacja ustawienia`.
button-setup-check = Sprawdź ten kanał
refused-setup-is-for-moderators = Ustawieniami zajmują się moderatorzy z uprawnieniem **Zarządzanie serwerem**. Nie musisz na nich czekać: grać i uczyć się można już teraz!

## The playground

playground-topic = Prawdziwy bot w symulowanym Discordzie. Zajrzyj na #{ $farm } i #{ $puzzle } albo zmień gracza u góry.
