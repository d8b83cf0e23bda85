## Names

language = Français
game-boop = 🐾 boop
    .name = boop
    .how-to-move = boop : joue avec `/boop poser`.
game-farm = 🐮 Meuh-Groin-Bê-Piou
    .name = Meuh-Groin-Bê-Piou
    .how-to-move = Meuh-Groin-Bê-Piou : joue avec `/ferme jouer`.
table-title = { $game } n° { $number }
computer = 🤖 { $level }
stand-in = { $name } (🤖 prend le relais)
forgotten-player = Une personne oubliée
level-easy = Facile
    .about = 🤖 Facile : pour débuter
level-medium = Moyen
    .about = 🤖 Moyen : gagne dès qu’il peut
level-hard = Difficile
    .about = 🤖 Difficile : voit loin
level-expert = Expert
    .about = 🤖 Expert : sans pitié
level-adaptive = Sur mesure
    .about = 🤖 Sur mesure : à ton niveau
rules-standard = Règles classiques
rules-kittens = Chatons seulement : alignes-en trois
rules-box = Règles de base
rules-scopa = Règles de la Scopa
pace-casual = tranquille
pace-blitz = blitz
pace-daily = au long cours
pace-rapid = rapide
terms-target = en { $target ->
    [one] { $target } point
    [many] { $target } de points
   *[other] { $target } points
}
terms-arithmetic = mode calcul
terms-unrated = amicale
terms-assisted = avec aide
minutes = { $count ->
    [one] { $count } minute
    [many] { $count } de minutes
   *[other] { $count } minutes
}
hours = { $count ->
    [one] { $count } heure
    [many] { $count } d’heures
   *[other] { $count } heures
}

## The lobby

lobby-about-boop = Pousse les chatons sur la couette, fais-les grandir, et aligne trois chats.
lobby-about-kittens = Pousse les chatons sur la couette, et aligne trois des tiens.
lobby-about-farm = Joue une carte, et prends celles du pré qui, ensemble, valent autant.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, tu viens jouer ?
lobby-free = 🪑 *Place libre*
lobby-expires = On commence dès que la table est complète. Sinon, elle ferme { $when }.
lobby-rematch = 🔁 Revanche ! Au suivant de commencer.
lobby-unready = ⏳ { $player }, touche **Je suis là**
lobby-forfeits = Le chrono démarre quand vous êtes là tous les deux. Les absents perdront par forfait { $when }.
lobby-awaits = Le chrono démarre quand tout le monde est là. Cette table ferme { $when }.
lobby-no-reminders = 🔕 Je ne peux pas envoyer de rappels ici : repasse de temps en temps.
first-question-boop = Qui a caressé un chat en dernier ?
first-question-farm = Qui a mangé le plus de légumes ?
first-answer =
    .lot = On tirera au sort qui commence.
    .me = C’est { $player } : à toi de commencer !
    .other = Pas { $player }, alors quelqu’un d’autre commence.
counts-for-nothing = Cette partie ne compte ni pour les points ni pour la cote.
counts-for-points = Cette partie rapporte des points, mais ne change pas la cote.
counts-capped =
    .all = Si { $player } gagne, ça ne comptera pas : trop de victoires aujourd’hui.
    .quick = Si { $player } gagne vite, ça ne comptera pas : trop de victoires éclair ces temps-ci.

## The game

