## /admin check

command-admin-check = prüfen
    .about = Hier alles testen, was die Spiele von Discord brauchen

check-running = Ich prüfe diesen Kanal…
check-sample = Eine Testnachricht. Sie ist gleich wieder weg.
check-thread = 🐾 Test-Thread
check-passed = **Hier klappt alles.**
check-failed = **Hier klappt nicht alles.**
check-time = { $step } · { $milliseconds } ms
check-step =
    .private = Private Nachricht
    .post = Bild senden
    .edit = Bild ändern
    .ping = Ping
    .thread = Thread
    .emoji = Eigene Emojis des Bots
    .private-edit = Private Nachricht ändern
    .clean-up = Aufräumen

check-grant = Erlaube dem Bot in diesem Kanal { $permissions }.
check-shut-out = Discord lässt den Bot hier nicht herein. Füge ihn dem Kanal oder Thread hinzu und entsperre den Thread, falls er gesperrt ist.
check-no-answer = Discord antwortet nicht oder ist überlastet. Versuch es in einer Minute noch mal. Bleibt es so, sollte der Betreiber die Verbindung des Bots prüfen.
check-refused = Discord hat es abgelehnt (HTTP { $status }, Code { $code }). Prüfe die AutoMod-Regeln des Servers und sag dem Betreiber des Bots Bescheid.
check-picture-refused = Discord hat das Bild abgelehnt (Code { $code }), darum wird hier mit Emojis gespielt. Der Grund steht im Log des Bots.
check-slow = Das war langsam. Bleibt es so, sollte der Betreiber die Verbindung des Bots prüfen.
check-emojis-not-up = Sie sind noch nicht hochgeladen, darum gibt es Standard-Emojis. Versuch es in ein paar Minuten noch mal. Bleibt es so, steht der Grund im Log des Bots.
check-archived = Der Test-Thread ist archiviert. Zum Löschen wäre **Threads verwalten** nötig, was die Spiele nicht brauchen.
check-needs-earlier = Nicht getestet, weil ein früherer Schritt nicht geklappt hat.
check-no-threads = Solche Kanäle haben keine Threads, darum läuft hier immer nur eine Partie.
