# Пол игрока неизвестен, поэтому глаголы при именах стоят в настоящем времени.

## Названия

language = Русский
game-boop = 🐾 Пуньк!
    .name = Пуньк!
    .how-to-move = «Пуньк!»: ходите командой `/пуньк поставить`.
game-farm = 🐮 Му-хрю-бе-цыпл
    .name = Му-хрю-бе-цыпл
    .how-to-move = «Му-хрю-бе-цыпл»: ходите командой `/мухрюбецыпл ход`.
table-title = { $game } № { $number }
computer = 🤖 { $level }
stand-in = { $name } (доигрывает 🤖)
forgotten-player = Забытый игрок
level-easy = Новичок
    .about = 🤖 Новичок: для первой партии
level-medium = Любитель
    .about = 🤖 Любитель: победы не упустит
level-hard = Мастер
    .about = 🤖 Мастер: считает наперёд
level-expert = Эксперт
    .about = 🤖 Эксперт: пощады не ждите
level-adaptive = Ровесник
    .about = 🤖 Ровесник: в вашу силу
rules-standard = Обычные правила
rules-kittens = Только котята: побеждают три в ряд
rules-box = Правила из коробки
rules-scopa = Правила «Скопы»
pace-casual = спокойный темп
pace-blitz = блиц
pace-daily = заочная партия
pace-rapid = быстрая игра
terms-target = до { $target }
terms-arithmetic = устный счёт
terms-unrated = без рейтинга
terms-assisted = с помощью
minutes = { $count ->
    [one] { $count } минуту
    [few] { $count } минуты
   *[many] { $count } минут
}
hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}

## Сбор игроков

lobby-about-boop = Пунькайте котят по одеялу, растите из них котов и постройте троих в ряд.
lobby-about-kittens = Пунькайте котят по одеялу и постройте троих своих в ряд.
lobby-about-farm = Сыграйте карту и заберите с поляны те, что в сумме ей равны.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, сыграем?
lobby-free = 🪑 *Свободное место*
lobby-expires = Игра начнётся, как только все соберутся. Сбор закончится { $when }.
lobby-rematch = 🔁 Реванш! Теперь начинает другой игрок.
lobby-unready = ⏳ { $player }, нажмите **Я здесь**
lobby-forfeits = Часы пойдут, когда оба будут на месте. Кто не придёт, проиграет { $when }.
lobby-no-reminders = 🔕 Здесь я не смогу напомнить о ходе, так что заглядывайте сами.
first-question-boop = Кто последним гладил кота?
first-question-farm = Кто съел больше всех овощей?
first-answer = ответ
    .lot = Кому начинать, решит жребий.
    .me = { $player }! С этого игрока и начнём.
    .other = Не { $player }, так что начнёт кто-то другой.
counts-for-nothing = Играем просто так: без очков и рейтинга.
counts-for-points = За эту игру дают очки, а рейтинг не меняется.
counts-capped = не в счёт
    .all = Если победит { $player }, это будет не в счёт: побед на сегодня уже много.
    .quick = Если { $player } победит быстро, это будет не в счёт: быстрых побед уже много.

## Партия

first-boop = 🎲 Кто гладил кота? По жребию: { $player }.
first-farm = 🎲 Кто съел больше овощей? По жребию: { $player }.
first-rematch = 🔁 Реванш! Теперь начинает { $player }.
first-chosen = Начинает { $player }.
turn-move = **Ходит** { $player }
turn-choose = { $player } **выбирает, кто подрастёт**
turn-yours = **Ваш ход!**
turn-sums = **Ваш ход!** Какие карты в сумме равны одной из ваших?
turn-computer = { $player } думает…
turn-waking = { $player } просыпается. В первый раз на это уходит до минуты…
turn-ends = время выйдет { $when }
turn-due = ⏳ срок { $when }
turn-overdue = ⌛ пора ходить
offer-draw = 🤝 { $player } предлагает ничью.
offer-undo = ↩️ { $player } просит вернуть { $count ->
    [one] ход
   *[other] ходы
}: { $moves }.
news-draw = ничья
    .declined = 🤝 { $player } не хочет ничьей.
    .withdrawn = 🤝 { $player } больше не предлагает ничью.
    .played-on = 🤝 { $player } играет дальше: ничьей не будет.
news-undo = возврат
    .accepted = ↩️ { $player } разрешает переходить.
    .declined = ↩️ { $player } не разрешает переходить.
    .withdrawn = ↩️ { $player } больше не просит вернуть ход.
    .played-on = ↩️ { $player } играет дальше: ход остаётся.
