# Стать гравця невідома, а імена не відмінюються, тож дієслова при них стоять у теперішньому часі.

## Назви

language = Українська
game-boop = 🐾 Буць!
    .name = Буць!
    .how-to-move = «Буць!»: ходіть командою `/буць поставити`.
game-farm = 🐮 Му-рох-бе-ціп
    .name = Му-рох-бе-ціп
    .how-to-move = «Му-рох-бе-ціп»: ходіть командою `/ферма хід`.
table-title = { $game } № { $number }
computer = 🤖 { $level }
stand-in = { $name } (далі грає 🤖)
forgotten-player = Забутий гравець
level-easy = Новачок
    .about = 🤖 Новачок: для першої гри
level-medium = Аматор
    .about = 🤖 Аматор: ґав не ловить
level-hard = Майстер
    .about = 🤖 Майстер: думає наперед
level-expert = Експерт
    .about = 🤖 Експерт: не знає жалю
level-adaptive = Двійник
    .about = 🤖 Двійник: грає так, як ви
rules-standard = Звичайні правила
rules-kittens = Лише кошенята: виграють троє в ряд
rules-box = Правила з коробки
rules-scopa = Правила «Скопи»
pace-casual = спокійна гра
pace-blitz = бліц
pace-daily = заочна гра
pace-rapid = швидка гра
terms-target = до { $target }
terms-arithmetic = усна лічба
terms-unrated = без рейтингу
terms-assisted = з допомогою
minutes = { $count ->
    [one] { $count } хвилину
    [few] { $count } хвилини
   *[many] { $count } хвилин
}
hours = { $count ->
    [one] { $count } годину
    [few] { $count } години
   *[many] { $count } годин
}

## Збір гравців

lobby-about-boop = Буцайте кошенят на ковдрі, ростіть із них котів і вишикуйте трьох у ряд.
lobby-about-kittens = Буцайте кошенят на ковдрі й вишикуйте трьох своїх у ряд.
lobby-about-farm = Зіграйте карту й візьміть із лужка ті, що в сумі їй дорівнюють.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, зіграємо?
lobby-free = 🪑 *Вільне місце*
lobby-expires = Гра почнеться, щойно всі зберуться. Стіл закриється { $when }.
lobby-rematch = 🔁 Реванш! Тепер починає інший гравець.
lobby-unready = ⏳ { $player }, натисніть **Я тут**
lobby-forfeits = Годинник піде, коли прийдуть обоє. Хто не з’явиться, тому { $when } зарахують поразку.
lobby-awaits = Годинник піде, коли всі будуть на місці. Стіл закриється { $when }.
lobby-no-reminders = 🔕 Тут я не зможу нагадати про хід, тож зазирайте час від часу.
first-question-boop = Хто останнім гладив кота?
first-question-farm = Хто з’їв найбільше овочів?
first-answer =
    .lot = Кому починати, вирішить жереб.
    .me = Це { $player }! Вам і починати.
    .other = Не { $player }, тож починає хтось інший.
counts-for-nothing = Граємо просто так: без балів і рейтингу.
counts-for-points = За цю гру дають бали, але рейтинг не зміниться.
counts-capped =
    .all = Якщо виграє { $player }, це не зарахується: перемог на сьогодні вже забагато.
    .quick = Якщо { $player } виграє швидко, це не зарахується: швидких перемог уже забагато.

## Гра

