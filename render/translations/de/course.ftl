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
step-boop-weight = Für Kätzchen ist die graue Katze zu schwer: Tippe „Katze“ und stups sie.
    .done = Eine Katze stupst Katzen und Kätzchen.
step-boop-win = Bilde eine Reihe aus drei orangen Katzen und gewinne.
    .done = Gewonnen! Eine Reihe geht quer, längs oder schräg.
step-boop-waiting = Du wurdest in eine Reihe gestupst: Setze ein Kätzchen, ohne sie zu zerstören.
    .done = Die Reihe stand nach deinem Zug noch, also wird sie groß.

## farm

step-farm-equal = Nimm von der Wiese eine Karte mit derselben Zahl wie eine von deinen.
    .done = 5 nimmt 5, und beide kommen auf deinen Stapel.
step-farm-sum = Nimm zwei Karten, die zusammen eine deiner Zahlen ergeben.
    .done = 3 + 5 = 8. Eine Summe bringt dir mehr Karten.
step-farm-leave = Nichts passt, also leg eine Karte auf die Wiese, aber behalte die Kuh.
    .done = Du legst nur dann eine Karte hin, wenn du nichts nehmen kannst.
step-farm-sweep = Nimm alle Karten der Wiese auf einmal.
    .done = Abgeräumt! Eine leere Wiese gibt sofort einen Punkt.
step-farm-cow = Die Kuh ist einen Punkt wert, also nimm sie.
    .done = Am Ende der Runde punktet sie für dich.
step-farm-herd = Die meisten Schweine geben einen Punkt, also nimm möglichst viele.
    .done = Auch die meisten Hühner, Schafe und Karten geben je einen Punkt.
step-farm-scopa = Nach Scopa-Regeln: Leg eine Karte hin, obwohl die anderen nehmen könnten.
    .done = Nur die gespielte Karte muss nehmen, wenn sie kann.

## Puzzles for children

puzzle-what-wins = Es gewinnen drei deiner Kätzchen in einer Reihe oder alle acht auf dem Bett.
