## Таблицы лидеров

board-title = ### 🏆 Лидеры { $by } { $period }
by-points = по очкам
by-wins = по победам
by-rating = по рейтингу
period-week = за эту неделю
period-last-week = за прошлую неделю
period-month = за этот месяц
period-last-month = за прошлый месяц
period-year = за этот год
period-all = за всё время
against-people = Между людьми
against-computer = С компьютером: { $level }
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
board-legend = победы–поражения–ничьи
board-provisional = ? значит, что сыграно меньше пяти партий

## Статистика

stats-title = ### 📈 { $player }
stats-empty = Пока нет партий, которые идут в счёт.
stats-rating = Рейтинг: **{ $rating }**
stats-streak-win = Серия: { $count ->
    [1] { $count } победа
    [one] { $count } победа 🔥
    [few] { $count } победы 🔥
   *[many] { $count } побед 🔥
}
stats-streak-loss = Серия: { $count ->
    [one] { $count } поражение
    [few] { $count } поражения
   *[many] { $count } поражений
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
alt-rating = График рейтинга: от { $first } до { $last }.

## Списки

list-title = ### Ваши текущие партии
list-empty = Сейчас вы ни во что не играете. Начать игру: `/играть`.
list-yours = ▶️ { $game } · **ваш ход**
list-theirs = ⏳ { $game } · ход соперника
list-lobby = 🪑 { $game } · сбор игроков
list-next = { $count ->
    [1] Вас ждёт ещё одна партия:
   *[other] Вас ждут и другие партии. Вот самая срочная:
}
live-title = заголовок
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
history-title = ### Ваши партии здесь
history-empty = Здесь вы ещё не сыграли ни одной партии.
history-win = 🏆 победа
history-loss = поражение
history-draw = ничья
history-none = без результата
history-void = аннулирована
history-uncounted = *не в счёт*

## Повтор и разбор

replay-title = **{ $game }** · ход { $move } из { $moves }
replay-move = Ход { $move }
replay-hands = **Карты на руках**
record-key-boop = K@c3: котёнок на c3 · C@c3: кот · G@a1,b2,c3: эти подрастают
record-key-farm = P свинья, H курица, S овца, C корова · H7xP3+H4: курица 7 забирает свинью 3 и курицу 4 · H7: её выложили
alt-replay = Анимация партии { $game }, ход за ходом.
review-progress = 🔍 Эксперт разбирает партию. Позиций просмотрено: { $done } из { $total }.
review-title = ### 🔍 Разбор партии { $game }
review-chart = Кто был впереди: наверху { $first }, внизу { $second }.
review-even = Переломных ходов в этой партии не было.
review-moment =
    {"**"}{ $number }. Ход { $move }**, { $player }: { $played }
    Шансы упали с { $before }% до { $after }%. Сильнее: **{ $better }**
alt-advantage = График шансов обеих сторон, ход за ходом.
