## Several people on one phone

hotseat = { $players ->
    [2] 📱 Нас двоє
    [3] 📱 Нас троє
   *[4] 📱 Нас четверо
}
hotseat-about = Ходіть по черзі на цьому телефоні, без годинника й без рейтингу.
hotseat-terms = 📱 на одному телефоні
hotseat-taken-back = ↩️ Останній хід скасовано.
hotseat-resign = Хто здається? На цьому гра закінчиться.

side = Гравець { $number }
side-boop-1 = Рудий
side-boop-2 = Сірий
side-farm-1 = Морквина
side-farm-2 = Помідор
side-farm-3 = Кукурудза
side-farm-4 = Броколі
