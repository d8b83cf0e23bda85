## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** jour
    [many] **{ $count }** de jours de suite
   *[other] **{ $count }** jours de suite
}
streak-none = Pas de série en cours
streak-best = record : { $best }
streak-of =
    .puzzle = 🧩 Énigmes : { $streak }
    .sums = 🧮 Calculs : { $streak }
    .shared = 🏡 Tous ensemble : { $streak }
stats-champion = 👑 Couronne de { $game } : { $months }
and-others = { $shown } et { $rest ->
    [one] { $rest } autre
    [many] { $rest } d’autres
   *[other] { $rest } autres
}

## Announcements

morning-title = ### ☀️ Bonjour ! Nous sommes le { $day }
morning-solvers =
    .puzzle = 🧩 L’énigme d’hier : { $players }
    .sums = 🧮 Les calculs d’hier : { $players }
morning-keep = Il suffit qu’une personne trouve pour que la série continue.
morning-begin = Résous l’énigme du jour, et lance une série pour tout le monde !
morning-button = 🧩 Énigme du jour
week-title = ### 🏆 Classement de la semaine, par victoires
champions-title = ### 👑 Champions du mois : { $month }
champions-rule = La couronne va à qui gagne le plus de parties entre joueurs.
champions-role = Le rôle { $role } va avec la couronne.
champions-no-role = Je n’ai pas pu transmettre le rôle de champion. `/admin paramètres` dit pourquoi, dans Annonces.
note-forgotten-role = J’ai tout oublié de toi, mais il me reste à te retirer le rôle de champion. Je ne garde ton identifiant que pour cela, et je l’efface dès que c’est fait. Les messages déjà publiés restent.

## Their settings

zone-button = 🕘 Fuseau horaire
zone-now = Fuseau horaire : **{ $zone }** (il est { $time })
zone-form = Fuseau horaire du serveur
    .about = Jours, semaines et mois changent à minuit dans ce fuseau. Une ville suit l’heure d’été.
announcements-button = 📣 Annonces
announcements-in = Annonces : { $channel }
announcements-off = Annonces : **désactivées**
announcements-title = ### 📣 Annonces
announcements-channel = Salon
    .about = À 9 h : l’énigme du jour, le classement de la semaine et les champions du mois. Sans notification.
    .none = Pas d’annonces
announcements-role = Rôle de champion
    .about = Il passe aux champions de chaque mois. Il nous faut « Gérer les rôles », à toi et à moi.
    .none = Aucun rôle
    .name = Champion
    .new = Créer un nouveau rôle
    .confirm = Vérifié : garder ce rôle
announcements-back = Retour
refused-form-late = J’ai mis trop de temps à ouvrir le formulaire. Touche encore le bouton.
refused-server-unknown = Discord ne m’a pas encore parlé de ce serveur. Réessaie dans une minute.
refused-announcements-gone = Ce salon n’existe plus, ou n’est pas un salon textuel. Choisis-en un autre.
refused-announcements-not-yours = Choisis un salon où tu peux écrire toi-même.
refused-announcements-closed = Je ne peux pas écrire dans { $channel } : il m’y faut **Voir le salon** et **Envoyer des messages**.
refused-role-gone = Ce rôle n’existe plus. Choisis-en un autre.
refused-role-automatic = Discord attribue ce rôle tout seul. Choisis un rôle ordinaire.
refused-role-powerful = Ce rôle a des pouvoirs de modération, sur le serveur ou dans un salon : il ne peut pas servir de récompense.
refused-role-unvouched = La personne qui a choisi ce rôle n’est plus là. Retire-le, puis choisis-le de nouveau.
refused-role-above-moderator = Pour choisir ce rôle, il faut pouvoir l’attribuer : avoir **Gérer les rôles**, et un rôle au-dessus.
refused-role-needs-permission = Il me faut **Gérer les rôles** pour attribuer un rôle. Ajoute cette permission au mien dans Paramètres du serveur → Rôles.
refused-role-above-bot = Ce rôle n’est pas en dessous du mien. Fais glisser le mien au-dessus dans Paramètres du serveur → Rôles.
refused-role-unchecked = Je ne vois pas tous les salons (masqués : { $count }), donc j’ignore ce que { $role } peut y faire. Laisse-moi créer un nouveau rôle, ou vérifie toi-même que celui-ci n’y donne ni pouvoir de modération ni accès privé.
refused-role-not-made = Discord ne m’a pas laissé créer de rôle. Le serveur en a peut-être trop. Réessaie plus tard.
