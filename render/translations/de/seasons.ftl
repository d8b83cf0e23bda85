## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** Tag
   *[other] **{ $count }** Tage in Folge
}
streak-none = Gerade keine Serie
streak-best = Rekord: { $best }
streak-of =
    .puzzle = 🧩 Rätsel: { $streak }
    .sums = 🧮 Rechnen: { $streak }
    .shared = 🏡 Wir alle: { $streak }
stats-champion = 👑 Champion bei { $game }: { $months }
and-others = { $shown } und noch { $rest }

## Announcements

morning-title = ### ☀️ Guten Morgen! Heute ist der { $day }
morning-solvers =
    .puzzle = 🧩 Das Rätsel von gestern: { $players }
    .sums = 🧮 Die Aufgaben von gestern: { $players }
morning-keep = Eine Lösung genügt, egal von wem, und die Serie geht weiter.
morning-begin = Löse das Rätsel des Tages und starte eine Serie für uns alle!
morning-button = 🧩 Tagesrätsel
week-title = ### 🏆 Die Besten der Woche, nach Siegen
champions-title = ### 👑 Champions im { $month }
champions-rule = Champion ist, wer die meisten Partien gegen Menschen gewinnt.
champions-role = Die Champions bekommen die Rolle { $role }.
champions-no-role = Ich konnte die Champion-Rolle nicht weitergeben. Warum, steht in `/admin einstellungen` unter „Ankündigungen“.
note-forgotten-role = Ich habe dich vergessen, muss dir aber noch die Champion-Rolle abnehmen. Nur dafür behalte ich deine ID und lösche sie, sobald die Rolle weg ist. Schon gesendete Nachrichten bleiben.

## Their settings

zone-button = 🕘 Zeitzone
zone-now = Zeitzone: **{ $zone }** (jetzt { $time })
zone-form = Die Zeitzone des Servers
    .about = Um Mitternacht wechseln Tag, Woche und Monat. Bei einer Stadt gilt auch die Sommerzeit.
announcements-button = 📣 Ankündigungen
announcements-in = Ankündigungen: { $channel }
announcements-off = Ankündigungen: **aus**
announcements-title = ### 📣 Ankündigungen
announcements-channel = Kanal
    .about = Um 9:00 Uhr: das Tagesrätsel, die Besten der Woche und die Champions des Monats. Ohne Ping.
    .none = Kein Kanal
announcements-role = Die Champion-Rolle
    .about = Sie geht an die Champions des Monats. Wir beide brauchen dafür „Rollen verwalten“.
    .none = Keine Rolle
    .name = Champion
    .new = Neue Rolle erstellen
    .confirm = Geprüft: Rolle nehmen
announcements-back = Zurück
refused-form-late = Ich habe das Formular nicht schnell genug geöffnet. Tippe bitte noch mal.
refused-server-unknown = Discord hat mir noch nichts über diesen Server gesagt. Versuch es in einer Minute noch mal.
refused-announcements-gone = Diesen Kanal gibt es nicht mehr, oder er ist kein Textkanal. Wähle einen anderen.
refused-announcements-not-yours = Wähle einen Kanal, in dem du selbst schreiben darfst.
refused-announcements-closed = In { $channel } kann ich nicht schreiben: Ich brauche dort **Kanal anzeigen** und **Nachrichten senden**.
refused-role-gone = Diese Rolle gibt es nicht mehr. Wähle eine andere.
refused-role-automatic = Diese Rolle vergibt Discord selbst. Wähle eine gewöhnliche.
refused-role-powerful = Diese Rolle hat Moderationsrechte, auf dem Server oder in einem Kanal. Darum kann sie kein Preis sein.
refused-role-unvouched = Wer die Rolle gewählt hat, ist nicht mehr hier. Nimm sie aus der Auswahl und wähle sie neu.
refused-role-above-moderator = Wer die Rolle wählt, muss sie auch vergeben dürfen: Dazu braucht es **Rollen verwalten** und eine höhere Rolle.
refused-role-needs-permission = Um eine Rolle zu vergeben, brauche ich **Rollen verwalten**. Erlaube das meiner Rolle unter Servereinstellungen → Rollen.
refused-role-above-bot = Diese Rolle steht nicht unter meiner. Zieh meine Rolle unter Servereinstellungen → Rollen darüber.
refused-role-unchecked = Ich sehe hier nicht alle Kanäle (verborgen: { $count }) und weiß darum nicht, was { $role } dort darf. Lass mich eine neue Rolle erstellen, oder prüfe selbst, dass diese dort keine Moderationsrechte und keinen privaten Zugang gibt.
refused-role-not-made = Discord hat mich keine Rolle erstellen lassen. Vielleicht hat der Server zu viele. Versuch es später wieder.
