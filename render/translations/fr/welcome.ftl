## The first post on a server, and setting up

welcome-thanks = Merci pour l’invitation ! Jouez entre vous ou contre l’ordi, ici ou avec `/jouer`.
welcome-picture = Des chats et des chatons sur une couette à la ferme, entourés d’une vache, d’un cochon, d’un mouton et d’une poule.
button-setup = Configurer
setup-title = ### Configuration
setup-language = Langue des messages publics
setup-saved = Chaque choix est enregistré aussitôt. Il y en a d’autres dans `/admin paramètres`.
button-setup-check = Vérifier ce salon
refused-setup-is-for-moderators = La configuration revient aux modérateurs, avec la permission **Gérer le serveur**. Inutile de les attendre : **Jouer** et **Apprendre** marchent déjà !

## The playground

playground-topic = Le vrai bot, dans un Discord simulé. Essaie #{ $farm } et #{ $puzzle }, ou change de joueur en haut.
