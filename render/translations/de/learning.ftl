help-title = ### Willkommen bei Purrnyard!
help-boop = 🐾 **Stups**, für zwei: Kätzchen stupsen sich über eine Decke. Drei Katzen in einer Reihe gewinnen.
help-farm = 🐮 **Muh-Oink-Mäh-Piep**, für zwei bis vier: Nimm die Karten, die zusammen deine Zahl ergeben.
help-commands =
    `/spielen` startet eine Partie, `/partie live` findet eine.
    `/rätsel` und `/rechnen` sind jeden Tag neu.
    `/bestenliste` und `/statistik` zeigen die Punkte.
    `/turnier` kürt den Champion des Servers.
    `/einstellungen` regelt Sprache und Erinnerungen.
help-commands-direct =
    `/spielen` startet eine Partie gegen den Computer.
    `/rätsel` und `/rechnen` sind jeden Tag neu.
    `/statistik` zeigt die Punkte.
    `/einstellungen` regelt Sprache und Erinnerungen.
rules-title = ## Welches Spiel?
lesson-page = Seite { $page } von { $pages }
lesson-ruling = ⚖️ heißt: unsere Regel, weil die Anleitung dazu nichts sagt

lesson-boop-place =
    ### 🐾 Setzen und stupsen
    Du hast acht Kätzchen. Bist du dran, setzt du eins auf ein freies Feld der Decke.
    Es **stupst** alle Nachbarn ein Feld von sich weg, auch deine und auch schräg. Wer vom Bett fällt, kommt zurück in den eigenen Korb.
    .alt = Vorher und nachher: Ein Kätzchen landet auf der Decke, stupst zwei Nachbarn ein Feld weiter und einen dritten vom Bett.
lesson-boop-block =
    ### 🐾 Wer sich nicht stupsen lässt
    Eine Figur bleibt, wo sie ist, wenn **direkt hinter ihr** eine andere sitzt. Und wer gestupst wird, stupst niemanden weiter.
    Ein **Kätzchen kann keine Katze stupsen**. Eine Katze stupst beide.
    .alt = Ein Kätzchen bewegt weder eine Katze noch zwei Figuren hintereinander. Eine Katze bewegt die andere Katze, aber nicht das Paar.
lesson-boop-graduate =
    ### 🐾 Kätzchen werden groß
    {"**"}Drei deiner Figuren in einer Reihe**, Kätzchen oder gemischt, werden groß: Sie verlassen das Bett und kommen als Katzen in deinen Korb. Eine Reihe geht quer, längs oder **schräg**. Von da an darfst du statt eines Kätzchens **eine Katze setzen**.
    Sind alle acht auf dem Bett, **muss** jemand groß werden: eine einzelne Figur oder eine Reihe. Pro Zug wird eine Gruppe groß. Gibt es mehrere, wählst du.
    .alt = Aus drei Kätzchen in einer Reihe werden drei Katzen im Korb.
lesson-boop-win =
    ### 🐾 Gewinnen
    Bring **drei Katzen** in eine Reihe: quer, längs oder schräg. Oder bring **acht Katzen** aufs Bett.
    Im kurzen Spiel „Nur Kätzchen“ gibt es keine Katzen: Drei Kätzchen in einer Reihe oder alle acht auf dem Bett gewinnen.
    .alt = Zwei Wege zum Sieg: drei Katzen in einer Reihe und acht Katzen auf dem Bett.
lesson-boop-rare =
    ### 🐾 Ab und zu
    ⚖️ Wirst du in eine Reihe gestupst, zählt sie erst nach deinem nächsten Zug, wenn sie dann noch steht.
    ⚖️ Unentschieden ist es, wenn dieselbe Stellung dreimal vorkommt oder 400 Figuren gesetzt wurden.

lesson-farm-cards =
    ### 🐮 Die Karten
    Schweine, Hühner und Schafe zählen 1 bis 10, die einzige Kuh zählt 7. Alle bekommen drei Karten, vier liegen offen auf der **Wiese**. Hat niemand mehr Karten, gibt es für alle drei neue.
    ⚖️ Es spielen zwei bis vier. Es gibt 40 Karten, vier von jeder Zahl und 13 in jeder Herde. In jeder Runde fängt reihum jemand anderes an.
    .alt = Schweine, Hühner und Schafe von 1 bis 10, je 13 Karten, und eine Kuh mit der 7.
lesson-farm-capture =
    ### 🐮 Karten nehmen
    Spiel eine Karte und **nimm Karten von der Wiese, die zusammen ihre Zahl ergeben**: Eine 7 nimmt eine 7 oder 3 + 4 oder 1 + 2 + 4. Sie kommen mit deiner Karte auf deinen Stapel.
    Nur wenn keine deiner Karten etwas nehmen kann, **legst** du eine auf die Wiese.
    .alt = Schwein 8 nimmt Huhn 3 und Schaf 5.
lesson-farm-sweep =
    ### 🐮 Muh-Oink-Mäh-Piep!
    Machst du die Wiese leer, ist das ein **Abräumer** und bringt sofort einen Punkt. Am echten Tisch rufst du „Muh-Oink-Mäh-Piep!“
    ⚖️ Hier gilt schon dein Zug als Ruf.
    ⚖️ Sind alle Karten gespielt, bekommt den Rest, wer zuletzt welche genommen hat. Das ist kein Abräumer.
    .alt = Kuh 7 nimmt 1, 2 und 4. Die Wiese ist leer, und es gibt einen Punkt.
lesson-farm-score =
    ### 🐮 Punkte zählen
    Nach jeder Runde gibt es je einen Punkt für die **meisten Schweine, die meisten Hühner, die meisten Schafe, die Kuh** und die **meisten Karten**.
    Wer dann vorn liegt und mindestens 11 Punkte hat, gewinnt. Ihr könnt auch ein anderes Ziel wählen.
    ⚖️ Bei Gleichstand bekommt niemand den Punkt. Liegen mehrere vorn, spielen alle noch eine Runde.
    .alt = Ein Punktezettel. Eine Seite punktet mit Schweinen, Schafen und der Kuh, die andere mit Hühnern und einem Abräumer. Karten haben beide gleich viele, dafür gibt es nichts.
lesson-farm-rare =
    ### 🐮 So geht es auch
    Mit **Scopa-Regeln** darfst du jede Karte spielen. Aber wenn sie etwas nehmen kann, musst du es nehmen.
    Eine gleiche Zahl geht vor einer Summe, und die letzte Karte der Runde bringt keinen Abräumer.
