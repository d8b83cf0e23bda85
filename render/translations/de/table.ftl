## Names

language = Deutsch
game-boop = 🐾 Stups
    .name = Stups
    .how-to-move = Stups: Zieh mit `/stups setzen`.
game-farm = 🐮 Muh-Oink-Mäh-Piep
    .name = Muh-Oink-Mäh-Piep
    .how-to-move = Muh-Oink-Mäh-Piep: Zieh mit `/bauernhof spielen`.
table-title = { $game } #{ $number }
computer = 🤖 { $level }
stand-in = { $name } (🤖 spielt weiter)
forgotten-player = Unbekannt
level-easy = Leicht
    .about = 🤖 Leicht: für den Anfang
level-medium = Mittel
    .about = 🤖 Mittel: verpasst keinen Sieg
level-hard = Schwer
    .about = 🤖 Schwer: plant voraus
level-expert = Profi
    .about = 🤖 Profi: kennt keine Gnade
level-adaptive = Passend
    .about = 🤖 Passend: so stark wie du
rules-standard = Standardregeln
rules-kittens = Nur Kätzchen: Drei in einer Reihe gewinnen
rules-box = Grundregeln
rules-scopa = Scopa-Regeln
pace-casual = gemütlich
pace-blitz = Blitz
pace-daily = täglich
pace-rapid = schnell
terms-target = bis { $target }
terms-arithmetic = Rechenmodus
terms-unrated = ohne Wertung
terms-assisted = mit Hilfe
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}

## The lobby

lobby-about-boop = Stupse Kätzchen über die Decke, lass sie zu Katzen werden und bring drei in eine Reihe.
lobby-about-kittens = Stupse Kätzchen über die Decke und bring drei von deinen in eine Reihe.
lobby-about-farm = Spiel eine Karte und nimm Karten von der Wiese, die zusammen ihre Zahl ergeben.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, spielst du mit?
lobby-free = 🪑 *Freier Platz*
lobby-expires = Ist der Tisch voll, geht es los. Sonst schließt er { $when }.
lobby-rematch = 🔁 Revanche! Diesmal fängt jemand anderes an.
lobby-unready = ⏳ { $player }, tippe auf **Bereit**
lobby-forfeits = Die Uhr läuft, sobald beide bereit sind. Wer es nicht ist, verliert { $when } kampflos.
lobby-awaits = Die Uhr läuft, sobald alle da sind. Dieser Tisch schließt { $when }.
lobby-no-reminders = 🔕 Hier kann ich keine Erinnerungen schicken. Schau also ab und zu vorbei.
first-question-boop = Wer hat zuletzt eine Katze gestreichelt?
first-question-farm = Wer hat das meiste Gemüse gegessen?
first-answer =
    .lot = Das Los entscheidet, wer anfängt.
    .me = { $player } war es und fängt an.
    .other = Nicht { $player }, also fängt jemand anderes an.
counts-for-nothing = Diese Partie bringt keine Punkte und keine Wertung.
counts-for-points = Diese Partie bringt Punkte, ändert aber keine Wertung.
counts-capped =
    .all = Ein Sieg von { $player } zählt nicht: Heute gab es schon zu viele.
    .quick = Ein schneller Sieg von { $player } zählt nicht: In letzter Zeit gab es zu viele.

## The game

first-boop = 🎲 Wer hat zuletzt eine Katze gestreichelt? Das Los sagt: { $player }.
first-farm = 🎲 Wer hat das meiste Gemüse gegessen? Das Los sagt: { $player }.
first-rematch = 🔁 Revanche! Diesmal fängt { $player } an.
first-chosen = { $player } fängt an.
turn-move = **Am Zug:** { $player }
turn-kitten = **Am Zug:** { $player } · { button-kitten }
turn-cat = **Am Zug:** { $player } · { button-cat }
turn-choose = **Am Zug:** { $player }, wähle, wer groß wird
turn-yours = **Du bist dran!** Tippe auf einen Zug.
turn-sums = **Du bist dran!** Tippe auf Karten, die eine von deinen ergeben, dann auf deine.
turn-computer = { $player } denkt nach…
turn-waking = { $player } wacht auf. Beim ersten Mal dauert das bis zu einer Minute…
turn-ends = Zeit läuft { $when } ab
turn-due = ⏳ Zeit läuft { $when } ab
turn-overdue = ⌛ Zeit ist um
offer-draw = 🤝 { $player } bietet ein Unentschieden an.
offer-undo = ↩️ { $player } möchte { $count ->
    [one] einen Zug
   *[other] diese Züge
} zurücknehmen: { $moves }.
news-draw =
    .declined = 🤝 { $player } hat das Unentschieden abgelehnt.
    .withdrawn = 🤝 { $player } bietet kein Unentschieden mehr an.
    .played-on = 🤝 { $player } hat weitergespielt, also kein Unentschieden.