first-boop = 🎲 Qui a caressé un chat en dernier ? Le hasard a choisi { $player }.
first-farm = 🎲 Qui a mangé le plus de légumes ? Le hasard a choisi { $player }.
first-rematch = 🔁 Revanche ! Cette fois, { $player } commence.
first-chosen = { $player } commence.
turn-move = **À toi,** { $player }
turn-kitten = **À toi,** { $player } · { button-kitten }
turn-cat = **À toi,** { $player } · { button-cat }
turn-choose = **À toi,** { $player } : choisis qui grandit
turn-yours = **À toi !** Choisis un coup.
turn-sums = **À toi !** Touche des cartes qui, ensemble, valent une des tiennes, puis la tienne.
turn-computer = { $player } réfléchit…
turn-waking = { $player } se réveille. La première fois, ça peut prendre une minute…
turn-ends = fin du chrono { $when }
turn-due = ⏳ fin du délai { $when }
turn-overdue = ⌛ en retard
offer-draw = 🤝 { $player } propose un match nul.
offer-undo = ↩️ { $player } demande à reprendre { $count ->
    [one] un coup
   *[other] ces coups
} : { $moves }.
news-draw =
    .declined = 🤝 { $player } a refusé le match nul.
    .withdrawn = 🤝 { $player } ne propose plus de match nul.
    .played-on = 🤝 { $player } a continué : pas de match nul.
news-undo =
    .accepted = ↩️ { $player } a accepté : le coup est repris.
    .declined = ↩️ { $player } a refusé : le coup n’est pas repris.
    .withdrawn = ↩️ { $player } ne demande plus à reprendre son coup.
    .played-on = ↩️ { $player } a continué : aucun coup n’est repris.
news-stand-in = Un ordi prend le relais.
reminder =
    .turn = ⏰ { $player }, c’est à toi dans { $game }.
    .challenge = ✉️ { $player }, { $other } te défie à { $game }.
    .rematch = 🔁 { $player }, { $other } te propose une revanche : { $game }.
    .ready = 🏁 { $player }, ta partie de tournoi t’attend. Touche **Je suis là** dans { $game }.
    .start = 🎲 { $player }, c’est parti pour { $game }. { $other } commence.
    .draw = 🤝 { $player }, { $other } te propose un match nul dans { $game }.
    .undo = ↩️ { $player }, { $other } demande à reprendre son coup dans { $game }.
    .claim = ⌛ { $player }, { $other } ne joue plus dans { $game }. Tu peux patienter encore, ou ne plus attendre.
    .lonely = 🪑 { $player }, personne n’a encore rejoint { $game }. Tu veux jouer contre l’ordi ?
    .come = ⏱️ { $player }, { $game } t’attend. Touche **Je suis là** pour lancer le chrono.
hint = 💡 **{ $move }** : { $why }

## The end

end-winner = 🏆 { $player } a gagné !
end-forfeit = 🏆 { $player } gagne par forfait
    .worth = Un forfait compte dans le tournoi, mais pas dans les classements.
end-draw = 🤝 Match nul
end-shared = 🤝 Première place partagée : { $players }
end-stand-in = L’ordi a atteint l’objectif en remplaçant quelqu’un : ce n’est pas une victoire.
end-level = Parmi ceux qui sont restés, les meilleurs sont à égalité.
end-no-result = Pas de résultat
end-too-early = Tout le monde n’avait pas encore joué.
end-points = { $count ->
    [one] +{ $count } point
    [many] +{ $count } de points
   *[other] +{ $count } points
}
end-rating = cote { $rating } ({ $change })
end-voided = Un modérateur a annulé ce résultat.
end-point-stands = Dans le tournoi, le résultat reste acquis.
end-unrated = Une partie amicale ne compte ni pour les points ni pour la cote.
end-assisted = Avec un indice ou un coup repris, seule une défaite compte au classement.
end-repeated = Trop de victoires éclair, ou contre la même personne, ces temps-ci : celle-ci ne compte ni pour les points ni pour la cote.
ending-resigned = { $player } a abandonné.
ending-timed-out = { $player } n’a pas joué à temps.
ending-agreed = D’un commun accord.
ending-abandoned = Personne n’est revenu, alors on a rangé le jeu.
ending-stopped = Un modérateur a arrêté cette partie.
ending-cancelled = L’hôte a annulé cette partie.
ending-declined = Le défi a été refusé.
ending-expired = La table ne s’est pas remplie à temps, alors on a rangé le jeu.
ending-forfeited = Il manquait quelqu’un : la partie se termine par forfait.

