## The DM to the application's owner

owner-title = ⚠️ O Purrnyard precisa da sua atenção.
owner-backups = Os backups diários estão falhando há um dia. O log mostra o motivo.
owner-disk = O disco do banco de dados está quase cheio: restam { $megabytes } MB. Quando encher, não será possível jogar.
owner-more = `purrnyard status` mostra mais detalhes.

## The application's links, in /help

link-privacy = Privacidade
link-terms = Termos
link-support = Suporte
