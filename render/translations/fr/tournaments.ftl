## Commands

command-tournament = tournoi
    .about = Un tournoi qui organise les rencontres et tient son classement
command-tournament-start = lancer
    .about = Ouvrir les inscriptions à un tournoi dans ce salon
command-tournament-start-game = jeu
    .about = À quoi jouer
command-tournament-start-format = formule
    .about = Par défaut, selon le nombre d’inscrits
    .round-robin = Tous contre tous : une partie contre chacun, 3–10 joueurs
    .knockout = Élimination directe : si tu perds, tu sors, 3–128 joueurs
    .swiss = Système suisse : quelques rondes pour tous, 4–128 joueurs
command-tournament-start-pace = rythme
    .about = Le temps pour jouer un coup. Par défaut, rapide
    .casual = Tranquille : 15 minutes par coup
    .blitz = Blitz : 60 secondes par coup
    .daily = Au long cours, en ligue : 2 jours par coup
    .rapid = Rapide : 5 minutes chacun, +5 s par coup
command-tournament-start-starts = début
    .about = Un délai (20min) ou une heure (20:00, ven 19:30). Par défaut, quand tu touches Commencer
command-tournament-start-name = nom
    .about = Comment l’appeler
command-tournament-show = afficher
    .about = Ramener la fiche du tournoi en bas du salon
command-tournament-leave = quitter
    .about = Quitter le tournoi, et y abandonner ta partie
command-tournament-cancel = annuler
    .about = Annuler le tournoi de ce salon

## The card

tournament = Tournoi
tournament-league = Ligue
tournament-format = format
    .round-robin = tous contre tous
    .knockout = élimination directe
    .swiss = système suisse
tournament-rules = rules
    .open = Tout le monde joue à chaque ronde.
    .round-robin = Chacun rencontre tous les autres une fois.
    .knockout = Si tu gagnes, tu continues ; si tu perds, tu sors.
    .swiss = À chaque ronde, tu rencontres quelqu’un qui a à peu près ton score.
tournament-starts = Début : { $time }, { $countdown }.
    .by-hand = Ça démarre quand l’organisateur touche **Commencer**.
tournament-entrants = **Inscrits : { $count }**
tournament-sizes = { $fewest }–{ $most } joueurs
tournament-organiser = organisé par { $player }
tournament-round = Ronde { $round } sur { $rounds }
    .final = Finale
    .semi-finals = Demi-finales
    .quarter-finals = Quarts de finale
tournament-game = game
    .soon = bientôt
    .playing = en cours
    .replay = à rejouer
    .forfeit = forfait
    .bye = sans jouer
    .by-seed = tête de série
    .annulled = sans résultat
tournament-standings = **Classement**
tournament-legend = points (départage Sonneborn–Berger)
tournament-tiebreak = Égalité de points ; départage : { $tiebreak }
    .forfeits = moins de forfaits
    .berger = victoires sur des adversaires plus forts (Sonneborn–Berger)
    .mutual = confrontation directe
    .wins = plus de victoires
    .earlier-rules = les règles de l’époque
tournament-level = Égalité parfaite : la première place est partagée.
tournament-no-game = Pour une médaille, il faut avoir joué au moins une partie.
tournament-latecomer = C’est noté : tu joues dès la prochaine ronde.
tournament-withdrawn = abandon
tournament-button = button
    .mine = Ma partie
    .all = Tout le monde
    .games = Parties
    .go = Aller à la partie
tournament-alt = picture
    .podium = Des chats sur un podium, le premier avec une couronne et une coupe. Les noms sont en dessous.
    .bracket = Le tableau, où chaque joueur a son numéro de tête de série. Les rencontres sont listées en dessous.

## Notices

tournament-won = { $player } a gagné ! Bravo à tout le monde.
    .shared = { $players } se partagent la victoire ! Bravo à tout le monde.
tournament-corrected = Un modérateur a annulé un résultat, ce qui change le palmarès.
tournament-void = Cette partie compte pour { $tournament } et y sera annulée aussi.
    .winner = ⚠️ Cela change le palmarès de { $tournament }. Le trophée irait à { $players }, et je l’annoncerais dans le salon.
    .no-winner = ⚠️ { $tournament } n’aurait plus de vainqueur, et je l’annoncerais dans le salon.
tournament-no-winner = Le tournoi s’est terminé sans vainqueur.
tournament-stalled = ⏸️ Je n’arrive pas à ouvrir les fils des parties. Je réessaie, et personne ne perd par forfait en attendant.
    .permissions = ⏸️ Pour ouvrir les prochaines parties, il me faut { $permissions } ici. On reprend dès qu’un modérateur arrange ça.
tournament-cancelled = cancelled
    .asked = Le tournoi est annulé.
    .too-few = Le tournoi est annulé : moins de trois inscrits.
    .never-started = Le tournoi est annulé : personne ne l’a démarré en une semaine.
    .no-threads = Le tournoi est annulé : je n’ai pas pu ouvrir ses parties.
tournament-left = Tu as quitté le tournoi.
tournament-trophies = 🏆 **Tournois gagnés : { $count }**
ask-tournament-leave = Quitter le tournoi ? Tu y abandonnes ta partie, et tu ne pourras pas revenir.
    .confirm = Quitter
    .keep = Rester

## Refusals

refused-tournament-organisers-only = C’est réservé à l’organisateur, ou à qui a **Gérer les événements** ou **Gérer le serveur**.
refused-tournament-needs-channel = Lance-le dans un salon textuel d’un serveur, où je peux créer un fil par partie.
refused-tournament-here = Il y a déjà un tournoi dans ce salon : `/tournoi afficher`. Change de salon, ou annule-le.
refused-tournament-none = Il n’y a pas de tournoi ici. Un organisateur peut en ouvrir un avec `/tournoi lancer`.
refused-tournament-joined = Tu es déjà sur la liste. Je te préviendrai à chaque partie.
refused-tournament-not-joined = Tu ne participes pas à ce tournoi.
refused-tournament-full = Ce tournoi est complet.
refused-tournament-begun = Ce tournoi a déjà commencé.
refused-tournament-over = Ce tournoi est fini.
refused-tournament-too-few = Il faut au moins { $count } joueurs.
