## Learning by doing. A step's task is one sentence of at most 15 words.

course-title = ### 🎓 Lerne ein Spiel in sechs Zügen
course-offer = 🎓 Neu hier? Lerne ein Spiel in sechs Zügen.
course-step = Schritt { $step } von { $steps }
course-wrong = ❌ Noch nicht ganz. Schau, was passiert ist, und versuch es noch mal.
course-over = 🎓 Jetzt kann die erste Partie kommen!
button-learn = Lernen
button-try-it = Ausprobieren
button-next-step = Weiter

## boop

step-boop-place = Tippe unten auf ein Feld, um dein oranges Kätzchen dorthin zu setzen.
    .done = Das ist ein Zug: eine Figur auf ein freies Feld.
step-boop-push = Lande neben dem grauen Kätzchen und stups es vom Bett.
    .done = Stups! Alle Nachbarn rutschen ein Feld weg, auch deine.
step-boop-block = Zwei hintereinander halten stand: Lande so daneben, dass keins wegrutscht.
    .done = Wer eine Figur direkt hinter sich hat, lässt sich nicht stupsen.
step-boop-graduate = Bilde eine Reihe aus drei orangen Kätzchen.
    .done = Sie werden groß! In deinem Korb warten jetzt drei Katzen.
step-boop-weight = Für Kätzchen ist die graue Katze zu schwer: Tippe auf „Katze“ und stups sie.
    .done = Eine Katze stupst Katzen und Kätzchen.
step-boop-win = Bilde eine Reihe aus drei orangen Katzen und gewinne.
    .done = Gewonnen! Eine Reihe geht quer, längs oder schräg.
step-boop-waiting = Deine Kätzchen wurden in eine Reihe gestupst: Setze eins, ohne die Reihe zu zerstören.
    .done = Die Reihe steht nach deinem Zug noch, also werden die drei groß.

## farm

step-farm-equal = Nimm eine Karte von der Wiese, deren Zahl du auch hast.
    .done = 5 nimmt 5, und beide kommen auf deinen Stapel.
step-farm-sum = Nimm zwei Karten, die zusammen eine deiner Zahlen ergeben.
    .done = 3 + 5 = 8. Eine Summe bringt dir mehr Karten.
step-farm-leave = Nichts passt, also leg eine Karte ab, aber behalte die Kuh.
    .done = Du legst nur dann eine Karte ab, wenn du nichts nehmen kannst.
step-farm-sweep = Nimm alle Karten der Wiese auf einmal.
    .done = Abgeräumt! Eine leere Wiese gibt sofort einen Punkt.
step-farm-cow = Die Kuh ist einen Punkt wert, also nimm sie.
    .done = Am Ende der Runde punktet sie für dich.
step-farm-herd = Die meisten Schweine geben einen Punkt, also nimm möglichst viele.
    .done = Auch die meisten Hühner, Schafe und Karten geben je einen Punkt.
step-farm-scopa = Bei Scopa musst du nicht nehmen: Leg die Karte ab, die nichts nimmt.
    .done = Nur die gespielte Karte muss nehmen, wenn sie kann.

## Puzzles for children

puzzle-what-wins = Du gewinnst mit drei Kätzchen in einer Reihe oder allen acht auf dem Bett.