first-boop = 🎲 Хто останнім гладив кота? За жеребом — { $player }.
first-farm = 🎲 Хто з’їв найбільше овочів? За жеребом — { $player }.
first-rematch = 🔁 Реванш! Тепер починає { $player }.
first-chosen = Починає { $player }.
turn-move = **Ходить** { $player }
turn-kitten = **Ходить** { $player } · { button-kitten }
turn-cat = **Ходить** { $player } · { button-cat }
turn-choose = **Ходить** { $player }: виберіть, хто підросте
turn-yours = **Ваша черга!** Виберіть хід.
turn-sums = **Ваша черга!** Натисніть карти, що в сумі дорівнюють вашій, а тоді свою.
turn-computer = { $player } думає…
turn-waking = { $player } прокидається. Першого разу це триває до хвилини…
turn-ends = час спливе { $when }
turn-due = ⏳ термін { $when }
turn-overdue = ⌛ час ходити
offer-draw = 🤝 { $player } пропонує нічию.
offer-undo = ↩️ { $player } просить повернути { $count ->
    [1] хід
   *[other] ходи
}: { $moves }.
news-draw =
    .declined = 🤝 { $player } відмовляється від нічиєї.
    .withdrawn = 🤝 { $player } більше не пропонує нічиєї.
    .played-on = 🤝 { $player } грає далі, тож нічиєї не буде.
news-undo =
    .accepted = ↩️ { $player } дозволяє повернути хід.
    .declined = ↩️ { $player } не дозволяє повернути хід.
    .withdrawn = ↩️ { $player } більше не просить повернути хід.
    .played-on = ↩️ { $player } грає далі, тож хід залишається.
news-stand-in = Далі грає комп’ютер.
reminder =
    .turn = ⏰ { $player }, ваш хід у грі { $game }.
    .challenge = ✉️ { $player }, { $other } кличе вас зіграти: { $game }.
    .rematch = 🔁 { $player }, { $other } кличе вас на реванш: { $game }.
    .ready = 🏁 { $player }, на вас чекає турнірна гра { $game }. Натисніть там **Я тут**.
    .start = 🎲 { $player }, гра { $game } почалася. Перший хід робить { $other }.
    .draw = 🤝 { $player }, { $other } пропонує вам нічию у грі { $game }.
    .undo = ↩️ { $player }, { $other } просить повернути хід у грі { $game }.
    .claim = ⌛ { $player }, { $other } давно не ходить у грі { $game }. Можна ще зачекати або зарахувати поразку.
    .lonely = 🪑 { $player }, до гри { $game } ще ніхто не приєднався. Зіграєте з комп’ютером?
    .come = ⏱️ { $player }, на вас чекає гра { $game }. Натисніть там **Я тут**, і годинник піде.
hint = 💡 **{ $move }**: { $why }

## Кінець гри

end-winner = 🏆 Перемагає { $player }!
end-forfeit = 🏆 { $player } перемагає через неявку суперника
    .worth = Така перемога йде в залік турніру, але не в таблиці лідерів.
end-draw = 🤝 Нічия
end-shared = 🤝 Перше місце ділять { $players }
end-stand-in = Комп’ютер догравав за того, хто вийшов, і дійшов до мети, але перемога дістається лише тим, хто залишився.
end-level = У найкращих із тих, хто залишився, балів порівну.
end-no-result = Без результату
end-too-early = Ще не всі встигли зробити хід.
end-points = { $count ->
    [one] +{ $count } бал
    [few] +{ $count } бали
   *[many] +{ $count } балів
}
end-rating = рейтинг { $rating } ({ $change })
end-voided = Модератор анулював цей результат.
end-point-stands = У турнірі результат зараховано.
end-unrated = Гра без рейтингу: балів за неї теж не дають.
end-assisted = Після підказки чи повернення ходу до таблиці лідерів іде лише поразка.
end-repeated = Останнім часом було забагато швидких перемог або перемог над тим самим суперником, тож ця не дає ні балів, ні рейтингу.
ending-resigned = { $player } здається.
ending-timed-out = { $player }: час вичерпано.
ending-agreed = За згодою обох гравців.
ending-abandoned = Ніхто не повернувся, тож гру закрито.
ending-stopped = Цю гру завершив модератор.
ending-cancelled = Господар столу скасував гру.
ending-declined = Запрошення відхилено.
ending-expired = Гравці не зібралися вчасно, тож стіл закрито.
ending-forfeited = Прийшли не всі, тож за неявку зараховано поразку.

