help-title = ### Bienvenue à Purrnyard !
help-boop = 🐾 **boop**, à deux : des chatons se poussent sur une couette. Aligne trois chats pour gagner.
help-farm = 🐮 **Meuh-Groin-Bê-Piou**, de deux à quatre : prends les cartes qui, ensemble, valent la tienne.
help-commands =
    `/jouer` lance une partie, et `/partie en-cours` en trouve une.
    `/énigme` et `/calculs` changent chaque jour.
    `/classement` et `/stats` comptent les points.
    `/tournoi` désigne le champion du serveur.
    `/préférences` règle ta langue et tes rappels.
help-commands-direct =
    `/jouer` lance une partie contre l’ordi.
    `/énigme` et `/calculs` changent chaque jour.
    `/stats` compte les points.
    `/préférences` règle ta langue et tes rappels.
rules-title = ## Quel jeu ?
lesson-page = Page { $page } sur { $pages }
lesson-ruling = ⚖️ signale notre choix, là où les règles officielles ne disent rien

lesson-boop-place =
    ### 🐾 Pose, et boop !
    Tu as huit chatons. À ton tour, poses-en un sur une case vide de la couette.
    Boop ! Il **pousse** d’une case tous ses voisins, même les tiens, tout droit ou en diagonale. Une pièce qui tombe du lit retourne dans son panier.
    .alt = Avant et après : un chaton saute sur la couette, pousse deux voisins d’une case, et en fait tomber un troisième du lit.
lesson-boop-block =
    ### 🐾 Ce qui ne bouge pas
    Une pièce ne bouge pas s’il y en a une autre **juste derrière**, et une pièce poussée ne pousse personne.
    Un **chaton ne peut pas pousser un chat**. Un chat pousse les deux.
    .alt = Un chaton ne pousse ni un chat, ni deux pièces à la file. Un chat pousse l’autre chat, mais pas les deux pièces à la file.
lesson-boop-graduate =
    ### 🐾 Les chatons grandissent
    {"**"}Aligne trois de tes pièces**, chatons seuls ou avec des chats : elles grandissent ! Elles quittent le lit, et trois chats arrivent dans ton panier. La ligne peut être horizontale, verticale ou **en diagonale**. Tu peux ensuite **poser un chat** à la place d’un chaton.
    Si tes huit pièces sont sur le lit, tu **dois** en faire grandir une, au choix, ou une ligne. Un seul groupe grandit par tour ; s’il y en a plusieurs, tu choisis.
    .alt = Trois chatons alignés deviennent trois chats dans le panier.
lesson-boop-win =
    ### 🐾 Pour gagner
    Aligne **trois chats**, à l’horizontale, à la verticale ou en diagonale. Ou mets **huit chats** sur le lit.
    Dans la version courte, « chatons seulement », il n’y a pas de chats : on gagne avec trois chatons alignés, ou les huit sur le lit.
    .alt = Deux façons de gagner : trois chats alignés, ou huit chats sur le lit.
lesson-boop-rare =
    ### 🐾 Ça arrive parfois
    ⚖️ Si l’autre aligne tes pièces en les poussant, ta ligne ne compte qu’après ton prochain coup, si elle tient toujours.
    ⚖️ Il y a match nul quand on voit trois fois la même position, ou après 400 pièces posées.

lesson-farm-cards =
    ### 🐮 Les cartes
    Les cochons, les poules et les moutons valent de 1 à 10, et l’unique vache vaut 7. Chaque fermier reçoit trois cartes, et on en pose quatre dans le **pré**, face visible. Quand toutes les mains sont vides, on en redonne trois à chacun.
    ⚖️ On joue de deux à quatre. Il y a 40 cartes : quatre de chaque valeur, et 13 par troupeau. On commence les manches à tour de rôle.
    .alt = Des cochons, des poules et des moutons de 1 à 10, 13 de chaque, et une vache qui vaut 7.
lesson-farm-capture =
    ### 🐮 Prendre des cartes
    Joue une carte, et **prends dans le pré des cartes qui, ensemble, valent autant** : un 7 prend un 7, ou 3 + 4, ou 1 + 2 + 4. Elles vont sur ton tas, avec ta carte.
    Si aucune de tes cartes ne peut prendre, et seulement dans ce cas, **poses-en** une dans le pré.
    .alt = Le cochon 8 prend la poule 3 et le mouton 5.
lesson-farm-sweep =
    ### 🐮 Meuh-Groin-Bê-Piou !
    Si tu vides le pré, c’est une **rafle** : un point tout de suite ! Autour d’une vraie table, on crie « Meuh-Groin-Bê-Piou ! »
    ⚖️ Ici, pas besoin de crier : jouer le coup suffit.
    ⚖️ Quand il n’y a plus de cartes à jouer, la personne qui a fait la dernière prise ramasse le reste. Ce n’est pas une rafle.
    .alt = La vache 7 prend 1, 2 et 4 : le pré est vide, et ça fait un point.
lesson-farm-score =
    ### 🐮 Compter les points
    Après chaque manche, on marque un point pour **le plus de cochons, le plus de poules, le plus de moutons, la vache** et **le plus de cartes**.
    Ensuite, la personne en tête gagne si elle a au moins 11 points, ou le nombre choisi au départ.
    ⚖️ En cas d’égalité, personne ne marque le point. Si plusieurs sont en tête, tout le monde rejoue une manche.
    .alt = Une feuille de scores. Un fermier marque pour les cochons, les moutons et la vache, l’autre pour les poules et une rafle. Égalité aux cartes : pas de point.
lesson-farm-rare =
    ### 🐮 Une autre façon de jouer
    Avec les **règles de la Scopa**, tu joues la carte que tu veux, mais si elle peut prendre, elle doit prendre.
    Une carte égale passe avant une addition, et la dernière carte de la manche ne fait pas de rafle.
