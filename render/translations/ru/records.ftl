## Таблицы лидеров

board-title = ### 🏆 Лидеры { $by } { $period }
by-points = по очкам
by-wins = по победам
by-rating = по рейтингу
by-level = по уровню
period-week = за эту неделю
period-last-week = за прошлую неделю
period-month = за этот месяц
period-last-month = за прошлый месяц
period-year = за этот год
period-all = за всё время
against-people = С людьми
against-computer = 🤖 { $level }
against-grades = Лучший уровень
board-empty = Пока никого. Начать игру: `/играть`.
board-points = { $count ->
    [one] **{ $count }** очко
    [few] **{ $count }** очка
   *[many] **{ $count }** очков
}
board-wins = { $count ->
    [one] **{ $count }** победа
    [few] **{ $count }** победы
   *[many] **{ $count }** побед
}
board-unrated = без рейтинга
board-rating-now = Сегодняшний рейтинг тех, кто играл в эти дни
board-overview = Все игры
board-page = Страница { $page } из { $pages }
board-legend = победы–проигрыши–ничьи
board-provisional = ? — рейтинг пока неточный: не сыграно и пяти игр
rating-provisional = ? — рейтинг пока неточный: играйте, и он уточнится

## Статистика

stats-title = ### 📈 { $player }
stats-empty = Пока нет игр, которые идут в счёт.
stats-rating = Рейтинг: **{ $rating }**
stats-streak-win = Серия: { $count ->
    [1] { $count } победа
    [one] { $count } победа 🔥
    [few] { $count } победы 🔥
   *[many] { $count } побед 🔥
}
stats-streak-loss = Серия: { $count ->
    [one] { $count } проигрыш
    [few] { $count } проигрыша
   *[many] { $count } проигрышей
}
stats-streak-draw = Серия: { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
stats-sweeps = 🧹 { $count ->
    [one] { $count } мухрюбецыпл
    [few] { $count } мухрюбецыпла
   *[many] { $count } мухрюбецыплов
}
stats-cows = 🐮 { $count ->
    [one] { $count } корова
    [few] { $count } коровы
   *[many] { $count } коров
}
stats-versus = Счёт с игроком { $rival }: **{ $record }**
alt-rating = Как менялся рейтинг: был { $first }, стал { $last }.
alt-grades = Как менялся уровень: был { $first }, стал { $last }.
grade = Уровень { $grade }
grade-best = рекорд: { $grade }
grade-moved = Уровень { $before } → { $after }
grade-stays = Уровень прежний: { $grade }
grade-why =
    .left = Бросить почти проигранную игру — значит проиграть.
    .elsewhere = Другая ваша игра почти проиграна. Выиграйте её, и уровень вернётся.
    .assisted = Победа с подсказкой или возвратом хода уровень не повышает.
    .lower = Эта игра началась на более низком уровне.
    .larger-table = За большим столом уровень иногда падает только после двух проигрышей.
    .luck = В картах может просто повезти, поэтому в счёт идут только победы над соперником 🤖 { $level }.

## Списки

list-title = ### Во что вы сейчас играете
list-empty = Сейчас вы ни во что не играете. Начать игру: `/играть`.
list-yours = ▶️ { $game } · **ваш ход**
list-theirs = ⏳ { $game } · ход соперника
list-lobby = 🪑 { $game } · ждём игроков
list-next = { $count ->
    [1] Вас ждёт ещё одна игра:
   *[other] Вас ждут и другие игры. Вот самая срочная:
}
live-title =
    .lobby = ### 🪑 Ждут игроков
    .playing = ### 🎲 Уже играют
live-empty = Сейчас здесь никто не играет.
live-more = И ещё { $count }.
live-playing = идёт игра
live-seats = { $count ->
    [one] { $count } свободное место
    [few] { $count } свободных места
   *[many] { $count } свободных мест
}
alert = 🔔 { $players }, есть свободное место: { $game }
history-title = ### Во что вы здесь сыграли
history-empty = Здесь вы ещё не закончили ни одной игры.
history-win = 🏆 победа
history-loss = проигрыш
history-draw = ничья
history-shared = общее первое место
history-none = без победителя
history-forfeit = без игры
    .won = 🏆 победа без игры
    .lost = проигрыш без игры
history-void = вычеркнута
history-uncounted = *не в счёт*

## «Как это было» и разбор

replay-title = **{ $game }** · ход { $move } из { $moves }
replay-move = Ход { $move }
replay-hands = **Карты на руках**
record-key-boop = K@c3: котёнок на c3 · C@c3: кот · G@a1,b2,c3: эти подрастают
record-key-farm = P свинья, H курица, S овца, C корова · H7xP3+H4: курица 7 забирает свинью 3 и курицу 4 · H7: её выложили
alt-replay = Мультик про игру { $game }, ход за ходом.
review-progress = 🔍 Эксперт смотрит игру. Готово { $done } из { $total }.
review-title = ### 🔍 Разбор игры { $game }
review-chart = Чем выше линия, тем ближе к победе { $first }. Чем ниже, тем ближе { $second }.
review-even = В этой игре не было хода, который всё решил.
    .own = Среди ваших ходов не было грубых ошибок.
review-kind =
    .mistake = Переломный момент
    .missed = Упущенный шанс
    .best = Лучший ход
review-moment =
    {"**"}{ $number }. { $kind }**
    Ход { $move }, { $player }: { $played }
review-fell = Шансы на победу упали с { $before }% до { $after }%. Лучше так: **{ $better }**
review-better = Лучше так: **{ $better }**
review-as-expert = Эксперт ходит так же.
review-chances = Шансы на победу: { $before }% → { $after }%
review-why =
    .missed-win = Упущена победа в один ход.
    .missed-win-2 = Упущена верная победа в два хода.
    .allowed-win = Этот ход позволил сопернику победить сразу: { $reply }.
    .allowed-win-2 = Этот ход дал сопернику верную победу в два хода: { $reply }.
    .allowed-graduation = Теперь соперник мог вырастить троих: { $reply }.
    .allowed-graduation-2 = Теперь соперник мог вырастить троих за два хода: { $reply }.
    .missed-graduation = Можно было вырастить сразу троих.
    .missed-graduation-2 = Можно было наверняка вырастить троих за два хода.
    .own-fall = Этот ход столкнул с кровати свою же фигурку.
    .allowed-fall = Теперь соперник мог столкнуть фигурку с кровати: { $reply }.
    .allowed-more-falls = Теперь соперник мог столкнуть с кровати больше фигурок, чем после лучшего хода: { $reply }.
    .missed-fall = Можно было столкнуть с кровати фигурку соперника.
    .missed-more-falls = Можно было столкнуть с кровати больше фигурок соперника.
    .missed-threat = Можно было подготовить три в ряд.
    .forced-win = После этого хода соперника уже ничто не спасало.
    .stopped-win = Этот ход не дал сопернику победить сразу.
    .won = Этот ход принёс победу.
    .graduated = После этого хода подросли сразу трое.
    .booped-off = Этот ход столкнул с кровати фигурку соперника.
alt-advantage = График: кто был ближе к победе после каждого хода.
