## The DM to the application's owner

owner-title = ⚠️ Purrnyard braucht deine Aufmerksamkeit.
owner-backups = Die täglichen Sicherungen schlagen seit einem Tag fehl. Der Grund steht im Log.
owner-disk = Der Datenträger der Datenbank ist fast voll: { $megabytes } MB frei. Ist er voll, kann niemand mehr ziehen.
owner-more = Mehr zeigt `purrnyard status`.

## The application's links, in /help

link-privacy = Datenschutz
link-terms = Nutzungsbedingungen
link-support = Support