news-undo =
    .accepted = ↩️ { $player } hat das Zurücknehmen erlaubt.
    .declined = ↩️ { $player } hat das Zurücknehmen abgelehnt.
    .withdrawn = ↩️ { $player } möchte nichts mehr zurücknehmen.
    .played-on = ↩️ { $player } hat weitergespielt, also wird nichts zurückgenommen.
news-stand-in = Ein Computer spielt weiter.
reminder =
    .turn = ⏰ { $player }, du bist dran bei { $game }.
    .challenge = ✉️ { $player }, { $other } fordert dich heraus: { $game }.
    .rematch = 🔁 { $player }, { $other } möchte eine Revanche: { $game }.
    .ready = 🏁 { $player }, deine Turnierpartie wartet. Tippe bei { $game } auf **Bereit**.
    .start = 🎲 { $player }, { $game } hat begonnen. { $other } fängt an.
    .draw = 🤝 { $player }, { $other } bietet dir bei { $game } ein Unentschieden an.
    .undo = ↩️ { $player }, { $other } möchte bei { $game } einen Zug zurücknehmen.
    .claim = ⌛ { $player }, { $other } zieht bei { $game } nicht mehr. Du kannst noch abwarten oder das Warten beenden.
    .lonely = 🪑 { $player }, bei { $game } macht noch niemand mit. Magst du gegen den Computer spielen?
    .come = ⏱️ { $player }, { $game } wartet auf dich. Tippe dort auf **Bereit**, dann läuft die Uhr.
hint = 💡 **{ $move }**: { $why }

## The end

end-winner = 🏆 { $player } gewinnt!
end-forfeit = 🏆 { $player } gewinnt kampflos
    .worth = Ein kampfloser Sieg zählt im Turnier, aber nicht in den Bestenlisten.
end-draw = 🤝 Unentschieden
end-shared = 🤝 Den ersten Platz teilen sich: { $players }
end-stand-in = Der Computer hat das Ziel als Vertretung erreicht. Das zählt nicht als Sieg.
end-level = Die Besten unter den Verbliebenen haben gleich viele Punkte.
end-no-result = Kein Ergebnis
end-too-early = Es waren noch nicht alle am Zug.
end-points = { $count ->
    [one] +{ $count } Punkt
   *[other] +{ $count } Punkte
}
end-rating = Wertung { $rating } ({ $change })
end-voided = Die Moderation hat dieses Ergebnis gestrichen.
end-point-stands = Im Turnier zählt das Ergebnis trotzdem.
end-unrated = Eine Partie ohne Wertung bringt auch keine Punkte.
end-assisted = Nach einem Tipp oder zurückgenommenen Zug zählt nur eine Niederlage für die Bestenliste.
end-repeated = In letzter Zeit gab es zu viele schnelle Siege oder Siege gegen dieselbe Person. Darum bringt dieser keine Punkte und keine Wertung.
ending-resigned = { $player } hat aufgegeben.
ending-timed-out = Für { $player } ist die Zeit abgelaufen.
ending-agreed = Beide waren einverstanden.
ending-abandoned = Niemand kam zurück, darum wurde das Spiel weggeräumt.
ending-stopped = Die Moderation hat diese Partie beendet.
ending-cancelled = Diese Partie wurde abgesagt.
ending-declined = Die Herausforderung wurde abgelehnt.
ending-expired = Der Tisch war nicht rechtzeitig voll und wurde weggeräumt.
ending-forfeited = Nicht alle sind gekommen, darum endet die Partie kampflos.

## Buttons and menus

