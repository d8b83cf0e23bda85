## /moderacja sprawdź

command-admin-check = sprawdź
    .about = Sprawdź, czy działa tu wszystko, czego gry potrzebują od Discorda

check-running = Sprawdzam ten kanał…
check-sample = Wiadomość próbna. Zaraz zniknie.
check-thread = 🐾 Wątek próbny
check-passed = **Wszystko tu działa.**
check-failed = **Nie wszystko tu działa.**
check-time = { $step } · { $milliseconds } ms
check-step =
    .private = Prywatna wiadomość
    .post = Wysłanie obrazka
    .edit = Zmiana obrazka
    .ping = Wzmianka
    .thread = Wątek
    .emoji = Własne emoji bota
    .private-edit = Zmiana prywatnej wiadomości
    .clean-up = Sprzątanie

check-grant = Daj botowi na tym kanale uprawnienia: { $permissions }.
check-shut-out = Discord nie wpuszcza tu bota. Dodaj go do kanału lub wątku, a jeśli wątek jest zablokowany, odblokuj go.
check-no-answer = Discord nie odpowiada albo jest zajęty. Spróbuj za minutę. Jeśli to nie pomoże, właściciel bota powinien sprawdzić połączenie.
check-refused = Discord odmówił (HTTP { $status }, kod { $code }). Sprawdź zasady AutoModa na serwerze i daj znać właścicielowi bota.
check-picture-refused = Discord odrzucił obrazek (kod { $code }), więc rysuję tu gry za pomocą emoji. Powód jest w dzienniku bota.
check-slow = To długo trwało. Jeśli tak zostanie, właściciel bota powinien sprawdzić połączenie.
check-emojis-not-up = Nie są jeszcze przesłane, więc używam zwykłych. Spróbuj za kilka minut. Jeśli to nie pomoże, powód jest w dzienniku bota.
check-archived = Wątek próbny trafił do archiwum. Do usunięcia go trzeba uprawnienia **Zarządzanie wątkami**, którego gry nie potrzebują.
check-needs-earlier = Pominięto, bo wcześniejszy krok się nie udał.
check-no-threads = Taki kanał nie ma wątków, więc mieści tylko jedną grę naraz.
