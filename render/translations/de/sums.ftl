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
refused-nothing-ticked = Tippe zuerst auf die Karten der Wiese, die du nehmen willst.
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
sums-ask =
    .missing = **Welche Karte fehlt?**
    .ten = **Ergänze bis zur Zehn!**
    .more = **Um wie viel** ist { $larger } größer als { $smaller }?
    .ways = **Finde alle Wege**, { $card } zu bilden.
    .most = **Nimm so viele Karten** wie möglich.
sums-tried =
    .early = 👆 Tippe zuerst auf die Karten zum Zusammenrechnen. Dann auf deine.
    .fewer = 🌱 Das stimmt! Aber du kannst noch mehr Karten nehmen.
    .found = ✅ Ja! Finde noch einen Weg.
    .known = ✅ Den hast du schon. Finde einen anderen Weg.
sums-makes = Nicht ganz: { $sum } ergibt { $total }.
sums-more-by = { $larger } ist um { $by } größer als { $smaller }.
sums-hint-up = 💡 Zähl von { $start } weiter bis { $goal }.
sums-hint-ten = 💡 Erst bis zur Zehn: { $sum }. Was bleibt übrig?
sums-hint-start = 💡 Fang mit { $card } an.
sums-hint-count = 💡 Zähl nach: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Alle fünf für heute geschafft!**
    .late = 🏅 **Alle fünf von gestern geschafft!** Jetzt kommen die von heute.
sums-new-animal = 🎁 **Ein neues Tier auf deinem Hof!**
sums-duckling = 🦆 **Das sitzt! Ein Entchen zieht bei dir ein.**
sums-next-animal = Rechentage bis zum nächsten Tier: { $count }
button-my-farm = Mein Hof
alt-farmyard = Dein Hof. Tiere: { $count }.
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
sums-kind =
    .add = Zusammenrechnen
    .missing = Die fehlende Karte
    .find = Summen finden
    .ten = Bis zur Zehn ergänzen
    .more = Wie viel mehr
    .twenty = Rechnen bis 20
    .ways = Zahlen zerlegen
    .most = Die meisten Karten
sums-standing =
    .secure = ✅ **Sitzt**
    .practising = 🌱 **Wird geübt**
    .help = 🤝 **Braucht Hilfe**

## Learners

button-learners = Lernprofile
learners-title = ### Lernprofile
learners-about = Jedes Profil hat eigene Aufgaben, Kinderrätsel, eine Serie und ein Level gegen den Computer.
learners-current = Jetzt spielt: { $animal }
learners-add = Profil hinzufügen:
menu-remove-learner = Profil entfernen…
learner =
    .pig = Schwein
    .hen = Huhn
    .sheep = Schaf
    .cow = Kuh
ask-remove-learner = Dieses Profil entfernen? Aufgaben, Hof, Serie und Level werden endgültig gelöscht.
    .confirm = Entfernen
    .keep = Behalten
refused-learner-is-gone = Dieses Profil wurde entfernt. Öffne `/rechnen` noch einmal.
refused-last-learner = Das einzige Profil lässt sich nicht entfernen.