news-stand-in = Доигрывает компьютер.
reminder = напоминание
    .turn = ⏰ { $player }, ваш ход в партии { $game }.
    .challenge = ✉️ { $player }, { $other } зовёт вас сыграть: { $game }.
    .rematch = 🔁 { $player }, { $other } зовёт вас на реванш: { $game }.
    .ready = 🏁 { $player }, вас ждёт партия турнира { $game }. Нажмите там **Я здесь**.
    .start = 🎲 { $player }, партия { $game } началась. Начинает { $other }.
    .draw = 🤝 { $player }, { $other } предлагает вам ничью в партии { $game }.
    .undo = ↩️ { $player }, { $other } просит вернуть ход в партии { $game }.
    .claim = ⌛ { $player }, { $other } давно не ходит в партии { $game }. Можно подождать, а можно больше не ждать.
    .lonely = 🪑 { $player }, в { $game } пока никто не пришёл. Сыграете с компьютером?
hint = 💡 **{ $move }**: { $why }

## Итог

end-winner = 🏆 Побеждает { $player }!
end-draw = 🤝 Ничья
end-shared = 🤝 Первое место делят { $players }
end-no-result = Без результата
end-points = { $count ->
    [one] +{ $count } очко
    [few] +{ $count } очка
   *[many] +{ $count } очков
}
end-rating = рейтинг { $rating } ({ $change })
end-voided = Модератор аннулировал этот результат.
end-unrated = Партия без рейтинга: очки за неё не начисляются.
end-assisted = После подсказки или возврата хода в таблицу идёт только поражение.
end-repeated = Быстрых побед или побед над тем же соперником за последнее время слишком много, поэтому эта не приносит ни очков, ни рейтинга.
ending-resigned = { $player } сдаётся.
ending-timed-out = { $player }: время вышло.
ending-agreed = По обоюдному согласию.
ending-abandoned = Ход так и не сделан, партия закрыта.
ending-stopped = Партию завершил модератор.
ending-cancelled = Игра отменена.
ending-declined = Вызов отклонён.
ending-expired = Игроки так и не собрались.
ending-forfeited = Пришли не все, поэтому игры не будет.

## Кнопки и меню

button-join = Играть
button-leave = Выйти
button-decline = Отказаться
button-accept = Согласиться
button-cancel = Отменить
button-start-now = Начать сейчас
button-add-seat = Ещё место
button-thread = Начать в ветке
button-my-hand = Мои карты
button-my-view = Моё поле
button-refresh = Обновить
button-hint = Подсказка
button-undo = Вернуть ход
button-draw = Ничья
button-resign = Сдаться
button-rematch = Реванш
button-replay = Повтор
button-review = Разбор
button-sheets = Подсчёт очков
button-animation = Анимация
button-record = Запись ходов
button-share = Показать в канале
button-rules = Правила
button-play-computer = С компьютером
button-play-people = С друзьями
button-play = Играть
button-begin = Начать
button-ready = Я здесь
button-more = Ещё
button-cat = Кот
button-kitten = Котёнок
button-claim = Забрать победу
button-stop-waiting = Больше не ждать
button-withdraw = Отменить
button-leaderboard = Лидеры
button-watch = Смотреть
button-show = Перенести поле вниз
button-preferences = Настройки
button-next-game = Перейти
button-alerts-on = 🔔 Звать меня играть
button-alerts-off = 🔕 Больше не звать
menu-fill = { $count ->
    [one] Или компьютер
   *[other] Или компьютеры
}
menu-kitten = Котёнок на { $files }
menu-cat = Кот на { $files }
menu-group = ✨ Кто подрастёт?
menu-capture = Сыграть { $card }…
menu-jump = Перейти к ходу
menu-replay = Посмотреть повтор
menu-watch = Смотреть игру

## /играть

play-title = ### Во что сыграем?
play-people = 👥 С людьми
play-length = { $target ->
    [1] Один раунд
    [21] До 21 очка
   *[other] До { $target } очков
}
play-pace = темп
    .casual = 15 минут на ход
    .blitz = Минута на ход
    .daily = 2 дня на ход
    .rapid = По 5 минут
mode-boop-standard = 🐾 Пуньк!
mode-boop-kittens = 🐾 Пуньк! Только котята
mode-farm-box = 🐮 Му-хрю-бе-цыпл
mode-farm-scopa = 🐮 Ферма: «Скопа»
mode-farm-arithmetic = 🐮 Ферма: устный счёт

