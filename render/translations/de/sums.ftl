command-sums = rechnen
    .about = Fünf Aufgaben am Tag, mit den Karten vom Bauernhof

## A sum, here and in arithmetic mode

sums-praise =
    .n0 = Gut gemacht!
    .n1 = Genau richtig!
    .n2 = Toll gerechnet!
    .n3 = Geschafft!
    .n4 = Spitze!
    .n5 = Hurra!
sums-not-quite = Nicht ganz: { $count ->
    [one] Diese Karte zählt { $total }
   *[other] { $sum } ergibt { $total }
}, aber { $animal ->
    [pig] dein Schwein
    [hen] dein Huhn
    [sheep] dein Schaf
   *[cow] deine Kuh
} zählt { $value }.
sums-again = Versuch es noch mal!
button-more-help = Mehr Hilfe

## Arithmetic mode

# It is the same on every turn, or it would tell whether there is something to take.
refused-wrong-sum = { sums-not-quite } Probier andere Karten, oder leg eine ab, wenn nichts passt.
menu-sum = { $card } nimmt…
sums-hint-card = 💡 Schau dir deine Karte { $card } an. Kann sie etwas nehmen?
sums-praise-equal = 🌟 **Gut gesehen!** Deine Karte { $card } hat ihren Zwilling gefunden.
sums-shout = Muh-Oink-Mäh-Piep!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = Alle haben dich gehört! 📣
refused-nothing-to-shout = Rufen darfst du, wenn du selbst abgeräumt hast.

## /sums

sums-add = **Rechne zusammen.** Tippe auf das Ergebnis.
sums-sweep = **Räum die Wiese ab!** Welche Karte nimmt alle?
sums-find = **Tippe auf Karten, die zusammen { $count ->
    [one] { $card } ergeben.** Dann auf deine Karte.
   *[other] eine von deinen ergeben.** Dann auf deine Karte.
}
sums-hint-start = 💡 Fang mit { $card } an.
sums-hint-count = 💡 Zähl nach: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Alle fünf für heute geschafft!**
    .late = 🏅 **Alle fünf von gestern geschafft!** Jetzt kommen die von heute.
sums-shared = 🧮 { $player } hat die fünf Aufgaben des Tages gelöst!
button-next-sum = Weiter
button-more-sums = Mehr Aufgaben
button-share-sums = Teilen
button-try-sums = Jetzt ich
button-my-sums = Meine Aufgaben
refused-sums-not-done = Löse erst die fünf Aufgaben in `/rechnen`.
refused-no-sums-yet = Du hast noch nichts gerechnet. Probier mal `/rechnen`!

## /stats

sums-chart = 🧮 **Auf Anhieb richtig**
sums-week = Woche { $week }: { $right } von { $asked }
sums-chart-key = Ein Balken ist eine Woche. Ein Stern: alles richtig!
alt-accuracy = Ein Diagramm der auf Anhieb gelösten Aufgaben. { $weeks }.