## Buttons and menus

button-join = Rejoindre
button-leave = Quitter
button-decline = Refuser
button-accept = Accepter
button-cancel = Annuler
button-start-now = Commencer
button-add-seat = Une place de plus
button-thread = Jouer dans un fil
button-my-hand = Ma main
button-my-view = Mon affichage
button-refresh = Actualiser
button-hint = Indice
button-undo = Reprendre le coup
button-draw = Match nul
button-resign = Abandonner
button-rematch = Revanche
button-replay = Revoir
button-review = Analyse
button-sheets = Scores
button-animation = Animation
button-record = Liste des coups
button-share = Montrer au salon
button-rules = Règles
button-play-computer = Contre l’ordi
button-play-people = Entre amis
button-play = Jouer
button-begin = C’est parti
button-ready = Je suis là
button-more = Plus
button-cat = Chat
button-kitten = Chaton
button-claim = Gagner par forfait
button-stop-waiting = Ne plus attendre
button-withdraw = Retirer ma demande
button-leaderboard = Classement
button-watch = Regarder
button-show = Ramener le plateau
button-preferences = Préférences
button-next-game = Y aller
button-alerts-on = 🔔 Alerte place libre
button-alerts-off = 🔕 Couper l’alerte
menu-fill = { $count ->
    [one] Ou un ordi
   *[other] Ou des ordis
}
menu-kitten = Chaton au bord…
menu-cat = Chat au bord…
menu-capture = Jouer { $card }…
menu-jump = Aller à un coup
menu-replay = Revoir une partie
menu-watch = Suivre une partie
menu-opponent = Qui défier ?

## /play

play-title = ### À quoi on joue ?
play-people = 👥 Entre joueurs
play-opponent = ✉️ Touche **{ button-begin }** pour défier { $player }.
play-length = { $target ->
    [1] Une manche
   *[other] En { $target } points
}
play-pace =
    .casual = 15 min par coup
    .blitz = 60 s par coup
    .daily = 2 jours par coup
    .rapid = 5 minutes chacun
mode-boop-standard = 🐾 boop
mode-boop-kittens = 🐾 boop : chatons
mode-farm-box = 🐮 Meuh-Groin-Bê-Piou
mode-farm-box-short = 🐮 Ferme
mode-farm-scopa = 🐮 Ferme : Scopa
mode-farm-arithmetic = 🐮 Ferme : calcul

## Questions and notes

ask-resign = Abandonner cette partie ? Tu ne pourras pas changer d’avis.
    .confirm = Abandonner
    .keep = Continuer
ask-move = Voici ce que ferait **{ $move }** :
    .confirm = Confirmer
    .keep = Retour
ask-hint = Avec un indice, une victoire dans cette partie ne compte pas au classement. Une défaite, si.
    .confirm = Voir l’indice
    .keep = Jouer sans
ask-undo = Avec un coup repris, une victoire dans cette partie ne compte pas au classement. Une défaite, si.
    .confirm = Reprendre le coup
    .keep = Continuer
ask-void = Annuler ce résultat ? Les totaux et les cotes seront recalculés sans lui.
    .confirm = L’annuler
    .keep = Le garder
ask-forget =
    T’oublier partout ? Tu abandonnes tes parties en cours et tu quittes tes tournois. Tes points, cotes, trophées, titres, séries, énigmes, calculs, niveaux, profils, préférences et les parties sur un téléphone ou dans nos messages privés disparaissent pour toujours. Tes adversaires gardent leurs résultats, contre « une personne oubliée ».
    .confirm = Oublie-moi
    .keep = Tout garder