## Вопросы и сообщения

ask-resign = Сдать партию? Передумать будет нельзя.
    .confirm = Сдаться
    .keep = Играть дальше
ask-move = **{ $move }**. Вот что получится:
    .confirm = Да, хожу
    .keep = Назад
ask-hint = С подсказкой победа в этой партии не попадёт в таблицу лидеров, а поражение попадёт.
    .confirm = Подсказать
    .keep = Не надо
ask-undo = Если вернуть ход, победа в этой партии не попадёт в таблицу лидеров, а поражение попадёт.
    .confirm = Вернуть ход
    .keep = Играть дальше
ask-void = Вычеркнуть этот результат? Очки и рейтинги пересчитаются без него.
    .confirm = Вычеркнуть
    .keep = Оставить
ask-forget =
    Забыть вас на всех серверах? Текущие партии будут сданы, а очки, рейтинги и настройки пропадут навсегда. У соперников результаты останутся, но вместо вас в них будет «Забытый игрок».
    .confirm = Забыть меня
    .keep = Оставить как есть
note-resigned = Вы сдались. Спасибо за игру!
note-nothing-changed = Всё осталось как было.
note-forgotten = Готово. Бот больше ничего о вас не помнит.
note-forgotten-soon = Я вас забыл. Сейчас делается копия моих записей, и последние следы исчезнут, когда она будет готова.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. Ход ещё не закончен: выберите под полем, кто подрастёт.
note-asked = Спросили. Ответ появится под полем.
note-done = Готово. Посмотрите на поле.
note-joined = ✅ Вы за столом: { $game }.
note-shared = Теперь это видно всем в канале.
note-free-seat = Здесь есть свободное место. Сядете?
note-no-reminders = 🔕 Здесь я не могу напоминать о ходе, так что заглядывайте сами.
note-alerts-on = 🔔 Позову вас, когда кто-нибудь начнёт игру, но не чаще раза в час.
note-alerts-off = 🔕 Хорошо, больше звать не буду.
note-busy = В этом канале уже играют: [перейти к партии]({ $link }).
note-thread = Ваша партия ждёт в ветке { $thread }.
note-channel-freed = Канал снова свободен.
note-voided = Результат партии { $game } аннулирован. Очки и рейтинги пересчитаны без неё.
void-rerated = В скольких следующих партиях пересчитан рейтинг: { $count }.
void-counted = Теперь идут в счёт партии, которым мешал предел повторных побед: { $games }.
void-uncounted = Из-за предела повторных побед больше не идут в счёт партии: { $games }.
void-unfinished = Сохранить всё сразу не вышло. Я закончу сам чуть позже.
note-missing-permissions = Мне здесь не хватает { $count ->
    [one] права
   *[other] прав
} { $permissions }, { $loss ->
    [pictures] поэтому стол нарисован эмодзи.
   *[reminders] поэтому напоминаний не будет, а поле иногда обновится только после нажатия.
} Это может исправить модератор.
permission = право
    .view_channel = **«Просмотр канала»**
    .send_messages = **«Отправлять сообщения»**
    .send_messages_in_threads = **«Отправлять сообщения в ветках»**
    .create_public_threads = **«Создать публичные ветки»**
    .attach_files = **«Прикреплять файлы»**

## Настройки

choices-saved = Выбор сохраняется сразу.
preferences-title = ### Ваши настройки
prefer-language = Язык личных ответов
    .auto = Как в Discord
prefer-look = Вид ваших карт и вашей копии поля
    .auto = Как за столом
    .picture = Картинки
    .emoji = Эмодзи
prefer-reminders = Когда вашего хода заждались
    .on = Напоминать
    .off = Не напоминать
prefer-autoplay = Когда в карточной игре возможен только один ход
    .off = Ждать меня
    .on = Ходить за меня
prefer-confirm = Показывать ход в «Пуньк!», прежде чем его сделать
    .auto = В долгих играх
    .on = Спрашивать
    .off = Не спрашивать
settings-title = ### Настройки сервера
set-language = Язык общих сообщений
    .auto = Как у сервера
set-look = Вид новых партий
    .picture = Картинки
    .emoji = Эмодзи
set-pace = Темп новых партий
    .casual = 15 минут на ход
    .blitz = Минута на ход
    .daily = 2 дня на ход
    .rapid = По 5 минут на партию
set-channels = Каналы, где можно начинать игры (вместе с ветками)
    .anywhere = Любой канал
