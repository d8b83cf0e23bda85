command-sums = calculs
    .about = Cinq calculs par jour, avec les cartes de la ferme

## A sum, here and in arithmetic mode

sums-praise =
    .n0 = Bravo !
    .n1 = C’est juste !
    .n2 = Bien calculé !
    .n3 = Tu as trouvé !
    .n4 = Génial !
    .n5 = Youpi !
sums-not-quite = Pas tout à fait : { $count ->
    [one] cette carte vaut { $total }
   *[other] { $sum }, ça fait { $total }
}, mais { $animal ->
    [pig] ton cochon
    [hen] ta poule
    [sheep] ton mouton
   *[cow] ta vache
} vaut { $value }.
sums-again = Essaie encore !
button-more-help = Plus d’aide

## Arithmetic mode

# It is the same on every turn, or it would tell whether there is something to take.
refused-wrong-sum = { sums-not-quite } Essaie une autre addition, ou pose une carte si rien ne tombe juste.
refused-nothing-ticked = Touche d’abord les cartes du pré que tu veux prendre.
sums-hint-card = 💡 Regarde ta carte { $card }. Peut-elle prendre quelque chose ?
sums-praise-equal = 🌟 **Bien vu !** Ta carte { $card } a trouvé sa jumelle.
sums-shout = Meuh-Groin-Bê-Piou !
sums-shouted = 📣 { $player } : **{ sums-shout }**
refused-already-shouted = Tout le monde a entendu ! 📣
refused-nothing-to-shout = On ne crie que pour sa propre rafle.

## /sums

sums-add = **Additionne-les.** Touche la réponse.
sums-sweep = **Trouve la rafle !** Quelle carte les prend toutes ?
sums-find = **Touche des cartes qui font { $count ->
    [one] { $card }.** Puis touche ta carte.
   *[other] autant qu’une des tiennes.** Puis touche la tienne.
}
sums-ask =
    .missing = **Quelle carte manque ?**
    .ten = **Complète à dix !**
    .more = { $larger }, c’est **combien de plus** que { $smaller } ?
    .ways = **Trouve toutes les façons** de faire { $card }.
    .most = **Prends le plus de cartes** possible.
sums-tried =
    .early = 👆 Touche d’abord les cartes à additionner. Puis la tienne.
    .fewer = 🌱 Le compte est bon ! Mais tu peux prendre plus de cartes.
    .found = ✅ Oui ! Trouve une autre façon.
    .known = ✅ Tu l’as déjà. Trouve une autre façon.
sums-makes = Pas tout à fait : { $sum } font { $total }.
sums-more-by = { $larger }, c’est { $by } de plus que { $smaller }.
sums-hint-up = 💡 Compte de { $start } jusqu’à { $goal }.
sums-hint-ten = 💡 Fais d’abord dix : { $sum }. Que reste-t-il ?
sums-hint-start = 💡 Commence par { $card }.
sums-hint-count = 💡 Compte : { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Tu as fini les cinq calculs du jour !**
    .late = 🏅 **Tu as fini les cinq calculs d’hier !** Place à ceux d’aujourd’hui.
sums-new-animal = 🎁 **Un nouvel animal dans ta ferme !**
sums-duckling = 🦆 **C’est acquis ! Un caneton rejoint ta ferme.**
sums-next-animal = Jours de calcul avant le prochain animal : { $count }
button-my-farm = Ma ferme
alt-farmyard = Ta ferme. Animaux : { $count }.
sums-shared = 🧮 { $player } a fait les cinq calculs du jour !
button-next-sum = Suivant
button-more-sums = Autres calculs
button-share-sums = Partager
button-try-sums = À moi !
button-my-sums = Mes calculs
refused-sums-not-done = Finis d’abord les cinq calculs du jour dans `/calculs`.
refused-no-sums-yet = Tu n’as encore fait aucun calcul. Essaie `/calculs` !

## /stats

sums-chart = 🧮 **Calculs justes du premier coup**
sums-week = Semaine { $week } : { $right } sur { $asked }
sums-chart-key = Une barre par semaine. Une étoile : tout est juste !
alt-accuracy = Un graphique des calculs justes du premier coup. { $weeks }.
sums-kind =
    .add = Additionner
    .missing = La carte manquante
    .find = Trouver une somme
    .ten = Compléments à dix
    .more = Combien de plus
    .twenty = Sommes jusqu’à 20
    .ways = Décomposer un nombre
    .most = La plus grosse prise
sums-standing =
    .secure = ✅ **Acquis**
    .practising = 🌱 **En cours**
    .help = 🤝 **Besoin d’aide**

## Learners

button-learners = Profils
learners-title = ### Profils
learners-about = Chacun a ses calculs, sa série, ses énigmes pour enfants et son niveau contre l’ordi.
learners-current = Qui joue : { $animal }
learners-add = Ajouter un profil :
menu-remove-learner = Supprimer…
learner =
    .pig = Cochon
    .hen = Poule
    .sheep = Mouton
    .cow = Vache
ask-remove-learner = Supprimer ce profil ? Ses calculs, sa ferme, sa série et ses niveaux seront effacés pour de bon.
    .confirm = Supprimer
    .keep = Garder
refused-learner-is-gone = Ce profil a été supprimé. `/calculs` ouvre les calculs du profil actuel.
refused-last-learner = Le seul profil ne peut pas être supprimé.