## Кнопки й меню

button-join = Приєднатися
button-leave = Вийти
button-decline = Відмовитися
button-accept = Погодитися
button-cancel = Скасувати
button-start-now = Почати зараз
button-add-seat = Додати місце
button-thread = Почати в гілці
button-my-hand = Мої карти
button-my-view = Моє поле
button-refresh = Оновити
button-hint = Підказка
button-undo = Повернути хід
button-draw = Нічия
button-resign = Здатися
button-rematch = Реванш
button-replay = Повтор
button-review = Розбір
button-sheets = Підсумки
button-animation = Анімація
button-record = Запис ходів
button-share = Показати в каналі
button-rules = Правила
button-play-computer = З комп’ютером
button-play-people = З друзями
button-play = Грати
button-begin = Почати
button-ready = Я тут
button-more = Ще
button-cat = Кіт
button-kitten = Кошеня
button-claim = Зарахувати виграш
button-stop-waiting = Більше не чекати
button-withdraw = Відкликати
button-leaderboard = Лідери
button-watch = Дивитися
button-show = Поле донизу
button-preferences = Налаштування
button-next-game = Перейти
button-alerts-on = 🔔 Кликати до гри
button-alerts-off = 🔕 Не кликати
menu-fill = { $count ->
    [1] Або комп’ютер
   *[other] Або комп’ютери
}
menu-kitten = Кошеня на край…
menu-cat = Кіт на край…
menu-capture = Зіграти { $card }…
menu-jump = Перейти до ходу
menu-replay = Дивитися повтор
menu-watch = Дивитися гру
menu-opponent = Кого покликати?

## /грати

play-title = ### У що зіграємо?
play-people = 👥 З людьми
play-opponent = ✉️ Натисніть **{ button-begin }**, і { $player } отримає запрошення.
play-length = { $target ->
    [1] Один раунд
    [21] До 21 бала
   *[other] До { $target } балів
}
play-pace =
    .casual = 15 хвилин на хід
    .blitz = 60 секунд на хід
    .daily = 2 дні на хід
    .rapid = По 5 хвилин
mode-boop-standard = 🐾 Буць!
mode-boop-kittens = 🐾 Кошенята
mode-farm-box = 🐮 Му-рох-бе-ціп
mode-farm-box-short = 🐮 Ферма
mode-farm-scopa = 🐮 Ферма: Скопа
mode-farm-arithmetic = 🐮 Усна лічба

## Запитання й повідомлення

ask-resign = Здаєтеся? Передумати вже не вийде.
    .confirm = Здатися
    .keep = Грати далі
ask-move = **{ $move }**. Ось що вийде:
    .confirm = Підтвердити
    .keep = Назад
ask-hint = З підказкою перемога в цій грі не потрапить до таблиці лідерів, а поразка потрапить.
    .confirm = Підказати
    .keep = Не треба
ask-undo = Якщо повернути хід, перемога в цій грі не потрапить до таблиці лідерів, а поразка потрапить.
    .confirm = Повернути хід
    .keep = Грати далі
ask-void = Анулювати цей результат? Підсумки й рейтинги буде перераховано без нього.
    .confirm = Анулювати
    .keep = Залишити
ask-forget =
    Забути вас усюди? У поточних іграх ви здастеся, а з турнірів вийдете. Ваші бали, рейтинги, кубки, титули, серії, задачки, приклади, рівні, учні, налаштування, ігри на одному телефоні та в нашому особистому чаті зникнуть назавжди. Результати суперників лишаться, але замість вас там буде «Забутий гравець».
    .confirm = Забути мене
    .keep = Залишити як є
