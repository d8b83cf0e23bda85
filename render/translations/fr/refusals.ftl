## Starting

refused-challenged-bot = Un bot ne peut pas relever un défi. Pour jouer contre moi, choisis `ordi`.
refused-pick-somebody-else = Choisis quelqu’un d’autre : un bot ne peut pas relever ton défi. `/jouer` propose aussi l’ordi.
refused-challenged-stranger = { $player } n’est pas sur ce serveur.
refused-challenged-unseeing = { $player } ne voit pas ce salon. Lance ton défi dans un salon que vous voyez tous les deux.
refused-board-is-private = Ici, Discord ne montre mes messages qu’à toi : personne ne pourrait jouer. Les modérateurs du serveur peuvent autoriser **Utiliser des applications externes**, ou tu peux jouer en MP.
refused-opponent-and-computer = Choisis `adversaire` ou `ordi`, pas les deux.
refused-direct-needs-computer = Ici, il n’y a que toi et moi. `/jouer` lance une partie contre l’ordi.
refused-channel-is-busy = Il y a déjà une partie dans ce salon.
refused-not-in-this-channel = Sur ce serveur, on lance les parties dans { $channels }.
refused-no-threads-here = Je ne peux pas créer de fil ici. Essaie un autre salon.
refused-threads-limited = Discord n’accepte plus de nouveaux fils pour l’instant. Réessaie dans { $wait }, ou dans un salon sans partie.
refused-threads-full = Ce serveur a déjà tous les fils ouverts que Discord autorise. Réessaie plus tard, ou dans un salon sans partie.
refused-uploads-limited = Discord n’accepte pas d’images sur ce serveur pour l’instant. Réessaie plus tard.
refused-needs-bot-user = Il faut pour cela le bot lui-même, et ce serveur n’a que ses commandes. Un modérateur peut [ajouter le bot](<{ $link }>). Les parties et les scores seront conservés.
refused-needs-permission = Pour ça, il me faut { $permissions } ici. Demande à un modérateur.
refused-too-many-games = Tu as déjà { $limit } parties en cours. Finis-en une d’abord. `/partie liste` les affiche, là où mes commandes sont disponibles.
refused-seats-are-held = Les places de cette table sont réservées aux invités.
refused-already-seated = Tu as déjà une place. La partie commence quand la table est complète.
refused-not-seated = Tu n’as pas de place à cette table.
refused-too-few-players = Il faut être au moins deux. Attends quelqu’un, ou ajoute un ordi.
refused-no-more-seats = On ne peut plus ajouter de place à cette table.
refused-no-computer = L’ordi ne connaît pas ce jeu.
refused-host-only = C’est à l’hôte 👑 de faire ça.
refused-already-begun = Cette partie a déjà commencé.

## At the table

refused-no-game-here = Il n’y a pas de partie dans ce salon. Lances-en une avec `/jouer`.
refused-other-game-here = Dans ce salon, on joue à { $game }
refused-no-such-game = Cette partie n’existe pas dans les salons que tu vois ici.
refused-not-begun = La partie n’a pas encore commencé : on attend des joueurs.
refused-game-is-over = Cette partie est finie.
refused-not-your-game = Tu ne joues pas dans cette partie.
refused-game-is-elsewhere = Ta partie n’est pas dans ce salon. Elle est ici : { $link }.
refused-you-left = Tu as quitté cette partie, et un ordi joue à ta place.
refused-not-your-turn = Ce n’est pas ton tour : c’est à { $mover } de jouer.
refused-stale = La partie a avancé entre-temps, alors ça n’a rien changé. Regarde où elle en est.
refused-already-offered = Tu as déjà demandé. Attends la réponse.
refused-no-offer = Cette proposition ne tient plus.
refused-answer-first = Réponds d’abord à la question sur le plateau.
refused-own-offer = C’est ta proposition : c’est à ton adversaire de l’accepter.
refused-nothing-to-undo = Tu n’as pas encore de coup à reprendre.
refused-computer-plays-on = L’ordi préfère continuer.
refused-no-draw-with-cards = Pas de match nul dans ce jeu : on continue jusqu’à ce que quelqu’un soit en tête.
refused-no-undo-with-cards = On ne reprend pas une carte que les autres ont vue.
refused-no-hints-when-rated = Les indices, c’est pour les parties amicales et contre l’ordi.
refused-claim-own-turn = C’est à toi de jouer.
refused-claim-computer = L’ordi va jouer.
refused-claim-in-blitz = Avec un chrono, rien à réclamer : il arrête la partie tout seul.
refused-claim-too-soon = Encore un peu de patience : tu pourras réclamer dans { $wait }.

