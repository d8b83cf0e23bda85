when-day = EEE d. MMM
when-wait =
    .minutes = in { $count } Min.
    .hours = in { $count } Std.
    .days = in { $count } Tagen
when-question = Welche Zeit meinst du?
    .one = Meinst du diese Zeit?
    .cancel = Abbrechen
    .answered = 🏆 Beginn: { $time }.
refused-time-answered = Darauf hast du schon geantwortet.
refused-time-ambiguous = Das kann mehrere Zeiten bedeuten. Schreib das Datum dazu, etwa `23.10. 19:30`.
refused-time-unreadable = Diese Zeit kann ich nicht lesen. Versuch `20min`, `19:30` oder `Fr 19:30`.
refused-time-word = Das Wort „{ $word }“ kenne ich in einer Zeitangabe nicht. Versuch `20min`, `19:30` oder `Fr 19:30`.
refused-time-missing = Um wie viel Uhr? Schreib es dazu, etwa `Fr 19:30` oder `morgen 19 Uhr`.
refused-time-past = Diese Zeit ist schon vorbei. Die Zeitzone des Servers ist { $zone }, dort ist es jetzt { $time }. Versuch `20min` oder `morgen 19:30`.
refused-time-far = Bis dahin sind es mehr als { $days } Tage. Versuch `20min`, `19:30` oder `Fr 19:30`.

zone-field = Stadt, Land oder die Uhrzeit dort
    .example = Berlin, Österreich, UTC+1, 14:30
zone-ask-time = Diesen Ort kenne ich nicht. **Wie spät ist es dort gerade?**
    .hours = Die Uhrzeit dort
    .others = Andere Uhrzeit
zone-ask-place = {"**"}Wo gehen die Uhren wie bei dir?** Wähle den nächstgelegenen Ort.
    .menu = Wähle einen Ort
zone-again = Neu eingeben
zone-back = Zurück
own-zone-form = Deine Zeitzone
    .about = Außerhalb von Servern wechseln Rätsel und Aufgaben um Mitternacht in dieser Zone.
refused-zone-ends-streak = Dort ist schon ein neuer Tag, und eine Serie würde reißen. Löse erst die Aufgabe von heute und wechsle dann die Zeitzone. { $kind ->
    [puzzle] `/{ command-puzzle }`
   *[sums] `/{ command-sums }` { $badge }
}
