## Starting

refused-challenged-bot = Ein Bot kann keine Herausforderung annehmen. Wähle `computer`, um gegen mich zu spielen.
refused-pick-somebody-else = Wähle jemand anderen: Ein Bot kann deine Herausforderung nicht annehmen. `/spielen` bietet auch den Computer an.
refused-challenged-stranger = { $player } ist nicht auf diesem Server.
refused-challenged-unseeing = { $player } kann diesen Kanal nicht sehen. Nimm einen, den ihr beide seht.
refused-board-is-private = Discord zeigt meine Nachrichten hier nur dir, so kann niemand mitspielen. Die Moderation des Servers kann **Externe Apps verwenden** erlauben, oder ihr spielt per Direktnachricht.
refused-opponent-and-computer = Wähle `gegner` oder `computer`, nicht beides.
refused-direct-needs-computer = Hier sind nur wir zwei. `/spielen` startet eine Partie gegen den Computer.
refused-channel-is-busy = In diesem Kanal läuft schon eine Partie.
refused-not-in-this-channel = Auf diesem Server starten Partien in { $channels }.
refused-no-threads-here = Hier kann ich keinen Thread erstellen. Versuch es in einem anderen Kanal.
refused-threads-limited = Discord erlaubt gerade keine neuen Threads. Versuch es in { $wait } wieder, oder in einem Kanal ohne Partie.
refused-threads-full = Dieser Server hat so viele offene Threads, wie Discord erlaubt. Versuch es später oder in einem Kanal ohne Partie.
refused-uploads-limited = Discord nimmt auf diesem Server gerade keine Bilder an. Versuch es später wieder.
refused-needs-bot-user = Dafür braucht es den Bot selbst, der Server hat aber nur seine Befehle. Die Moderation kann [den Bot hinzufügen](<{ $link }>). Partien und Punkte bleiben erhalten.
refused-needs-permission = Dafür brauche ich hier { $permissions }. Die Moderation kann das erlauben.
refused-too-many-games = Du spielst schon { $limit } Partien. Beende erst eine. `/partie liste` zeigt sie dir überall, wo es meine Befehle gibt.
refused-seats-are-held = Die Plätze an diesem Tisch sind für die Eingeladenen reserviert.
refused-already-seated = Du hast schon einen Platz. Es geht los, wenn der Tisch voll ist.
refused-not-seated = Du hast keinen Platz an diesem Tisch.
refused-too-few-players = Ihr müsst mindestens zu zweit sein. Warte auf jemanden oder hol einen Computer dazu.
refused-no-more-seats = Mehr Plätze passen nicht an den Tisch.
refused-no-computer = Dieses Spiel kennt der Computer nicht.
refused-host-only = Das darf nur, wer den Tisch eröffnet hat 👑.
refused-already-begun = Diese Partie hat schon begonnen.

## At the table

refused-no-game-here = In diesem Kanal läuft keine Partie. Starte eine mit `/spielen`.
refused-other-game-here = In diesem Kanal läuft { $game }
refused-no-such-game = In den Kanälen, die du hier sehen kannst, gibt es diese Partie nicht.
refused-not-begun = Die Partie hat noch nicht begonnen: Es fehlt noch jemand.
refused-game-is-over = Diese Partie ist vorbei.
refused-not-your-game = In dieser Partie spielst du nicht mit.
refused-game-is-elsewhere = Deine Partie ist nicht in diesem Kanal. Geh zu { $link }.
refused-you-left = Du hast diese Partie verlassen, ein Computer spielt für dich weiter.
refused-not-your-turn = Du bist nicht dran: { $mover } ist am Zug.
refused-stale = Die Partie war schon weiter, darum ist nichts passiert. Schau noch mal, wie es jetzt steht.
refused-already-offered = Du hast schon gefragt. Warte auf die Antwort.
refused-no-offer = Dieses Angebot gilt nicht mehr.
refused-answer-first = Beantworte erst die Frage am Spielfeld.
refused-own-offer = Das ist dein eigenes Angebot: Annehmen muss es dein Gegenüber.
refused-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen kannst.
refused-computer-plays-on = Der Computer möchte lieber weiterspielen.
refused-no-draw-with-cards = In diesem Spiel gibt es kein Unentschieden: Es geht weiter, bis jemand vorn liegt.
refused-no-undo-with-cards = Eine Karte, die alle gesehen haben, kannst du nicht zurücknehmen.
refused-no-hints-when-rated = Tipps gibt es nur in Partien ohne Wertung oder gegen den Computer.
refused-claim-own-turn = Du bist selbst dran.
refused-claim-computer = Der Computer zieht gleich.
refused-claim-in-blitz = Hier läuft eine Uhr: Ist die Zeit um, endet die Partie von selbst.
refused-claim-too-soon = Hab noch etwas Geduld: In { $wait } kannst du das Warten beenden.