## boop

refused-unreadable-cell = Je ne comprends pas cette case. Écris une lettre de a à f et un chiffre de 1 à 6, comme `c3`.
refused-unreadable-group = Je ne comprends pas ces cases. Écris par exemple `a1 b2 c3`.
refused-cell-is-occupied = Quelqu’un dort déjà en { $cell }. Choisis une case vide.
refused-no-cat-in-pool = Tu n’as pas de chat dans ton panier.
refused-no-kitten-in-pool = Tu n’as pas de chaton dans ton panier. Pose un chat.
refused-choose-a-group-first = Choisis d’abord qui grandit, avec un bouton ou avec `/boop grandir`.
refused-nothing-to-graduate = Il n’y a pas de groupe à choisir. Pose une pièce.
refused-not-a-group = Ces pièces ne peuvent pas grandir. Tu as le choix : { $groups }.

## farm

refused-unreadable-card = Je ne comprends pas cette carte. Écris par exemple `poule 7`, `🐔7` ou juste `7`.
refused-unreadable-capture = Je ne comprends pas ces cartes. Écris par exemple `3+4` ou `cochon 3, poule 4`.
refused-ambiguous-move = Plusieurs coups correspondent. Lequel veux-tu jouer ?
refused-card-not-in-hand = Tu n’as pas de { $card } en main.
refused-card-not-on-meadow = Il n’y a pas de { $card } dans le pré, ou pas autant.
refused-equal-card-first = À la Scopa, une carte égale passe avant une addition, et il y en a une dans le pré pour ta carte { $card }.
refused-card-must-capture = Regarde bien : ta carte { $card } peut prendre quelque chose, alors tu ne peux pas la poser dans le pré.
refused-hand-must-capture = Regarde bien : une de tes cartes peut prendre quelque chose, alors tu ne peux pas encore en poser dans le pré.

## Afterwards

refused-no-finished-game = Aucune partie n’est encore finie dans ce salon. Donne un numéro de partie, pris dans `/partie historique`.
refused-not-over-yet = Cette partie n’est pas finie.
refused-never-began = Cette partie n’a jamais commencé.
refused-already-shared = Tu l’as déjà partagé.
refused-nothing-to-review = Cette partie n’a aucun coup à analyser.
refused-nothing-to-void = Cette partie n’a pas de résultat à annuler.
refused-versus-self = Pour un face-à-face, il faut deux personnes différentes.
refused-moderators-only = Il faut la permission **Gérer le serveur**.

## Limits and faults

refused-too-fast = Tu vas trop vite pour moi ! Attends quelques secondes.
refused-one-at-a-time = Je m’occupe encore de ta dernière demande.
refused-too-busy = Je ne sais plus où donner de la patte. Réessaie dans un instant.
refused-restarting = Je redémarre, alors ça n’a rien changé. Réessaie dans un instant : ta partie ne risque rien.
refused-unknown-button = Je ne connais pas ce bouton. Essaie ceux du dernier plateau.
refused-unknown-choice = Ce choix n’est pas dans la liste, alors rien n’a changé.
refused-unknown-command = Cette commande a changé. Relance Discord et réessaie.
sorry-storage = Je ne peux rien enregistrer pour l’instant : ce coup ou ce changement n’a pas été fait. Ta partie ne risque rien, et son chrono est arrêté. Réessaie bientôt.
sorry-unreadable = Pardon, je n’arrive pas à relire cette partie. Tu peux en lancer une autre dans son salon.
sorry-unexpected = Pardon, j’ai eu un souci. Ta partie ne risque rien : réessaie.
