## The DM to the application's owner

owner-title = ⚠️ Purrnyard a besoin de ton attention.
owner-backups = Les sauvegardes quotidiennes échouent depuis un jour. Le journal en donne la raison.
owner-disk = Le disque de la base de données est presque plein : il reste { $megabytes } Mo. Une fois plein, plus aucun coup ne pourra être joué.
owner-more = `purrnyard status` en dit plus.

## The application's links, in /help

link-privacy = Confidentialité
link-terms = Conditions
link-support = Assistance
