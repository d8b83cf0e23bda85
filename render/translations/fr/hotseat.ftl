## Several people on one phone

hotseat = { $players ->
    [2] 📱 À deux ici
    [3] 📱 À trois ici
   *[4] 📱 À quatre ici
}
hotseat-about = Chacun son tour sur ce téléphone, sans chrono ni classement.
hotseat-terms = 📱 sur un seul téléphone
hotseat-taken-back = ↩️ Le dernier coup a été repris.
hotseat-resign = Qui abandonne ? La partie s’arrête là.

side = Joueur { $number }
side-boop-1 = Roux
side-boop-2 = Gris
side-farm-1 = Carotte
side-farm-2 = Tomate
side-farm-3 = Maïs
side-farm-4 = Brocoli
