# Пол игрока неизвестен, поэтому глаголы при именах стоят в настоящем времени.
# Пишем для семилетнего: «игра», а не «партия»; «корзинка», а не «запас»; «проигрыш», «не в счёт».

## Названия

language = Русский
game-boop = 🐾 Пуньк!
    .name = Пуньк!
    .how-to-move = Пуньк! Чтобы сделать ход, наберите `/пуньк поставить`.
game-farm = 🐮 Му-хрю-бе-цыпл
    .name = Му-хрю-бе-цыпл
    .how-to-move = Му-хрю-бе-цыпл. Чтобы сделать ход, наберите `/мухрюбецыпл ход`.
table-title = { $game } № { $number }
computer = 🤖 { $level }
stand-in = { $name } (доигрывает 🤖)
forgotten-player = Забытый игрок
level-easy = Новичок
    .about = 🤖 Новичок: для первой игры
level-medium = Любитель
    .about = 🤖 Любитель: не зевает
level-hard = Мастер
    .about = 🤖 Мастер: думает наперёд
level-expert = Эксперт
    .about = 🤖 Эксперт: не поддаётся
level-adaptive = Двойник
    .about = 🤖 Двойник: играет как вы
rules-standard = Обычные правила
rules-kittens = Только котята: нужно три в ряд
rules-box = Правила из коробки
rules-scopa = Правила «Скопы»
pace-casual = спокойная игра
pace-blitz = блиц
pace-daily = долгая игра
pace-rapid = быстрая игра
terms-target = { $target ->
    [1] один раунд
    [21] до 21 очка
   *[other] до { $target } очков
}
terms-arithmetic = считаем сами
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

lobby-about-boop = Пунькайте котят на одеяле, растите из них котов и ставьте троих в ряд.
lobby-about-kittens = Пунькайте котят на одеяле и ставьте троих своих в ряд.
lobby-about-farm = Забирайте с поляны карты, которые вместе дают число на вашей.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, сыграем?
lobby-free = 🪑 *Свободное место*
lobby-expires = Начнём, как только все соберутся. Если нет, стол закроется { $when }.
lobby-rematch = 🔁 Реванш! Теперь начинает другой игрок.
lobby-unready = ⏳ { $player }, нажмите **Я здесь**
lobby-forfeits = Часы пойдут, когда оба будут на месте. Кто не придёт, проиграет { $when }.
lobby-awaits = Часы пойдут, когда все будут на месте. Стол закроется { $when }.
lobby-no-reminders = 🔕 Здесь я не смогу напомнить о ходе, так что заглядывайте сами.
first-question-boop = Кто последним гладил кота?
first-question-farm = Кто съел больше всех овощей?
first-answer =
    .lot = Кому начинать, решит жребий.
    .me = { $player }, вам и начинать!
    .other = Не { $player }, так что начнёт кто-то другой.
counts-for-nothing = Играем просто так: без очков и рейтинга.
counts-for-points = За эту игру дают очки, а рейтинг не меняется.
counts-capped =
    .all = Если победит { $player }, это не в счёт: побед на сегодня уже много.
    .quick = Если { $player } победит быстро, это не в счёт: быстрых побед уже много.

## Игра

first-boop = 🎲 Кто гладил кота? По жребию: { $player }.
first-farm = 🎲 Кто съел больше овощей? По жребию: { $player }.
first-rematch = 🔁 Реванш! Теперь начинает { $player }.
first-chosen = Начинает { $player }.
turn-move = **Ходит** { $player }
turn-kitten = **Ходит** { $player } · { button-kitten }
turn-cat = **Ходит** { $player } · { button-cat }
turn-choose = { $player } **выбирает, кто подрастёт**
turn-yours = **Ваш ход!**
turn-sums = **Ваш ход!** Нажмите карты, которые в сумме равны вашей, а потом свою.
turn-computer = { $player } думает…
turn-waking = { $player } просыпается. В первый раз это может занять минутку…
turn-ends = время выйдет { $when }
turn-due = ⏳ время выйдет { $when }
turn-overdue = ⌛ давно пора ходить
offer-draw = 🤝 { $player } предлагает ничью.
offer-undo = ↩️ { $player } просит вернуть { $count ->
    [one] ход
   *[other] ходы
}: { $moves }.
news-draw =
    .declined = 🤝 { $player } не соглашается на ничью.
    .withdrawn = 🤝 { $player } больше не предлагает ничью.
    .played-on = 🤝 { $player } играет дальше: ничьей не будет.
