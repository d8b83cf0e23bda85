## Commands

command-tournament = turnier
    .about = Ein Turnier, bei dem ich Spielplan und Tabelle übernehme
command-tournament-start = start
    .about = Die Anmeldung für ein Turnier in diesem Kanal öffnen
command-tournament-start-game = spiel
    .about = Was gespielt wird
command-tournament-start-format = modus
    .about = Ohne Angabe passend zur Zahl der Anmeldungen
    .round-robin = Jeder gegen jeden: je eine Partie, 3–10 Personen
    .knockout = K.-o.-System: Wer verliert, ist raus, 3–128 Personen
    .swiss = Schweizer System: ein paar Runden für alle, 4–128 Personen
command-tournament-start-pace = tempo
    .about = Wie lange ein Zug dauern darf. Ohne Angabe „Schnell“
    .casual = Gemütlich: 15 Minuten pro Zug
    .blitz = Blitz: 60 Sekunden pro Zug
    .daily = Täglich, als Liga: 2 Tage pro Zug
    .rapid = Schnell: je 5 Minuten, +5 s pro Zug
command-tournament-start-starts = beginn
    .about = Etwa 20min, 19:30 oder Fr 19:30. Ohne Angabe mit „Jetzt starten“
command-tournament-start-name = name
    .about = Wie es heißen soll
command-tournament-show = zeigen
    .about = Die Turnierübersicht nach unten holen
command-tournament-leave = verlassen
    .about = Aus dem Turnier aussteigen und deine Partie darin aufgeben
command-tournament-cancel = absagen
    .about = Das Turnier in diesem Kanal absagen

## The card

tournament = Turnier
tournament-league = Liga
tournament-format = Modus
    .round-robin = jeder gegen jeden
    .knockout = K.-o.-System
    .swiss = Schweizer System
tournament-rules = Regeln
    .open = Alle spielen in jeder Runde.
    .round-robin = Alle spielen einmal gegeneinander.
    .knockout = Wer gewinnt, kommt weiter. Wer verliert, ist raus.
    .swiss = In jeder Runde triffst du auf jemanden mit ähnlich vielen Punkten.
tournament-starts = Beginn: { $time }, { $countdown }.
    .by-hand = Beginnt, wenn die Turnierleitung auf **Jetzt starten** tippt.
tournament-entrants = **Angemeldet: { $count }**
tournament-sizes = { $fewest }–{ $most } Personen
tournament-organiser = Leitung: { $player }
tournament-round = Runde { $round } von { $rounds }
    .final = Finale
    .semi-finals = Halbfinale
    .quarter-finals = Viertelfinale
tournament-game = Partie
    .soon = beginnt gleich
    .playing = läuft
    .replay = Wiederholung
    .forfeit = kampflos
    .bye = Freilos
    .by-seed = höher gesetzt
    .annulled = kein Ergebnis
tournament-standings = **Tabelle**
tournament-legend = Punkte (bei Gleichstand Sonneborn-Berger)
tournament-tiebreak = Punktgleich; entschieden hat: { $tiebreak }
    .forfeits = weniger kampflose Niederlagen
    .berger = stärkere Gegner besiegt (Sonneborn-Berger)
    .mutual = direkter Vergleich
    .wins = mehr Siege
    .earlier-rules = die damalige Feinwertung
tournament-level = In allem gleichauf, darum wird der erste Platz geteilt.
tournament-no-game = Eine Medaille gibt es erst ab einer gespielten Partie.
tournament-latecomer = Du bist dabei und spielst ab der nächsten Runde.
tournament-withdrawn = ausgestiegen
tournament-button = Knopf
    .mine = Meine Partie
    .all = Alle
    .games = Partien
    .go = Zur Partie
tournament-alt = Bild
    .podium = Katzen auf dem Siegertreppchen, die oberste mit Krone und Pokal. Die Namen stehen darunter.
    .bracket = Der Turnierbaum mit den Nummern der Setzliste. Die Partien stehen darunter.

## Notices

tournament-won = { $player } gewinnt! Ihr habt alle toll gespielt.
    .shared = { $players } teilen sich den Sieg! Ihr habt alle toll gespielt.
tournament-corrected = Die Moderation hat ein Ergebnis gestrichen. Das ändert, wer gewonnen hat.
tournament-void = Diese Partie gehört zu { $tournament } und wird auch dort gestrichen.
    .winner = ⚠️ Das ändert, wer { $tournament } gewonnen hat. Der Pokal ginge an { $players }, und ich würde es im Kanal bekannt geben.
    .no-winner = ⚠️ Dann hätte niemand { $tournament } gewonnen, und ich würde es im Kanal bekannt geben.
tournament-no-winner = Das Turnier ist vorbei, und niemand hat gewonnen.
tournament-stalled = ⏸️ Ich kann die Threads für die Partien gerade nicht öffnen. Ich versuche es weiter, und so lange verliert niemand kampflos.
    .permissions = ⏸️ Für die nächsten Partien brauche ich hier { $permissions }. Es geht weiter, sobald die Moderation das erlaubt.
tournament-cancelled = Abgesagt
    .asked = Das Turnier ist abgesagt.
    .too-few = Das Turnier ist abgesagt: Weniger als drei haben sich angemeldet.
    .never-started = Das Turnier ist abgesagt: Eine Woche lang hat es niemand gestartet.
    .no-threads = Das Turnier ist abgesagt: Ich konnte die Partien nicht öffnen.
tournament-left = Du hast das Turnier verlassen.
tournament-trophies = 🏆 **Turniersiege: { $count }**
ask-tournament-leave = Das Turnier verlassen? Du gibst deine Partie darin auf und kannst nicht zurück.
    .confirm = Aussteigen
    .keep = Bleiben

## Refusals

refused-tournament-organisers-only = Das darf nur die Turnierleitung oder jemand mit **Events verwalten** oder **Server verwalten**.
refused-tournament-needs-channel = Starte es im Textkanal eines Servers, wo ich für jede Partie einen Thread erstellen kann.
refused-tournament-here = In diesem Kanal gibt es schon ein Turnier: `/turnier zeigen`. Nimm einen anderen Kanal oder sag es ab.
refused-tournament-none = Hier gibt es kein Turnier. Die Turnierleitung eröffnet eins mit `/turnier start`.
refused-tournament-joined = Du bist schon angemeldet. Ich pinge dich zu jeder Partie an.
refused-tournament-not-joined = Bei diesem Turnier spielst du nicht mit.
refused-tournament-full = Dieses Turnier ist voll.
refused-tournament-begun = Dieses Turnier hat schon begonnen.
refused-tournament-over = Dieses Turnier ist vorbei.
refused-tournament-too-few = Es müssen mindestens { $count } mitspielen.