button-join = Mitspielen
button-leave = Verlassen
button-decline = Ablehnen
button-accept = Annehmen
button-cancel = Absagen
button-start-now = Jetzt starten
button-add-seat = Platz dazu
button-thread = Im Thread starten
button-my-hand = Meine Karten
button-my-view = Meine Ansicht
button-refresh = Neu laden
button-hint = Tipp
button-undo = Zug zurück
button-draw = Unentschieden
button-resign = Aufgeben
button-rematch = Revanche
button-replay = Rückblick
button-review = Analyse
button-sheets = Punktezettel
button-animation = Animation
button-record = Züge als Text
button-share = Im Kanal teilen
button-rules = Regeln
button-play-computer = Gegen den Computer
button-play-people = Mit Freunden
button-play = Spielen
button-begin = Los
button-ready = Bereit
button-more = Mehr
button-cat = Katze
button-kitten = Kätzchen
button-claim = Sieg holen
button-stop-waiting = Warten beenden
button-withdraw = Zurückziehen
button-leaderboard = Bestenliste
button-watch = Zuschauen
button-show = Nach unten holen
button-preferences = Einstellungen
button-next-game = Zur Partie
button-alerts-on = 🔔 Ping bei freiem Platz
button-alerts-off = 🔕 Keine Pings mehr
menu-fill = Oder Computer
menu-kitten = Kätzchen am Rand…
menu-cat = Katze am Rand…
menu-capture = { $card } spielen…
menu-jump = Springe zu Zug…
menu-replay = Rückblick ansehen
menu-watch = Zuschauen bei…
menu-opponent = Gegen wen?

## /play

play-title = ### Was spielen wir?
play-people = 👥 Mit Menschen
play-opponent = ✉️ Mit **{ button-begin }** forderst du { $player } heraus.
play-length = { $target ->
    [1] Eine Runde
   *[other] Bis { $target } Punkte
}
play-pace =
    .casual = 15 Min. pro Zug
    .blitz = 60 Sek. pro Zug
    .daily = 2 Tage pro Zug
    .rapid = Je 5 Minuten
mode-boop-standard = 🐾 Stups
mode-boop-kittens = 🐾 Nur Kätzchen
mode-farm-box = 🐮 Muh-Oink-Mäh-Piep
mode-farm-box-short = 🐮 Bauernhof
mode-farm-scopa = 🐮 Scopa-Regeln
mode-farm-arithmetic = 🐮 Rechenmodus

## Questions and notes

ask-resign = Willst du aufgeben? Das lässt sich nicht zurücknehmen.
    .confirm = Aufgeben
    .keep = Weiterspielen
ask-move = Bei **{ $move }** passiert das:
    .confirm = Bestätigen
    .keep = Zurück
ask-hint = Mit einem Tipp kommt ein Sieg in dieser Partie nicht auf die Bestenliste. Eine Niederlage zählt trotzdem.
    .confirm = Tipp zeigen
    .keep = Ohne Tipp
ask-undo = Nimmst du den Zug zurück, kommt ein Sieg in dieser Partie nicht auf die Bestenliste. Eine Niederlage zählt trotzdem.
    .confirm = Zurücknehmen
    .keep = Weiterspielen
ask-void = Dieses Ergebnis streichen? Punkte und Wertungen sind dann so, als hätte es das nie gegeben.
    .confirm = Streichen
    .keep = Behalten
ask-forget =
    Soll ich dich überall vergessen? Du gibst deine laufenden Partien auf und verlässt deine Turniere. Deine Punkte, Wertungen, Pokale, Titel, Serien, Rätsel, Rechenaufgaben, Level, Lernprofile, Einstellungen und die Partien an einem Handy und in unseren Direktnachrichten sind für immer weg. Die anderen behalten ihre Ergebnisse, statt deines Namens steht dort „Unbekannt“.
    .confirm = Vergiss mich
    .keep = Alles behalten
