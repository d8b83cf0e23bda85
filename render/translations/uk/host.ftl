## The DM to the application's owner

owner-title = ⚠️ Purrnyard потребує уваги власника.
owner-backups = Уже добу не вдається зробити резервну копію. Причину вказано в журналі.
owner-disk = На диску з базою даних майже немає місця: вільно { $megabytes } МБ. Коли воно скінчиться, ходити буде неможливо.
owner-more = Подробиці покаже `purrnyard status`.

## The application's links, in /help

link-privacy = Конфіденційність
link-terms = Умови
link-support = Підтримка
