## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** dzień
    [few] **{ $count }** dni z rzędu
   *[many] **{ $count }** dni z rzędu
}
streak-none = Na razie bez serii
streak-best = rekord: { $best }
streak-of =
    .puzzle = 🧩 Zagadki: { $streak }
    .sums = 🧮 Dodawanie: { $streak }
    .shared = 🏡 Wszyscy razem: { $streak }
stats-champion = 👑 Mistrzostwo w grze { $game }: { $months }
and-others = { $shown } i jeszcze { $rest }

## Announcements

morning-title = ### ☀️ Dzień dobry! Dziś { $day }
morning-solvers =
    .puzzle = 🧩 Wczorajsza zagadka: { $players }
    .sums = 🧮 Wczorajsze dodawanie: { $players }
morning-keep = Wystarczy, że uda się jednej osobie, a seria potrwa dalej.
morning-begin = Rozwiąż dzisiejszą zagadkę i zacznij naszą wspólną serię!
morning-button = 🧩 Zagadka dnia
week-title = ### 🏆 Tabela tygodnia według wygranych
champions-title = ### 👑 Mistrzowie miesiąca: { $month }
champions-rule = Mistrzem zostaje ten, kto wygra najwięcej gier z ludźmi.
champions-role = W nagrodę: rola { $role }.
champions-no-role = Nie udało mi się przekazać roli mistrza. Powód znajdziesz w `/moderacja ustawienia`, w Ogłoszeniach.
note-forgotten-role = Już cię nie pamiętam, ale muszę jeszcze odebrać ci rolę mistrza. Tylko w tym celu przechowuję twoje ID i usunę je, gdy tylko rola zniknie. Wysłane już wiadomości zostają.

## Their settings

zone-button = 🕘 Strefa czasowa
zone-now = Strefa czasowa: **{ $zone }** (teraz { $time })
zone-form = Strefa czasowa serwera
    .about = Dni, tygodnie i miesiące zmieniają się o północy w tej strefie. Miasto uwzględnia czas letni.
announcements-button = 📣 Ogłoszenia
announcements-in = Ogłoszenia: { $channel }
announcements-off = Ogłoszenia: **wyłączone**
announcements-title = ### 📣 Ogłoszenia
announcements-channel = Kanał
    .about = O 9:00: zagadka dnia, tabela tygodnia i mistrzowie miesiąca. Bez oznaczania kogokolwiek.
    .none = Bez ogłoszeń
announcements-role = Rola mistrza
    .about = Co miesiąc dostają ją mistrzowie. Ty i ja potrzebujemy uprawnienia Zarządzanie rolami.
    .none = Bez roli
    .name = Mistrz
    .new = Utwórz nową rolę
    .confirm = Sprawdzone: użyj tej roli
announcements-back = Wróć
refused-form-late = Nie udało mi się otworzyć formularza na czas. Kliknij jeszcze raz.
refused-server-unknown = Discord nie dał mi jeszcze znać o tym serwerze. Spróbuj za minutę.
refused-announcements-gone = Ten kanał już nie istnieje albo nie jest tekstowy. Wybierz inny.
refused-announcements-not-yours = Wybierz kanał, na którym ty też możesz pisać.
refused-announcements-closed = Nie mogę pisać na kanale { $channel }: potrzebuję tam uprawnień **Wyświetlanie kanału** i **Wysyłanie wiadomości**.
refused-role-gone = Tej roli już nie ma. Wybierz inną.
refused-role-automatic = Tę rolę Discord nadaje sam. Wybierz zwykłą.
refused-role-powerful = Ta rola pozwala moderować serwer albo kanał, więc nie może być nagrodą.
refused-role-unvouched = Nie ma tu już moderatora, który wybrał tę rolę. Odznacz ją i wybierz ponownie.
refused-role-above-moderator = Kto wybiera rolę, musi móc ją nadać: trzeba mieć uprawnienie **Zarządzanie rolami** i wyższą rolę.
refused-role-needs-permission = Żeby nadać rolę, potrzebuję uprawnienia **Zarządzanie rolami**. Dodaj je do mojej roli: Ustawienia serwera → Role.
refused-role-above-bot = Ta rola nie jest niższa od mojej. Przeciągnij moją ponad nią: Ustawienia serwera → Role.
refused-role-unchecked = Nie widzę wszystkich kanałów (ukryte: { $count }), więc nie wiem, co wolno na nich roli { $role }. Pozwól mi utworzyć nową rolę albo sprawdź, czy ta nie daje tam uprawnień moderatora ani prywatnego dostępu.
refused-role-not-made = Discord nie pozwolił mi utworzyć roli. Może serwer ma ich za dużo. Spróbuj później.