news-undo =
    .accepted = ↩️ { $player } разрешает вернуть ход.
    .declined = ↩️ { $player } не разрешает вернуть ход.
    .withdrawn = ↩️ { $player } больше не просит вернуть ход.
    .played-on = ↩️ { $player } играет дальше: ход остаётся.
news-stand-in = Доигрывает компьютер.
reminder =
    .turn = ⏰ { $player }, ваш ход в игре { $game }.
    .challenge = ✉️ { $player }, { $other } зовёт вас сыграть: { $game }.
    .rematch = 🔁 { $player }, { $other } зовёт вас на реванш: { $game }.
    .ready = 🏁 { $player }, вас ждёт игра в турнире: { $game }. Нажмите там **Я здесь**.
    .start = 🎲 { $player }, игра { $game } началась. Первый ход делает { $other }.
    .draw = 🤝 { $player }, { $other } предлагает вам ничью в игре { $game }.
    .undo = ↩️ { $player }, { $other } просит вернуть ход в игре { $game }.
    .claim = ⌛ { $player }, { $other } давно не ходит в игре { $game }. Решайте, ждать ли дальше.
    .lonely = 🪑 { $player }, в игру { $game } пока никто не пришёл. Сыграете с компьютером?
    .come = ⏱️ { $player }, вас ждёт игра { $game }. Нажмите там **Я здесь**, и часы пойдут.
hint = 💡 **{ $move }**: { $why }

## Итог

end-winner = 🏆 Побеждает { $player }!
end-forfeit = 🏆 { $player } побеждает без игры
    .worth = Победа без игры идёт в счёт турнира, но не в таблицы лидеров.
end-draw = 🤝 Ничья
end-shared = 🤝 Первое место делят { $players }
end-stand-in = Компьютер доигрывал за ушедшего и дошёл до цели, но победа достаётся только тем, кто остался.
end-level = У лучших из оставшихся очков поровну.
end-no-result = Без победителя
end-too-early = Не все успели сделать ход.
end-points = { $count ->
    [one] +{ $count } очко
    [few] +{ $count } очка
   *[many] +{ $count } очков
}
end-rating = рейтинг { $rating } ({ $change })
end-voided = Модератор вычеркнул эту игру: она не в счёт.
end-point-stands = В турнире результат засчитан.
end-unrated = Играли просто так: без очков и рейтинга.
end-assisted = Если брали подсказку или возвращали ход, в счёт идёт только проигрыш.
end-repeated = Эта победа без очков и рейтинга: уже было много быстрых побед или побед над тем же игроком.
ending-resigned = { $player } сдаётся.
ending-timed-out = { $player }: время вышло.
ending-agreed = Так договорились оба игрока.
ending-abandoned = Никто не вернулся, и игру убрали.
ending-stopped = Игру остановил модератор.
ending-cancelled = Хозяин стола отменил игру.
ending-declined = Игры не будет: от приглашения отказались.
ending-expired = Игроки так и не собрались, и стол закрылся.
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
button-replay = Как это было
button-review = Разбор
button-sheets = Итоги
button-animation = Мультик
button-record = Список ходов
button-share = Показать всем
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
menu-kitten = Котёнок на край…
menu-cat = Кот на край…
menu-capture = Сыграть { $card }…
menu-jump = Перейти к ходу
menu-replay = Как это было
menu-watch = Смотреть игру
menu-opponent = Кого позвать?

## /играть

play-title = ### Во что сыграем?
play-people = 👥 С людьми
play-opponent = ✉️ Нажмите **{ button-begin }**, и { $player } получит приглашение.
play-length = { $target ->
    [1] Один раунд
    [21] До 21 очка
   *[other] До { $target } очков
}
play-pace =
    .casual = 15 минут на ход
    .blitz = Минута на ход
    .daily = 2 дня на ход
    .rapid = По 5 мин на игру
mode-boop-standard = 🐾 Пуньк!
mode-boop-kittens = 🐾 Только котята
mode-farm-box = 🐮 Му-хрю-бе-цыпл
mode-farm-box-short = 🐮 Ферма
mode-farm-scopa = 🐮 Ферма: Скопа
mode-farm-arithmetic = 🐮 Считаем сами

## Вопросы и сообщения

ask-resign = Сдаётесь? Передумать будет нельзя.
    .confirm = Сдаться
    .keep = Играть дальше
ask-move = **{ $move }**. Вот что получится:
    .confirm = Да, хожу
    .keep = Назад
ask-hint = Если взять подсказку, победа будет не в счёт. А проигрыш всё равно запишем.
    .confirm = Подсказать
    .keep = Не надо
