## /admin check

command-admin-check = vérifier
    .about = Tester ici tout ce que les jeux demandent à Discord

check-running = Je vérifie ce salon…
check-sample = Message de test. Il va disparaître dans un instant.
check-thread = 🐾 Fil de test
check-passed = **Tout fonctionne ici.**
check-failed = **Quelque chose ne fonctionne pas ici.**
check-time = { $step } · { $milliseconds } ms
check-step =
    .private = Un message privé
    .post = L’envoi d’une image
    .edit = La modification de l’image
    .ping = Une mention
    .thread = Un fil
    .emoji = Les émojis du bot
    .private-edit = La modification du message privé
    .clean-up = Le nettoyage

check-grant = Accorde au bot { $permissions } dans ce salon.
check-shut-out = Discord ne laisse pas entrer le bot ici. Ajoute-le au salon ou au fil, et déverrouille le fil s’il est verrouillé.
check-no-answer = Discord ne répond pas, ou est surchargé. Réessaie dans une minute. Si ça dure, la personne qui héberge le bot doit vérifier sa connexion.
check-refused = Discord a refusé (HTTP { $status }, code { $code }). Vérifie les règles AutoMod du serveur, et préviens la personne qui héberge le bot.
check-picture-refused = Discord a refusé l’image (code { $code }) : ici, les parties s’affichent donc en émojis. La raison est dans le journal du bot.
check-slow = C’était lent. Si ça dure, la personne qui héberge le bot doit vérifier sa connexion.
check-emojis-not-up = Ils ne sont pas encore importés : les émojis standard les remplacent. Réessaie dans quelques minutes. Si ça dure, la raison est dans le journal du bot.
check-archived = Le fil de test est archivé. Pour le supprimer, il faut **Gérer les fils**, dont les jeux n’ont pas besoin.
check-needs-earlier = Pas testé, car une étape précédente a échoué.
check-no-threads = Ce type de salon n’a pas de fils : on y joue une seule partie à la fois.