note-resigned = Du hast aufgegeben. Danke fürs Mitspielen!
note-nothing-changed = Es wurde nichts geändert.
note-forgotten = Erledigt. Der Bot hat deine ID und deinen Namen nicht mehr, auch nicht in seinen Sicherungen. Er behält nur einen Fingerabdruck der ID, damit keine ältere Kopie dich zurückbringt. Schon gesendete Nachrichten bleiben.
note-forgotten-soon = Ich habe dich vergessen, und keine Sicherung bringt dich zurück. Eine Datei des Bots lässt sich gerade nicht bereinigen: Die letzten Spuren verschwinden, sobald das geht oder sie gelöscht wird. Schon gesendete Nachrichten bleiben.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. Du bist noch dran: Wähle am Spielfeld, wer groß wird.
note-asked = Du hast gefragt. Die Antwort erscheint am Spielfeld.
note-done = Erledigt. Schau aufs Spielfeld.
note-joined = ✅ Du hast einen Platz bei { $game }.
    .away = ✅ Du hast einen Platz bei { $game }. Gespielt wird mit Uhr: Geh hin und tippe auf **Bereit**.
note-shared = Im Kanal geteilt.
note-free-seat = Hier ist ein Platz frei. Möchtest du ihn?
note-no-reminders = 🔕 Hier kann ich keine Erinnerungen schicken. Schau also ab und zu vorbei.
note-alerts-on = 🔔 Ich pinge dich an, wenn hier jemand einen Platz anbietet, höchstens einmal pro Stunde.
note-alerts-off = 🔕 Keine Pings mehr bei freien Plätzen.
note-busy = In diesem Kanal läuft schon eine Partie: [zur Partie]({ $link }).
note-thread = Deine Partie ist in { $thread }.
note-channel-freed = Dieser Kanal ist wieder frei.
note-voided = Das Ergebnis von { $game } ist gestrichen. Punkte und Wertungen sind so, als hätte es das nie gegeben.
void-rerated = Spätere Partien neu gewertet: { $count }.
void-counted = Diese Partien zählen jetzt, weil die Grenzen für wiederholte Siege es zulassen: { $games }.
void-uncounted = Diese Partien zählen wegen der Grenzen für wiederholte Siege nicht mehr: { $games }.
void-unfinished = Ich konnte gerade nicht alles speichern und hole den Rest von selbst nach.
note-missing-permissions = Mir { $count ->
    [one] fehlt
   *[other] fehlen
} hier { $permissions }, { $loss ->
    [pictures] darum besteht das Spielfeld aus Emojis.
   *[reminders] darum kann ich keine Erinnerungen schicken, und das Spielfeld ist manchmal erst nach dem Antippen aktuell.
} Die Moderation kann das erlauben.
permission =
    .view_channel = **Kanal anzeigen**
    .send_messages = **Nachrichten senden**
    .send_messages_in_threads = **Nachrichten in Threads senden**
    .create_public_threads = **Öffentliche Threads erstellen**
    .attach_files = **Dateien anhängen**

## Preferences and settings

choices-saved = Was du wählst, wird sofort gespeichert.
preferences-title = ### Deine Einstellungen
prefer-language = Deine Sprache: für private Antworten und, wenn der Server keine hat, für deine Partien und Beiträge
    .auto = Wie in Discord
prefer-look = Aussehen deiner Karten und deiner Ansicht des Spielfelds
    .auto = Wie am Tisch
    .picture = Bilder
    .emoji = Emojis
prefer-reminders = Wenn du schon länger dran bist
    .on = Erinnere mich
    .off = Keine Erinnerung
prefer-autoplay = Wenn im Kartenspiel nur ein Zug möglich ist
    .off = Warte, bis ich tippe
    .on = Spiel ihn für mich
prefer-confirm = Einen angetippten Stups-Zug vorher zeigen
    .auto = Bei „Täglich“
    .on = Frag mich immer
    .off = Frag mich nie
settings-title = ### Servereinstellungen
set-language = Sprache öffentlicher Nachrichten. Automatisch: die Serversprache in Discord, sonst die der Person, die eine Partie startet oder fragt
    .auto = Automatisch
set-look = Aussehen neuer Partien
    .picture = Bilder
    .emoji = Emojis
set-pace = Tempo neuer Partien
    .casual = Gemütlich: 15 Min.
    .blitz = Blitz: 60 Sek.
    .daily = Täglich: 2 Tage
    .rapid = Schnell: je 5 Min.
set-channels = Kanäle, in denen Partien starten dürfen, samt ihren Threads
    .anywhere = Alle Kanäle