ask-undo = Если вернуть ход, победа будет не в счёт. А проигрыш всё равно запишем.
    .confirm = Вернуть ход
    .keep = Играть дальше
ask-void = Вычеркнуть эту игру? Я пересчитаю очки и рейтинги без неё.
    .confirm = Вычеркнуть
    .keep = Оставить
ask-forget =
    Забыть вас на всех серверах? Вы сдадитесь во всех начатых играх и выйдете из турниров. Ваши очки, рейтинги, кубки, титулы, серии, задачи, примеры, уровни, ученики, настройки, игры на одном телефоне и в нашей личной переписке пропадут навсегда. У соперников игры останутся, но вместо вас там будет «Забытый игрок».
    .confirm = Забыть меня
    .keep = Оставить как есть
note-resigned = Вы сдались. Спасибо за игру!
note-nothing-changed = Всё осталось как было.
note-forgotten = Готово. Вашего ID и имени у меня больше нет, даже в резервных копиях. Остался только отпечаток ID, чтобы старая копия вас не вернула. Уже отправленные сообщения остаются.
note-forgotten-soon = Я вас забыл, и никакая резервная копия вас не вернёт. Один из моих файлов сейчас не очистить: последние следы исчезнут, как только это получится или файл будет удалён. Уже отправленные сообщения остаются.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. Ход ещё не закончен: выберите под полем, кто подрастёт.
note-asked = Я передал. Ответ появится под полем.
note-done = Готово. Посмотрите на поле.
note-joined = ✅ Вы за столом: { $game }.
    .away = ✅ Вы за столом: { $game }. Игра на время: перейдите туда и нажмите **Я здесь**.
note-shared = Теперь это видно всем в канале.
note-free-seat = Здесь есть свободное место. Сядете?
note-no-reminders = 🔕 Здесь я не смогу напомнить о ходе, так что заглядывайте сами.
note-alerts-on = 🔔 Позову вас, когда здесь будут искать игроков, но не чаще раза в час.
note-alerts-off = 🔕 Хорошо, больше звать не буду.
note-busy = В этом канале уже играют: [посмотреть]({ $link }).
note-thread = Ваша игра ждёт в ветке { $thread }.
note-channel-freed = Канал снова свободен.
note-voided = Игра { $game } вычеркнута. Я пересчитал очки и рейтинги без неё.
void-rerated = Игр после неё, где я пересчитал рейтинг: { $count }.
void-counted = Похожих побед стало меньше, и теперь в счёт идут игры: { $games }.
void-uncounted = Похожих побед стало слишком много, и теперь не в счёт игры: { $games }.
void-unfinished = Сохранить всё сразу не вышло. Я закончу сам чуть позже.
note-missing-permissions = Мне здесь не хватает { $count ->
    [one] права
   *[other] прав
} { $permissions }, { $loss ->
    [pictures] поэтому стол нарисован эмодзи.
   *[reminders] поэтому напоминаний не будет, а поле иногда обновится только после нажатия.
} Это может исправить модератор.
permission =
    .view_channel = **«Просмотр канала»**
    .send_messages = **«Отправлять сообщения»**
    .send_messages_in_threads = **«Отправлять сообщения в ветках»**
    .create_public_threads = **«Создать публичные ветки»**
    .attach_files = **«Прикреплять файлы»**

## Настройки

choices-saved = Выбор сохраняется сразу.
preferences-title = ### Ваши настройки
prefer-language = Ваш язык: для личных ответов, а если у сервера нет своего, то и для ваших игр и сообщений
    .auto = Как в Discord
prefer-look = Как показывать вам карты и поле
    .auto = Как за столом
    .picture = Картинки
    .emoji = Эмодзи
prefer-reminders = Когда вашего хода заждались
    .on = Напоминать
    .off = Не напоминать
prefer-autoplay = Когда в игре с картами есть только один ход
    .off = Ждать меня
    .on = Ходить за меня
prefer-confirm = Сначала показывать, что сделает ваш ход в игре «Пуньк!»
    .auto = В долгих играх
    .on = Всегда
    .off = Никогда
settings-title = ### Настройки сервера
set-language = Язык сообщений, которые видят все. Автоматически: язык сервера в Discord, а если его нет, язык того, кто начал игру или спросил
    .auto = Автоматически
set-look = Как показывать новые игры
    .picture = Картинки
    .emoji = Эмодзи
set-pace = Сколько думать в новых играх
    .casual = 15 минут на ход
    .blitz = Минута на ход
    .daily = 2 дня на ход
    .rapid = По 5 мин на игру
set-channels = Каналы, где можно начинать игры (и их ветки)
    .anywhere = Любой канал
