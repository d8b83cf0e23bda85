## Таблиці лідерів

board-title = ### 🏆 Лідери { $by }, { $period }
by-points = за балами
by-wins = за перемогами
by-rating = за рейтингом
by-level = за рівнем
period-week = цей тиждень
period-last-week = минулий тиждень
period-month = цей місяць
period-last-month = минулий місяць
period-year = цей рік
period-all = увесь час
against-people = Між людьми
against-computer = 🤖 { $level }
against-grades = Пройдений рівень
board-empty = Поки нікого. Почніть гру: `/грати`.
board-points = { $count ->
    [one] **{ $count }** бал
    [few] **{ $count }** бали
   *[many] **{ $count }** балів
}
board-wins = { $count ->
    [one] **{ $count }** перемога
    [few] **{ $count }** перемоги
   *[many] **{ $count }** перемог
}
board-unrated = без рейтингу
board-rating-now = Теперішній рейтинг тих, хто грав у ці дні
board-overview = Усі ігри
board-page = Сторінка { $page } з { $pages }
board-legend = перемоги–поразки–нічиї
board-provisional = ? — попередній рейтинг у перших п’яти іграх
rating-provisional = ? — рейтинг поки попередній: грайте, і він уточниться

## Статистика

stats-title = ### 📈 { $player }
stats-empty = Зарахованих ігор ще немає.
stats-rating = Рейтинг: **{ $rating }**
stats-streak-win = Серія: { $count ->
    [1] { $count } перемога
    [one] { $count } перемога 🔥
    [few] { $count } перемоги 🔥
   *[many] { $count } перемог 🔥
}
stats-streak-loss = Серія: { $count ->
    [one] { $count } поразка
    [few] { $count } поразки
   *[many] { $count } поразок
}
stats-streak-draw = Серія: { $count ->
    [one] { $count } нічия
    [few] { $count } нічиї
   *[many] { $count } нічиїх
}
stats-sweeps = 🧹 { $count ->
    [one] { $count } мурохбеціп
    [few] { $count } мурохбеціпи
   *[many] { $count } мурохбеціпів
}
stats-cows = 🐮 { $count ->
    [one] { $count } корова
    [few] { $count } корови
   *[many] { $count } корів
}
stats-versus = Проти гравця { $rival }: **{ $record }**
alt-rating = Графік рейтингу: від { $first } до { $last }.
alt-grades = Графік рівня: від { $first } до { $last }.
grade = Рівень { $grade }
grade-best = рекорд: { $grade }
grade-moved = Рівень { $before } → { $after }
grade-stays = Рівень той самий: { $grade }
grade-why =
    .left = Покинути майже програну гру — означає програти.
    .elsewhere = Іншу вашу гру майже програно. Виграйте її, і рівень повернеться.
    .assisted = Перемога з підказкою чи поверненням ходу рівня не підвищує.
    .lower = Ця гра почалася на нижчому рівні.
    .larger-table = За більшим столом рівень інколи падає лише після двох поразок.
    .luck = У картах може просто пощастити, тому рахуються лише перемоги над суперником 🤖 { $level }.

## Списки

list-title = ### Ваші поточні ігри
list-empty = Зараз ви ніде не граєте. Почніть гру: `/грати`.
list-yours = ▶️ { $game } · **ваш хід**
list-theirs = ⏳ { $game } · хід суперника
list-lobby = 🪑 { $game } · збираємося
list-next = { $count ->
    [1] На вас чекає ще одна гра:
   *[other] На вас чекають інші ігри. Найтерміновіша:
}
live-title =
    .lobby = ### 🪑 Чекають на гравців
    .playing = ### 🎲 Уже грають
live-empty = Зараз тут ніхто не грає.
live-more = І ще { $count }.
live-playing = триває
live-seats = { $count ->
    [one] { $count } вільне місце
    [few] { $count } вільні місця
   *[many] { $count } вільних місць
}
alert = 🔔 { $players }, є вільне місце: { $game }
history-title = ### Ваші ігри тут
history-empty = Тут ви ще не дограли жодної гри.
history-win = 🏆 перемога
history-loss = поразка
history-draw = нічия
history-shared = спільне перше місце
history-none = без результату
history-forfeit = неявка
    .won = 🏆 перемога через неявку
    .lost = поразка через неявку
history-void = анульовано
history-uncounted = *не зараховано*

## Повтори й розбори

replay-title = **{ $game }** · хід { $move } з { $moves }
replay-move = Хід { $move }
replay-hands = **Карти на руках**
record-key-boop = K@c3: кошеня на c3 · C@c3: кіт · G@a1,b2,c3: ці підростають
record-key-farm = P свинка, H курка, S вівця, C корова · H7xP3+H4: курка 7 бере свинку 3 і курку 4 · H7: її викладено
alt-replay = Анімація гри { $game }, хід за ходом.
review-progress = 🔍 Експерт розбирає гру. Переглянуто позицій: { $done } з { $total }.
review-title = ### 🔍 Розбір гри { $game }
review-chart = Хто мав перевагу: угорі — { $first }, унизу — { $second }.
review-even = Переломного ходу в цій грі не було.
    .own = Серед ваших ходів не було грубих помилок.
review-kind =
    .mistake = Переломний момент
    .missed = Втрачений шанс
    .best = Найкращий хід
review-moment =
    {"**"}{ $number }. { $kind }**
    Хід { $move }, { $player }: { $played }
review-fell = Шанси впали з { $before }% до { $after }%. Краще: **{ $better }**
review-better = Краще: **{ $better }**
review-as-expert = Експерт ходить так само.
review-chances = Шанси: { $before }% → { $after }%
review-why =
    .missed-win = Можна було перемогти одним ходом.
    .missed-win-2 = Можна було гарантовано перемогти за два ходи.
    .allowed-win = Цей хід дозволив суперникові перемогти одразу: { $reply }.
    .allowed-win-2 = Тепер суперник міг гарантовано перемогти за два ходи: { $reply }.
    .allowed-graduation = Тепер суперник міг виростити трьох: { $reply }.
    .allowed-graduation-2 = Тепер суперник міг виростити трьох за два ходи: { $reply }.
    .missed-graduation = Можна було виростити одразу трьох.
    .missed-graduation-2 = Можна було гарантовано виростити трьох за два ходи.
    .own-fall = Цей хід зіштовхнув із ліжка свою ж фігурку.
    .allowed-fall = Тепер суперник міг зіштовхнути фігурку з ліжка: { $reply }.
    .allowed-more-falls = Тепер суперник міг зіштовхнути з ліжка більше фігурок, ніж після кращого ходу: { $reply }.
    .missed-fall = Можна було зіштовхнути з ліжка фігурку суперника.
    .missed-more-falls = Можна було зіштовхнути з ліжка більше фігурок суперника.
    .missed-threat = Можна було підготувати три в ряд.
    .forced-win = Після цього ходу суперника вже ніщо не рятувало.
    .stopped-win = Цей хід не дав суперникові перемогти одразу.
    .won = Цей хід приніс перемогу.
    .graduated = Після цього ходу підросли одразу троє.
    .booped-off = Цей хід зіштовхнув із ліжка фігурку суперника.
alt-advantage = Графік шансів обох сторін, хід за ходом.
