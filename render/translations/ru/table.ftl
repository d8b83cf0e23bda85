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
rules-standard = Обычные правила
rules-kittens = Только котята: побеждают три в ряд
rules-box = Правила из коробки
rules-scopa = Правила «Скопы»
pace-casual = спокойный темп
pace-blitz = блиц
pace-daily = заочная партия
terms-target = до { $target }
terms-arithmetic = устный счёт
terms-unrated = без рейтинга
terms-assisted = с помощью, вне зачёта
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
lobby-about-farm = Сыграйте карту и заберите с поляны те, что в сумме ей равны.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, сыграем?
lobby-free = 🪑 *Свободное место*
lobby-expires = Игра начнётся, как только все соберутся. Сбор закончится { $when }.

## Партия

first-boop = 🎲 Кто последним гладил кота? По жребию начинает { $player }.
first-farm = 🎲 Кто съел за обедом больше всех овощей? По жребию начинает { $player }.
first-rematch = 🔁 Реванш! Теперь начинает { $player }.
turn-move = **Ходит** { $player }
turn-choose = { $player } **выбирает, кто подрастёт**
turn-yours = **Ваш ход!**
turn-sums = **Ваш ход!** Какие карты в сумме равны одной из ваших?
turn-computer = { $player } думает…
turn-ends = ⏱️ время выйдет { $when }
offer-draw = 🤝 { $player } предлагает ничью.
offer-undo = ↩️ { $player } просит вернуть ход.
reminder = ⏰ { $player }, ваш ход в партии { $game }.
hint = 💡 **{ $move }**: { $why }

## Итог

end-winner = ### 🏆 Побеждает { $player }!
end-draw = ### 🤝 Ничья
end-shared = ### 🤝 Первое место делят { $players }
end-no-result = ### Без результата
end-points = { $count ->
    [one] +{ $count } очко
    [few] +{ $count } очка
   *[many] +{ $count } очков
}
end-rating = рейтинг { $rating } ({ $change })
end-voided = Модератор аннулировал этот результат.
end-unrated = Партия без рейтинга: очки за неё не начисляются.
end-assisted = Партия с подсказкой или возвратом хода в таблицу лидеров не идёт.
end-repeated = Быстрых побед или побед над тем же соперником за последнее время слишком много, поэтому эта не приносит ни очков, ни рейтинга.
ending-resigned = { $player } сдаётся.
ending-timed-out = { $player }: время вышло.
ending-agreed = По обоюдному согласию.
ending-abandoned = Ход так и не сделан, партия закрыта.
ending-stopped = Партию завершил модератор.
ending-cancelled = Игра отменена.
ending-declined = Вызов отклонён.
ending-expired = Игроки так и не собрались.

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
menu-fill = { $count ->
    [one] Или позвать компьютер
   *[other] Или отдать места компьютеру
}
menu-kitten = Поставить котёнка: { $files }
menu-cat = Поставить кота: { $files }
menu-group = ✨ Кто подрастёт?
menu-capture = Сыграть { $card }…
menu-sum = { $card } = ? Отметьте карты
menu-jump = Перейти к ходу
menu-replay = Посмотреть повтор

## Вопросы и сообщения

ask-resign = Сдать партию? Передумать будет нельзя.
    .confirm = Сдаться
    .keep = Играть дальше
ask-forget =
    Забыть вас на всех серверах? Текущие партии будут сданы, а очки, рейтинги и настройки пропадут навсегда. У соперников результаты останутся, но вместо вас в них будет «Забытый игрок».
    .confirm = Забыть меня
    .keep = Оставить как есть
note-resigned = Вы сдались. Спасибо за игру!
note-nothing-changed = Всё осталось как было.
note-forgotten = Готово. Вашего идентификатора у бота больше нет.
note-busy = В этом канале уже играют: [перейти к партии]({ $link }).
note-thread = Ваша партия ждёт в ветке { $thread }.
note-channel-freed = Канал снова свободен.
note-voided = Результат партии { $game } аннулирован. Очки и рейтинги пересчитаны без неё.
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
    .auto = Как в моём Discord
prefer-look = Вид ваших карт и вашей копии поля
    .auto = Как за столом
    .picture = Картинки
    .emoji = Эмодзи
prefer-reminders = Когда вашего хода заждались
    .on = Напоминать
    .off = Не напоминать
prefer-autoplay = Когда в карточной игре возможен только один ход
    .off = Ждать моего нажатия
    .on = Ходить за меня
settings-title = ### Настройки сервера
set-language = Язык общих сообщений
    .auto = Как у сервера
set-look = Вид новых партий
    .picture = Картинки
    .emoji = Эмодзи
set-pace = Темп новых партий
    .casual = Спокойный: 15 минут на ход
    .blitz = Блиц: 60 секунд на ход
    .daily = Заочный: 2 дня на ход
set-channels = Каналы, где можно начинать игры (вместе с ветками)
    .anywhere = Любой канал
