## Learning by doing. A step's task is one sentence of at most 15 words.

course-title = ### 🎓 Apprends un jeu en six coups
course-offer = 🎓 Tu débutes ? Apprends un jeu en six coups.
course-step = Étape { $step } sur { $steps }
course-wrong = ❌ Pas tout à fait. Regarde ce qui s’est passé, et réessaie.
course-over = 🎓 Place à une vraie partie !
button-learn = Apprendre
button-try-it = À toi d’essayer
button-next-step = Suivant

## boop

step-boop-place = Touche un bouton ci-dessous pour poser ton chaton roux sur cette case.
    .done = Un tour, c’est ça : une pièce sur une case vide.
step-boop-push = Pose-toi à côté du chaton gris pour le pousser hors du lit.
    .done = Boop ! Tous les voisins reculent d’une case, même les tiens.
step-boop-block = Deux à la file tiennent bon : pose-toi à côté sans les faire bouger.
    .done = Une pièce ne bouge pas s’il y en a une autre juste derrière.
step-boop-graduate = Aligne trois chatons roux.
    .done = Ils grandissent ! Trois chats attendent dans ton panier.
step-boop-weight = Le chat gris est trop lourd pour un chaton : touche « Chat » et pousse-le.
    .done = Un chat pousse les chats comme les chatons.
step-boop-win = Aligne trois chats roux pour gagner.
    .done = Gagné ! La ligne peut être horizontale, verticale ou en diagonale.
step-boop-waiting = Tes chatons ont été poussés en ligne : poses-en un autre sans casser la ligne.
    .done = La ligne tient encore après ton coup, alors les chatons grandissent.

## farm

step-farm-equal = Prends dans le pré une carte de même valeur qu’une des tiennes.
    .done = Le 5 prend le 5, et les deux vont sur ton tas.
step-farm-sum = Prends deux cartes qui, ensemble, valent une des tiennes.
    .done = 3 + 5 = 8. Une somme rapporte plus de cartes.
step-farm-leave = Rien à prendre : pose une carte, mais garde ta vache.
    .done = Tu poses une carte seulement si tu ne peux rien prendre.
step-farm-sweep = Prends toutes les cartes du pré d’un seul coup.
    .done = Tout est raflé ! Vider le pré donne aussitôt un point.
step-farm-cow = La vache vaut un point, alors prends-la.
    .done = Elle te donnera son point à la fin de la manche.
step-farm-herd = Avoir le plus de cochons donne un point : prends-en le plus possible.
    .done = Même chose pour les poules, les moutons et le nombre de cartes.
step-farm-scopa = À la Scopa, prendre n’est pas obligatoire : pose la carte qui ne prend rien.
    .done = Seule la carte jouée doit prendre si elle le peut.

## Puzzles for children

puzzle-what-wins = Tu gagnes avec trois chatons alignés, ou les huit sur le lit.