note-resigned = Ви здалися. Дякую за гру!
note-nothing-changed = Усе лишилося як було.
note-forgotten = Готово. Бот більше не зберігає ні вашого ID, ні імені, навіть у резервних копіях. Лишився тільки відбиток ID, щоб стара копія вас не повернула. Уже надіслані повідомлення лишаються.
note-forgotten-soon = Вас забуто, і жодна резервна копія вас не поверне. Один із файлів бота зараз не вдається очистити: останні сліди зникнуть, щойно це вдасться або файл буде видалено. Уже надіслані повідомлення лишаються.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. Хід іще ваш: виберіть під полем, хто підросте.
note-asked = Запитання надіслано. Відповідь з’явиться біля поля.
note-done = Готово. Погляньте на поле.
note-joined = ✅ Ви за столом: { $game }.
    .away = ✅ Ви за столом: { $game }. Гра на час: перейдіть туди й натисніть **Я тут**.
note-shared = Тепер це бачать усі в каналі.
note-free-seat = Тут є вільне місце. Сядете?
note-no-reminders = 🔕 Тут я не можу нагадувати про хід, тож зазирайте час від часу.
note-alerts-on = 🔔 Покличу вас, коли тут з’явиться вільне місце, але не частіше ніж раз на годину.
note-alerts-off = 🔕 Гаразд, більше не кликатиму.
note-busy = У цьому каналі вже грають: [перейти до гри]({ $link }).
note-thread = Ваша гра чекає в гілці { $thread }.
note-channel-freed = Канал знову вільний.
note-voided = Результат гри { $game } анульовано. Підсумки й рейтинги перераховано без нього.
void-rerated = Перераховано рейтинг за пізніші ігри. Усього їх: { $count }.
void-counted = Тепер зараховано ігри, яким заважало обмеження повторних перемог: { $games }.
void-uncounted = Через обмеження повторних перемог ці ігри більше не зараховуються: { $games }.
void-unfinished = Зберегти все одразу не вдалося. Я закінчу трохи згодом.
note-missing-permissions = Мені тут бракує { $count ->
    [1] дозволу
   *[other] дозволів
} { $permissions }, { $loss ->
    [pictures] тож стіл складено з емодзі.
   *[reminders] тож нагадувань не буде, а поле часом оновлюватиметься лише після натискання.
} Це може виправити модератор.
permission =
    .view_channel = **«Переглядати канал»**
    .send_messages = **«Надсилати повідомлення»**
    .send_messages_in_threads = **«Надсилати повідомлення в гілках»**
    .create_public_threads = **«Створювати публічні гілки»**
    .attach_files = **«Прикріплювати файли»**

## Налаштування

choices-saved = Вибір зберігається одразу.
preferences-title = ### Ваші налаштування
prefer-language = Ваша мова: для особистих відповідей, а якщо сервер не має своєї, то й для ваших ігор і дописів
    .auto = Як у Discord
prefer-look = Вигляд ваших карт і вашої копії поля
    .auto = Як за столом
    .picture = Малюнки
    .emoji = Емодзі
prefer-reminders = Коли на ваш хід довго чекають
    .on = Нагадувати
    .off = Не нагадувати
prefer-autoplay = Коли у грі в карти є лише один хід
    .off = Чекати на мене
    .on = Ходити за мене
prefer-confirm = Показувати хід у «Буць!», перш ніж його зробити
    .auto = У заочних іграх
    .on = Завжди питати
    .off = Ніколи не питати
settings-title = ### Налаштування сервера
set-language = Мова спільних повідомлень. Автоматично: мова сервера в Discord, а якщо її немає, мова того, хто почав гру чи запитав
    .auto = Автоматично
set-look = Вигляд нових ігор
    .picture = Малюнки
    .emoji = Емодзі
set-pace = Темп нових ігор
    .casual = Спокійний: 15 хв
    .blitz = Бліц: 60 с
    .daily = Заочний: 2 дні
    .rapid = Швидкий: по 5 хв
set-channels = Канали, де можна починати ігри, разом із гілками
    .anywhere = Будь-який канал
