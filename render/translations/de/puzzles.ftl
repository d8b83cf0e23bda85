command-puzzle = rätsel
    .about = Das Stups-Rätsel des Tages und so viele weitere, wie du magst

## Solving

puzzle-title = 🧩 Rätsel { $number }
    .daily = 🧩 Rätsel des Tages, { $day }
    .game = 🧩 Ein Rätsel aus der Partie
    .own = 🧩 Ein Sieg, den du verpasst hast
puzzle-kittens = nur Kätzchen
puzzle-side =
    .orange = Du spielst Orange.
    .grey = Du spielst Grau.
puzzle-goal = **Gewinne in { $count ->
    [one] einem Zug
   *[other] { $count } Zügen
}.**
puzzle-right = ✅ Richtig! **{ $count ->
    [one] Hol dir jetzt den Sieg.
   *[other] Gewinne jetzt in { $count } Zügen.
}**
puzzle-choose = Wähle jetzt, wer groß wird.
puzzle-tap =
    .kitten = Tippe ein Feld für dein **Kätzchen** an.
    .cat = Tippe ein Feld für deine **Katze** an.
puzzle-replying = 🤖 Der Computer zieht…
puzzle-wrong =
    .defended = ❌ Leider nicht: So gewinnst du nicht mehr rechtzeitig.
    .losing = ❌ Leider nicht: So gewinnt der Computer im nächsten Zug.
    .lost = ❌ Leider nicht: Der Computer hat gewonnen.
puzzle-hint = 💡 Setz { $piece ->
    [cat] eine **Katze**
   *[kitten] ein **Kätzchen**
} { $idea }
    .where = 💡 Setz { $piece ->
        [cat] eine **Katze**
       *[kitten] ein **Kätzchen**
    } irgendwo in die Ecke { $corner }.
    .any-group = 💡 Lass die Figuren stehen, die du zum Sieg brauchst.
    .group = 💡 Die Figur auf **{ $cells }** soll groß werden.
    .move = 💡 Spiel **{ $move }**.
puzzle-price = Nach einem Tipp steigt die Wertung nicht
    .move = Siehst du dir den Zug an, sinkt die Wertung
puzzle-idea =
    .line = so, dass eine Reihe fertig wird.
    .boop = so, dass du eine eigene Figur in eine Reihe stupst.
    .keep = so, dass deine Reihe stehen bleibt.
    .eight = so, dass alle acht auf dem Bett bleiben.
    .graduate = so, dass jemand groß wird.
    .threat = so, dass du als Nächstes gewinnen kannst.
    .quiet = ganz leise: Gefährlich wird es erst einen Zug später.
ask-solution = Lösung ansehen? Dann zählt dieses Rätsel nicht für deine Serie.
    .confirm = Lösung zeigen
    .keep = Weiterknobeln
puzzle-solution = Lösung, { $step } von { $steps }: { $move }

## Results

puzzle-solved = 🎉 **Gelöst!**
    .shown = 👀 Du hast die Lösung gesehen, darum zählt es nicht.
puzzle-comes-back = In einer Woche kommt es noch einmal.
puzzle-first-try = Beim ersten Versuch
puzzle-mistakes = { $count ->
    [one] { $count } falscher Zug
   *[other] { $count } falsche Züge
}
puzzle-hints = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
puzzle-rating = Rätselwertung { $rating } ({ $change })
    .same = Rätselwertung bleibt { $rating }
puzzle-shared = { $player } hat einen Sieg in { $count ->
    [one] einem Zug
   *[other] { $count } Zügen
} gefunden!
puzzle-stats = **{ $title }** · Wertung **{ $rating }** · gelöst: **{ $solved }**
    .standard = 🧩 Rätsel
    .kittens = 🐣 Kinderrätsel

## Learning from a game

retry-goal = { $side } **Finde einen besseren Zug** als { $played }.
retry-judged =
    .expert = 🎉 **Ja!** So spielt auch der Profi.
    .as-good = 🎉 **Ja!** Genauso gut wie der Zug des Profis: { $better }.
    .as-played = ❌ Das war der Zug aus der Partie.
    .worse = ❌ Es gibt einen besseren Zug.
retry-solution = 💡 Der Profi spielt **{ $better }**.
record-position = Beginnt bei `{ $position }`
note-playing-from-here = Du spielst schon ab dieser Stellung: { $game }

## Buttons

button-try-again = Noch mal
button-show-move = Zug zeigen
button-solution = Lösung
button-see-reply = Antwort zeigen
button-another = Noch eins
button-more-puzzles = Mehr Rätsel
button-for-kids = Für Kinder
button-my-mistakes = Meine Fehler
button-share-solve = Teilen
button-todays-puzzle = Tagesrätsel
button-to-step = Zum Rückblick
button-from-here = Ab hier spielen

refused-nothing-solved = Löse erst das Rätsel, dann kannst du es teilen.
refused-puzzle-is-gone = Dieses Rätsel ist vorbei. Mit `/rätsel` bekommst du ein neues.
refused-no-mistakes-due = Gerade gibt es nichts zu wiederholen. Ein verpasster Sieg erscheint hier am nächsten Tag.
refused-cannot-start-here = Ab dieser Stellung kann keine Partie beginnen.
