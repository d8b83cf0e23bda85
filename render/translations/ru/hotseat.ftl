## Several people on one phone

hotseat = { $players ->
    [2] 📱 Нас двое
    [3] 📱 Нас трое
   *[4] 📱 Нас четверо
}
hotseat-about = Ходите по очереди на этом телефоне, без часов и без рейтинга.
hotseat-terms = 📱 на одном телефоне
hotseat-taken-back = ↩️ Последний ход отменён.
hotseat-resign = Кто сдаётся? На этом игра закончится.

side = Игрок { $number }
side-boop-1 = Рыжий
side-boop-2 = Серый
side-farm-1 = Морковка
side-farm-2 = Помидор
side-farm-3 = Кукуруза
side-farm-4 = Брокколи
