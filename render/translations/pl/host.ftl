## The DM to the application's owner

owner-title = ⚠️ Purrnyard wymaga uwagi właściciela.
owner-backups = Od doby nie udaje się zrobić kopii zapasowej. Przyczyna jest w logu.
owner-disk = Na dysku z bazą danych kończy się miejsce: zostało { $megabytes } MB. Gdy go zabraknie, nie da się wykonać ruchu.
owner-more = Więcej pokaże `purrnyard status`.

## The application's links, in /help

link-privacy = Polityka prywatności
link-terms = Regulamin
link-support = Pomoc techniczna