## boop

refused-unreadable-cell = Dieses Feld kann ich nicht lesen. Schreib einen Buchstaben von a bis f und eine Zahl von 1 bis 6, etwa `c3`.
refused-unreadable-group = Diese Felder kann ich nicht lesen. Schreib sie so: `a1 b2 c3`.
refused-cell-is-occupied = Auf { $cell } liegt schon jemand. Wähle ein freies Feld.
refused-no-cat-in-pool = Du hast keine Katze im Korb.
refused-no-kitten-in-pool = Du hast kein Kätzchen im Korb. Setz eine Katze.
refused-choose-a-group-first = Wähle erst, wer groß wird: per Knopf oder mit `/stups wachsen`.
refused-nothing-to-graduate = Gerade gibt es keine Gruppe zu wählen. Setz eine Figur.
refused-not-a-group = Diese Figuren können nicht groß werden. Du hast die Wahl: { $groups }.

## farm

refused-unreadable-card = Diese Karte kann ich nicht lesen. Schreib sie so: `Huhn 7`, `H7` oder einfach `7`.
refused-unreadable-capture = Diese Karten kann ich nicht lesen. Schreib sie so: `3+4` oder `Schwein 3, Huhn 4`.
refused-ambiguous-move = Dazu passen mehrere Züge. Welchen meinst du?
refused-card-not-in-hand = Die Karte { $card } hast du nicht auf der Hand.
refused-card-not-on-meadow = Die Karte { $card } liegt nicht auf der Wiese, oder nicht so oft.
refused-equal-card-first = Bei Scopa geht eine gleiche Zahl vor einer Summe, und für { $card } liegt eine auf der Wiese.
refused-card-must-capture = Schau noch mal: Deine Karte { $card } kann etwas nehmen, darum darfst du sie nicht ablegen.
refused-hand-must-capture = Schau noch mal: Eine deiner Karten kann etwas nehmen, darum darfst du noch keine ablegen.

## Afterwards

refused-no-finished-game = In diesem Kanal wurde noch keine Partie beendet. Gib eine Nummer aus `/partie verlauf` an.
refused-not-over-yet = Diese Partie läuft noch.
refused-never-began = Diese Partie hat nie begonnen.
refused-already-shared = Das hast du schon geteilt.
refused-nothing-to-review = In dieser Partie gibt es keine Züge zu analysieren.
refused-nothing-to-void = Diese Partie hat kein Ergebnis, das sich streichen lässt.
refused-versus-self = Zum Vergleichen braucht es zwei verschiedene Personen.
refused-moderators-only = Dafür brauchst du die Berechtigung **Server verwalten**.

## Limits and faults

refused-too-fast = So schnell komme ich nicht mit. Warte ein paar Sekunden.
refused-one-at-a-time = Einen Moment, ich bin mit dem von eben noch nicht fertig.
refused-too-busy = Ich habe gerade alle Pfoten voll zu tun. Versuch es gleich noch mal.
refused-restarting = Ich starte gerade neu, darum ist nichts passiert. Versuch es gleich noch mal: Deine Partie bleibt erhalten.
refused-unknown-button = Diesen Knopf kenne ich nicht. Nimm die Knöpfe am neuesten Spielfeld.
refused-unknown-choice = Das steht nicht zur Wahl, darum wurde nichts geändert.
refused-unknown-command = Dieser Befehl hat sich geändert. Starte Discord neu und versuch es noch mal.
sorry-storage = Ich kann gerade nichts speichern, darum gilt der Zug oder die Änderung nicht. Deine Partie bleibt erhalten und die Uhr steht: Versuch es bald noch mal.
sorry-unreadable = Tut mir leid, ich kann diese Partie nicht mehr lesen. Du kannst in ihrem Kanal eine neue starten.
sorry-unexpected = Tut mir leid, bei mir ist etwas schiefgegangen. Deine Partie bleibt erhalten: Versuch es noch mal.
