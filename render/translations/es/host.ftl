## The DM to the application's owner

owner-title = ⚠️ Purrnyard necesita tu atención.
owner-backups = Las copias de seguridad diarias llevan un día fallando. El registro dice por qué.
owner-disk = El disco de la base de datos está casi lleno: quedan { $megabytes } MB. Cuando se llene, no se podrá jugar.
owner-more = `purrnyard status` da más detalles.

## The application's links, in /help

link-privacy = Privacidad
link-terms = Condiciones
link-support = Soporte
