## Leaderboards

board-title = ### 🏆 Classement { $by }, { $period }
by-points = par points
by-wins = par victoires
by-rating = par cote
by-level = par niveau
period-week = cette semaine
period-last-week = la semaine dernière
period-month = ce mois-ci
period-last-month = le mois dernier
period-year = cette année
period-all = depuis le début
against-people = Entre joueurs
against-computer = 🤖 { $level }
against-grades = Niveau réussi
board-empty = Personne pour l’instant. `/jouer` lance une partie.
board-points = { $count ->
    [one] **{ $count }** point
    [many] **{ $count }** de points
   *[other] **{ $count }** points
}
board-wins = { $count ->
    [one] **{ $count }** victoire
    [many] **{ $count }** de victoires
   *[other] **{ $count }** victoires
}
board-unrated = pas de cote
board-rating-now = Les cotes actuelles de ceux qui ont joué à ces dates
board-overview = Tous les jeux
board-page = Page { $page } sur { $pages }
board-legend = victoires–défaites–nuls
board-provisional = « ? » : cote provisoire, pendant les cinq premières parties
rating-provisional = « ? » : cote provisoire, qui se précise en jouant

## Statistics

stats-title = ### 📈 { $player }
stats-empty = Aucune partie ne compte pour l’instant.
stats-rating = Cote : **{ $rating }**
stats-streak-win = Série : { $count ->
    [one] { $count } victoire
    [many] { $count } de victoires 🔥
   *[other] { $count } victoires 🔥
}
stats-streak-loss = Série : { $count ->
    [one] { $count } défaite
    [many] { $count } de défaites
   *[other] { $count } défaites
}
stats-streak-draw = Série : { $count ->
    [one] { $count } match nul
    [many] { $count } de matchs nuls
   *[other] { $count } matchs nuls
}
stats-sweeps = 🧹 { $count ->
    [one] { $count } rafle
    [many] { $count } de rafles
   *[other] { $count } rafles
}
stats-cows = 🐮 { $count ->
    [one] { $count } vache
    [many] { $count } de vaches
   *[other] { $count } vaches
}
stats-versus = Contre { $rival } : **{ $record }**
alt-rating = La courbe de la cote, de { $first } à { $last }.
alt-grades = La courbe du niveau, de { $first } à { $last }.
grade = Niveau { $grade }
grade-best = record : { $grade }
grade-moved = Niveau { $before } → { $after }
grade-stays = Toujours au niveau { $grade }
grade-why =
    .left = Quitter une partie presque perdue compte comme une défaite.
    .elsewhere = Une autre de tes parties est presque perdue. Gagne-la pour remonter.
    .assisted = Une victoire avec un indice ou un coup repris ne fait pas monter de niveau.
    .lower = Cette partie a commencé à un niveau plus bas.
    .larger-table = À plus de deux, il faut parfois deux défaites pour descendre.
    .luck = Aux cartes, la chance joue : seules comptent les victoires contre 🤖 { $level }.

## Lists

list-title = ### Tes parties en cours
list-empty = Tu n’as aucune partie en cours. `/jouer` en lance une.
list-yours = ▶️ { $game } · **à toi**
list-theirs = ⏳ { $game } · tu attends
list-lobby = 🪑 { $game } · on s’installe
list-next = { $count ->
    [one] Une autre partie t’attend :
   *[other] D’autres parties t’attendent. La plus urgente :
}
live-title =
    .lobby = ### 🪑 On attend des joueurs
    .playing = ### 🎲 En cours
live-empty = Personne ne joue ici en ce moment.
live-more = Et { $count } de plus.
live-playing = en cours
live-seats = { $count ->
    [one] { $count } place libre
    [many] { $count } de places libres
   *[other] { $count } places libres
}
alert = 🔔 { $players }, il y a une place libre : { $game }
history-title = ### Tes parties ici
history-empty = Tu n’as encore fini aucune partie ici.
history-win = 🏆 victoire
history-loss = défaite
history-draw = match nul
history-shared = première place partagée
history-none = sans résultat
history-forfeit = forfait
    .won = 🏆 victoire par forfait
    .lost = défaite par forfait
history-void = résultat annulé
history-uncounted = *n’a pas compté*

## Replays and reviews

replay-title = **{ $game }** · coup { $move } sur { $moves }
replay-move = Coup { $move }
replay-hands = **Mains**
record-key-boop = K@c3 : un chaton en c3 · C@c3 : un chat · G@a1,b2,c3 : ces pièces grandissent
record-key-farm = P cochon, H poule, S mouton, C vache · H7xP3+H4 : poule 7 prend cochon 3 et poule 4 · H7 : carte posée
alt-replay = Une animation de { $game }, coup par coup.
review-progress = 🔍 L’expert analyse la partie : position { $done } sur { $total }.
review-title = ### 🔍 Analyse de { $game }
review-chart = Qui menait : en haut, c’est bon pour { $first } ; en bas, pour { $second }.
review-even = Aucun coup n’a fait basculer cette partie à lui seul.
    .own = Aucun de tes coups n’était une grosse erreur.
review-kind =
    .mistake = Tournant
    .missed = Occasion manquée
    .best = Meilleur coup
review-moment =
    {"**"}{ $number }. { $kind }**
    Coup { $move }, { $player } : { $played }
review-fell = Ses chances passent de { $before } % à { $after } %. Mieux : **{ $better }**
review-better = Mieux : **{ $better }**
review-as-expert = L’expert joue le même coup.
review-chances = Chances : { $before } % → { $after } %
review-why =
    .missed-win = On pouvait gagner en un coup.
    .missed-win-2 = On pouvait forcer la victoire en deux coups.
    .allowed-win = L’adversaire pouvait alors gagner en un coup : { $reply }.
    .allowed-win-2 = L’adversaire pouvait alors forcer la victoire en deux coups : { $reply }.
    .allowed-graduation = L’adversaire pouvait alors faire grandir trois pièces : { $reply }.
    .allowed-graduation-2 = L’adversaire pouvait alors faire grandir trois pièces en deux coups : { $reply }.
    .missed-graduation = On pouvait faire grandir trois pièces.
    .missed-graduation-2 = En deux coups, trois pièces auraient forcément grandi.
    .own-fall = Ce coup a fait tomber du lit une pièce de son propre camp.
    .allowed-fall = Une pièce pouvait alors être poussée hors du lit : { $reply }.
    .allowed-more-falls = Ce coup a mis trop de pièces en danger de tomber du lit : { $reply }.
    .missed-fall = On pouvait pousser une pièce adverse hors du lit.
    .missed-more-falls = On pouvait pousser plus de pièces adverses hors du lit.
    .missed-threat = On pouvait préparer une ligne de trois.
    .forced-win = Après ce coup, rien ne pouvait empêcher la victoire.
    .stopped-win = Ce coup a empêché l’adversaire de gagner tout de suite.
    .won = C’est le coup gagnant.
    .graduated = Ce coup a fait grandir trois pièces.
    .booped-off = Ce coup a poussé une pièce adverse hors du lit.
alt-advantage = La courbe des chances de chaque camp, coup par coup.
