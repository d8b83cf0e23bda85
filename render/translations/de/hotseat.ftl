## Several people on one phone

hotseat = { $players ->
    [2] 📱 Zu zweit hier
    [3] 📱 Zu dritt hier
   *[4] 📱 Zu viert hier
}
hotseat-about = Ihr spielt abwechselnd an diesem Handy, ohne Uhr und ohne Wertung.
hotseat-terms = 📱 an einem Handy
hotseat-taken-back = ↩️ Der letzte Zug ist zurückgenommen.
hotseat-resign = Wer gibt auf? Damit endet die Partie.

side = Person { $number }
side-boop-1 = Orange
side-boop-2 = Grau
side-farm-1 = Karotte
side-farm-2 = Tomate
side-farm-3 = Mais
side-farm-4 = Brokkoli