note-resigned = Tu as abandonné. Merci d’avoir joué !
note-nothing-changed = Rien n’a changé.
note-forgotten = C’est fait. Le bot n’a plus ni ton identifiant ni ton nom, même dans ses sauvegardes. Il ne garde qu’une empreinte de l’identifiant, pour qu’aucune ancienne copie ne te fasse revenir. Les messages déjà publiés restent.
note-forgotten-soon = J’ai tout oublié de toi, et aucune sauvegarde ne te fera revenir. Un fichier du bot ne peut pas être nettoyé pour l’instant : les dernières traces partiront dès que possible, ou quand il sera supprimé. Les messages déjà publiés restent.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. C’est encore à toi : choisis sur le plateau qui grandit.
note-asked = Ta demande est envoyée. La réponse s’affichera sur le plateau.
note-done = C’est fait. Regarde le plateau.
note-joined = ✅ Tu as une place dans { $game }.
    .away = ✅ Tu as une place dans { $game }. Il y a un chrono : vas-y et touche **Je suis là**.
note-shared = Partagé dans le salon.
note-free-seat = Il y a une place libre ici. Tu la veux ?
note-no-reminders = 🔕 Je ne peux pas envoyer de rappels ici : repasse de temps en temps.
note-alerts-on = 🔔 Je te préviendrai quand il y aura une place libre ici, une fois par heure au plus.
note-alerts-off = 🔕 Je ne te préviendrai plus des places libres.
note-busy = Il y a déjà une partie dans ce salon : [y aller]({ $link }).
note-thread = Ta partie est dans { $thread }.
note-channel-freed = Ce salon est de nouveau libre.
note-voided = Le résultat de { $game } est annulé. Les totaux et les cotes sont recalculés sans lui.
void-rerated = Parties suivantes dont la cote est recalculée : { $count }.
void-counted = Ces parties comptent désormais, car la limite des victoires répétées le permet : { $games }.
void-uncounted = Ces parties ne comptent plus, à cause de la limite des victoires répétées : { $games }.
void-unfinished = Je n’ai pas pu tout enregistrer pour l’instant. Je finirai tout seul.
note-missing-permissions = Il me manque { $permissions } ici, { $loss ->
    [pictures] alors le jeu s’affiche en émojis.
   *[reminders] alors je ne peux pas envoyer de rappels, et il faudra parfois toucher un bouton pour mettre le plateau à jour.
} Un modérateur peut m’accorder { $count ->
    [one] cette permission.
   *[other] ces permissions.
}
permission =
    .view_channel = **Voir le salon**
    .send_messages = **Envoyer des messages**
    .send_messages_in_threads = **Envoyer des messages dans les fils**
    .create_public_threads = **Créer des fils publics**
    .attach_files = **Joindre des fichiers**

## Preferences and settings

choices-saved = Chaque choix est enregistré tout de suite.
preferences-title = ### Tes préférences
prefer-language = Ta langue : pour les réponses privées et, si le serveur n’en a pas, pour tes parties et publications
    .auto = Comme Discord
prefer-look = Affichage de ta main et de ta vue du plateau
    .auto = Comme la partie
    .picture = Images
    .emoji = Émojis
prefer-reminders = Quand on attend que tu joues
    .on = Me le rappeler
    .off = Pas de rappel
prefer-autoplay = Quand tu n’as qu’un seul coup aux cartes
    .off = Me laisser jouer
    .on = Le jouer pour moi
prefer-confirm = Montrer ton coup de boop avant de le jouer
    .auto = Au long cours
    .on = Toujours
    .off = Jamais
settings-title = ### Paramètres du serveur
set-language = Langue des messages publics. Automatique : celle du serveur dans Discord, sinon celle de la personne qui lance la partie ou la commande
    .auto = Automatique
set-look = Affichage des nouvelles parties
    .picture = Images
    .emoji = Émojis
set-pace = Rythme des nouvelles parties
    .casual = Tranquille : 15 min
    .blitz = Blitz : 60 s
    .daily = Au long cours : 2 j
    .rapid = Rapide : 5 min
set-channels = Salons où lancer des parties, avec leurs fils
    .anywhere = Tous les salons
