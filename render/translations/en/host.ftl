## The DM to the application's owner

owner-title = ⚠️ Purrnyard needs a look from its host.
owner-backups = The daily backups have been failing for a day. The log says why.
owner-disk = The database's disk is nearly full: { $megabytes } MB free. When it is full, no move can be made.
owner-more = `purrnyard status` shows more.

## The application's links, in /help

link-privacy = Privacy policy
link-terms = Terms
link-support = Support
