when-day = EEE d MMM
when-wait =
    .minutes = za { $count } min
    .hours = za { $count } godz.
    .days = za { $count } dni
when-question = O który termin chodzi?
    .one = Czy chodzi o ten termin?
    .cancel = Anuluj
    .answered = 🏆 Początek: { $time }.
refused-time-answered = Mam już twoją odpowiedź.
refused-time-ambiguous = To może oznaczać kilka terminów. Dopisz datę, np. `23.10 19:30`.
refused-time-unreadable = Nie rozumiem, kiedy to ma być. Wpisz np. `20m`, `19:30` albo `pt 19:30`.
refused-time-word = Nie rozumiem słowa „{ $word }” w terminie. Wpisz np. `20m`, `19:30` albo `pt 19:30`.
refused-time-missing = O której godzinie? Dopisz ją, np. `pt 19:30` albo `jutro o 19`.
refused-time-past = Ta pora już minęła. Strefa czasowa serwera to { $zone }, jest tam teraz { $time }. Wpisz np. `20m` albo `jutro 19:30`.
refused-time-far = To za ponad { $days } dni. Wpisz np. `20m`, `19:30` albo `pt 19:30`.

zone-field = Miasto, kraj albo obecna godzina
    .example = Warszawa, Irlandia, UTC+1, 14:30
zone-ask-time = Nie znam tego miejsca. **Która jest tam teraz godzina?**
    .hours = Godzina tam
    .others = Inna godzina
zone-ask-place = {"**"}Gdzie jest ten sam czas co u ciebie?** Wybierz najbliższe miejsce.
    .menu = Wybierz miejsce
zone-again = Wpisz ponownie
zone-back = Wróć
own-zone-form = Twoja strefa czasowa
    .about = Poza serwerami zagadka i zadania zmieniają się o północy w tej strefie.
refused-zone-ends-streak = Tam jest już nowy dzień, a to przerwałoby serię. Najpierw rozwiąż dzisiejsze, potem zmień strefę. { $kind ->
    [puzzle] `/{ command-puzzle }`
   *[sums] `/{ command-sums }` { $badge }
}
