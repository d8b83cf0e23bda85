command-puzzle = énigme
    .about = L’énigme boop du jour, et autant d’autres que tu veux

## Solving

puzzle-title = 🧩 Énigme { $number }
    .daily = 🧩 Énigme du jour, { $day }
    .game = 🧩 Une énigme tirée de la partie
    .own = 🧩 Une victoire que tu as manquée
puzzle-kittens = chatons seulement
puzzle-side =
    .orange = Tu joues les roux.
    .grey = Tu joues les gris.
puzzle-goal = **Gagne en { $count ->
    [one] un coup
    [many] { $count } de coups
   *[other] { $count } coups
}.**
puzzle-right = ✅ Oui ! **{ $count ->
    [one] Maintenant, gagne.
    [many] Maintenant, gagne en { $count } de coups.
   *[other] Maintenant, gagne en { $count } coups.
}**
puzzle-choose = Maintenant, choisis qui grandit.
puzzle-tap =
    .kitten = Touche une case pour poser un **chaton**.
    .cat = Touche une case pour poser un **chat**.
puzzle-replying = 🤖 L’ordi répond…
puzzle-wrong =
    .defended = ❌ Pas ce coup : tu ne peux plus gagner à temps.
    .losing = ❌ Pas ce coup : l’ordi gagne au prochain tour.
    .lost = ❌ Pas ce coup : l’ordi a gagné.
puzzle-hint = 💡 Pose un **{ $piece ->
    [cat] chat
   *[kitten] chaton
}** { $idea }
    .where = 💡 Pose un **{ $piece ->
        [cat] chat
       *[kitten] chaton
    }** quelque part dans le coin { $corner }.
    .any-group = 💡 Garde les pièces qu’il te faut pour gagner.
    .group = 💡 Fais grandir la pièce en **{ $cells }**.
    .move = 💡 Joue **{ $move }**.
puzzle-price = Après un indice, ta cote ne monte pas
    .move = Voir le coup fait baisser ta cote
puzzle-idea =
    .line = pour finir une ligne.
    .boop = pour pousser une de tes pièces dans une ligne.
    .keep = là où il ne casse pas ta ligne.
    .eight = pour que les huit restent sur le lit.
    .graduate = pour faire grandir quelqu’un.
    .threat = pour pouvoir gagner au coup suivant.
    .quiet = en douce : la menace viendra au coup suivant.
ask-solution = Voir la solution ? Cette énigme ne comptera plus pour ta série.
    .confirm = Voir la solution
    .keep = Chercher encore
puzzle-solution = Solution, { $step } sur { $steps } : { $move }

## Results

puzzle-solved = 🎉 **Trouvé !**
    .shown = 👀 Tu as vu la solution, alors ça ne compte pas.
puzzle-comes-back = Cette énigme reviendra dans une semaine.
puzzle-first-try = Du premier coup
puzzle-mistakes = { $count ->
    [one] { $count } erreur
    [many] { $count } d’erreurs
   *[other] { $count } erreurs
}
puzzle-hints = { $count ->
    [one] { $count } indice
    [many] { $count } d’indices
   *[other] { $count } indices
}
puzzle-rating = Cote aux énigmes : { $rating } ({ $change })
    .same = Ta cote aux énigmes reste à { $rating }
puzzle-shared = { $player } a trouvé comment gagner en { $count ->
    [one] un coup
    [many] { $count } de coups
   *[other] { $count } coups
} !
puzzle-stats = **{ $title }** · cote **{ $rating }** · résolues : **{ $solved }**
    .standard = 🧩 Énigmes
    .kittens = 🐣 Énigmes pour enfants

## Learning from a game

retry-goal = { $side } **Trouve mieux** que { $played }.
retry-judged =
    .expert = 🎉 **Oui !** C’est le coup de l’expert.
    .as-good = 🎉 **Oui !** Aussi bien que le coup de l’expert, { $better }.
    .as-played = ❌ C’est le coup joué dans la partie.
    .worse = ❌ Il y a un meilleur coup.
retry-solution = 💡 L’expert joue **{ $better }**.
record-position = Position de départ : `{ $position }`
note-playing-from-here = Tu joues déjà à partir de cette position : { $game }

## Buttons

button-try-again = Réessayer
button-show-move = Voir le coup
button-solution = Solution
button-see-reply = Voir la riposte
button-another = Une autre
button-more-puzzles = Autres énigmes
button-for-kids = Pour enfants
button-my-mistakes = Mes erreurs
button-share-solve = Partager
button-todays-puzzle = Énigme du jour
button-to-step = Revoir ce coup
button-from-here = Repartir d’ici

refused-nothing-solved = Résous d’abord l’énigme, et tu pourras la partager.
refused-puzzle-is-gone = Cette énigme est terminée. Ouvres-en une autre avec `/énigme`.
refused-no-mistakes-due = Aucune erreur à revoir pour l’instant. Une victoire manquée revient ici le lendemain.
refused-cannot-start-here = Une partie ne peut pas commencer dans cette position.
