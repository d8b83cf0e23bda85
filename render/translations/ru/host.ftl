## The DM to the application's owner

owner-title = ⚠️ Purrnyard требует внимания владельца.
owner-backups = Уже сутки не удаётся сделать резервную копию. Причина указана в журнале.
owner-disk = На диске с базой данных почти нет места: свободно { $megabytes } МБ. Когда оно кончится, ходить будет нельзя.
owner-more = Подробности покажет `purrnyard status`.

## The application's links, in /help

link-privacy = Конфиденциальность
link-terms = Условия
link-support = Поддержка
