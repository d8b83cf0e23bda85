## The first post on a server, and setting up

welcome-thanks = Danke für die Einladung! Spielt miteinander oder gegen den Computer, hier oder mit `/spielen`.
welcome-picture = Katzen und Kätzchen auf einer Decke auf dem Bauernhof, dazu Kuh, Schwein, Schaf und Huhn.
button-setup = Einrichten
setup-title = ### Einrichten
setup-language = Sprache öffentlicher Nachrichten
setup-saved = Jede Auswahl gilt sofort. Mehr gibt es unter `/admin einstellungen`.
button-setup-check = Diesen Kanal prüfen
refused-setup-is-for-moderators = Das Einrichten übernimmt die Moderation, mit der Berechtigung **Server verwalten**. Du musst nicht warten: **Spielen** und **Lernen** gehen schon jetzt!

## The playground

playground-topic = Der echte Bot in einem simulierten Discord. Probiere #{ $farm } und #{ $puzzle }, oder wechsle oben die Person.
