## Leaderboards

board-title = ### 🏆 Bestenliste { $by }, { $period }
by-points = nach Punkten
by-wins = nach Siegen
by-rating = nach Wertung
by-level = nach Level
period-week = diese Woche
period-last-week = letzte Woche
period-month = dieser Monat
period-last-month = letzter Monat
period-year = dieses Jahr
period-all = insgesamt
against-people = Gegen Menschen
against-computer = Gegen 🤖 { $level }
against-grades = Geschafftes Level
board-empty = Noch niemand. `/spielen` startet eine Partie.
board-points = { $count ->
    [one] **{ $count }** Punkt
   *[other] **{ $count }** Punkte
}
board-wins = { $count ->
    [one] **{ $count }** Sieg
   *[other] **{ $count }** Siege
}
board-unrated = keine Wertung
board-rating-now = Die heutige Wertung aller, die in diesem Zeitraum gespielt haben
board-overview = Alle Spiele
board-page = Seite { $page } von { $pages }
board-legend = Siege–Niederlagen–Unentschieden
board-provisional = ? heißt vorläufig, in den ersten fünf Partien
rating-provisional = ? heißt vorläufig: Die Wertung festigt sich beim Spielen

## Statistics

stats-title = ### 📈 { $player }
stats-empty = Bisher hat noch keine Partie gezählt.
stats-rating = Wertung: **{ $rating }**
stats-streak-win = Serie: { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege 🔥
}
stats-streak-loss = Serie: { $count ->
    [one] { $count } Niederlage
   *[other] { $count } Niederlagen
}
stats-streak-draw = Serie: { $count } Unentschieden
stats-sweeps = 🧹 { $count } Abräumer
stats-cows = 🐮 { $count ->
    [one] { $count } Kuh
   *[other] { $count } Kühe
}
stats-versus = Gegen { $rival }: **{ $record }**
alt-rating = Ein Diagramm der Wertung, von { $first } bis { $last }.
alt-grades = Ein Diagramm des Levels, von { $first } bis { $last }.
grade = Level { $grade }
grade-best = Rekord: { $grade }
grade-moved = Level { $before } → { $after }
grade-stays = Weiterhin Level { $grade }
grade-why =
    .left = Eine fast verlorene Partie, die liegen bleibt, zählt als Niederlage.
    .elsewhere = Eine andere Partie von dir ist fast verloren. Gewinn sie, dann steigst du wieder auf.
    .assisted = Ein Sieg mit Tipp oder zurückgenommenem Zug erhöht das Level nicht.
    .lower = Diese Partie begann auf einem niedrigeren Level.
    .larger-table = In größerer Runde geht es manchmal erst nach zwei Niederlagen abwärts.
    .luck = Karten sind auch Glückssache, darum zählen nur Siege gegen 🤖 { $level }.

## Lists

list-title = ### Deine laufenden Partien
list-empty = Du spielst gerade keine Partie. `/spielen` startet eine.
list-yours = ▶️ { $game } · **du bist dran**
list-theirs = ⏳ { $game } · du wartest
list-lobby = 🪑 { $game } · noch nicht voll
list-next = { $count ->
    [one] Noch eine Partie wartet auf dich:
   *[other] Weitere Partien warten auf dich. Die dringendste:
}
live-title =
    .lobby = ### 🪑 Wer spielt mit?
    .playing = ### 🎲 Läuft gerade
live-empty = Hier spielt gerade niemand.
live-more = Und noch { $count }.
live-playing = läuft
live-seats = { $count ->
    [one] { $count } Platz frei
   *[other] { $count } Plätze frei
}
alert = 🔔 { $players }, ein Platz ist frei: { $game }
history-title = ### Deine Partien hier
history-empty = Du hast hier noch keine Partie beendet.
history-win = 🏆 gewonnen
history-loss = verloren
history-draw = unentschieden
history-shared = erster Platz geteilt
history-none = kein Ergebnis
history-forfeit = kampflos
    .won = 🏆 kampflos gewonnen
    .lost = kampflos verloren
history-void = gestrichen
history-uncounted = *nicht gezählt*

## Replays and reviews

replay-title = **{ $game }** · Zug { $move } von { $moves }
replay-move = Zug { $move }
replay-hands = **Handkarten**
record-key-boop = K@c3: ein Kätzchen auf c3 · C@c3: eine Katze · G@a1,b2,c3: diese werden groß
record-key-farm = P Schwein, H Huhn, S Schaf, C Kuh · H7xP3+H4: Huhn 7 nimmt Schwein 3 und Huhn 4 · H7: wird abgelegt
alt-replay = Eine Animation von { $game }, Zug für Zug.
review-progress = 🔍 Der Profi sieht sich die Partie an: { $done } von { $total } Stellungen.
review-title = ### 🔍 Analyse von { $game }
review-chart = Wer vorn lag: Oben ist gut für { $first }, unten für { $second }.
review-even = Kein einzelner Zug hat diese Partie entschieden.
    .own = Keiner deiner Züge war ein großer Fehler.
review-kind =
    .mistake = Wendepunkt
    .missed = Verpasste Chance
    .best = Bester Zug
review-moment =
    {"**"}{ $number }. { $kind }**
    Zug { $move }, { $player }: { $played }
review-fell = Die Chancen fielen von { $before } % auf { $after } %. Besser: **{ $better }**
review-better = Besser: **{ $better }**
review-as-expert = Der Profi spielt genauso.
review-chances = Chancen: { $before } % → { $after } %
review-why =
    .missed-win = Hier war ein Sieg in einem Zug möglich.
    .missed-win-2 = Hier war ein sicherer Sieg in zwei Zügen möglich.
    .allowed-win = Danach konnte die Gegenseite sofort gewinnen: { $reply }.
    .allowed-win-2 = Danach konnte die Gegenseite in zwei Zügen sicher gewinnen: { $reply }.
    .allowed-graduation = Danach konnten bei der Gegenseite drei groß werden: { $reply }.
    .allowed-graduation-2 = Danach konnten bei der Gegenseite in zwei Zügen drei groß werden: { $reply }.
    .missed-graduation = Hier hätten drei groß werden können.
    .missed-graduation-2 = Hier wären in zwei Zügen sicher drei groß geworden.
    .own-fall = Das stupste eine eigene Figur vom Bett.
    .allowed-fall = Danach konnte eine Figur vom Bett gestupst werden: { $reply }.
    .allowed-more-falls = Danach konnten mehr Figuren vom Bett gestupst werden als nötig: { $reply }.
    .missed-fall = Hier ließ sich eine gegnerische Figur vom Bett stupsen.
    .missed-more-falls = Hier ließen sich mehr gegnerische Figuren vom Bett stupsen.
    .missed-threat = Hier ließ sich eine Dreierreihe vorbereiten.
    .forced-win = Danach war der Sieg nicht mehr aufzuhalten.
    .stopped-win = Das verhinderte einen Sieg im nächsten Zug.
    .won = Dieser Zug brachte den Sieg.
    .graduated = So wurden drei groß.
    .booped-off = Das stupste eine gegnerische Figur vom Bett.
alt-advantage = Ein Diagramm der Chancen beider Seiten, Zug für Zug.
