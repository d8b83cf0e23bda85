## Команды

command-tournament = турнир
    .about = Турнир: бот сам составит пары и посчитает очки
command-tournament-start = начать
    .about = Открыть запись на турнир в этом канале
command-tournament-start-game = игра
    .about = Во что играем
command-tournament-start-format = система
    .about = Кто с кем играет. Если не выбрать, решу сам по числу игроков
    .round-robin = Каждый с каждым: 3–10 игроков
    .knockout = На вылет: кто проиграл, выбывает, 3–128 игроков
    .swiss = Швейцарская: несколько туров, никто не выбывает, 4–128 игроков
command-tournament-start-pace = темп
    .about = Сколько можно думать. Обычно по 5 минут на игру
    .casual = Спокойно: 15 минут на ход
    .blitz = Блиц: минута на ход
    .daily = Долго, как в лиге: 2 дня на ход
    .rapid = Быстро: по 5 минут и +5 секунд за ход
command-tournament-start-starts = начало
    .about = Например, 20м, 19:30 или пт 19:30. Или начните сами кнопкой «Начать сейчас»
command-tournament-start-name = название
    .about = Как назвать турнир
command-tournament-show = показать
    .about = Перенести таблицу турнира вниз, к новым сообщениям
command-tournament-leave = выйти
    .about = Выйти из турнира и сдаться в своей игре
command-tournament-cancel = отменить
    .about = Отменить турнир в этом канале

## Карточка

tournament = Турнир
tournament-league = Лига
tournament-format = система
    .round-robin = каждый с каждым
    .knockout = на вылет
    .swiss = швейцарская система
tournament-rules = правила
    .open = Никто не выбывает: все играют до конца.
    .round-robin = Каждый сыграет с каждым по разу.
    .knockout = Кто выиграл, идёт дальше. Кто проиграл, выбывает.
    .swiss = В каждом туре вы играете с тем, у кого почти столько же очков.
tournament-starts = Начало: { $time }, { $countdown }.
    .by-hand = Начнём, когда организатор нажмёт **Начать сейчас**.
tournament-entrants = **Записались: { $count }**
tournament-sizes = игроков: от { $fewest } до { $most }
tournament-organiser = проводит { $player }
tournament-round = Тур { $round } из { $rounds }
    .final = Финал
    .semi-finals = Полуфинал
    .quarter-finals = Четвертьфинал
tournament-game = игра
    .soon = скоро
    .playing = играют
    .replay = играют заново
    .forfeit = без игры
    .bye = отдыхает
    .by-seed = по рейтингу
    .annulled = не в счёт
tournament-standings = **Таблица**
tournament-legend = очки (если поровну, выше тот, кто обыграл более сильных)
tournament-tiebreak = Очков поровну, всё решило вот что: { $tiebreak }
    .forfeits = меньше пропущенных игр
    .berger = победы над более сильными (коэффициент Бергера)
    .mutual = личная встреча
    .wins = больше побед
    .earlier-rules = прежние правила
tournament-level = Всё поровну, поэтому первое место общее.
tournament-no-game = Для медали нужно сыграть хотя бы одну игру.
tournament-latecomer = Ты в турнире и играешь со следующего тура.
tournament-withdrawn = вне игры
tournament-button = кнопка
    .mine = Моя игра
    .all = Все игроки
    .games = Все игры
    .go = К игре
tournament-alt = картинка
    .podium = Коты на пьедестале, у победителя корона и кубок. Имена написаны ниже.
    .bracket = Кто с кем играет: у каждого игрока свой номер. Пары написаны ниже.

## Сообщения

tournament-won = Побеждает { $player }! Всем спасибо за игру.
    .shared = Победу делят { $players }! Всем спасибо за игру.
tournament-corrected = Модератор вычеркнул одну игру, и итог турнира изменился.
tournament-void = { $tournament }: там эта игра тоже будет вычеркнута.
    .winner = ⚠️ { $tournament }: победитель изменится. Кубок: { $players }. Я объявлю об этом в канале.
    .no-winner = ⚠️ { $tournament }: победителя не будет. Я объявлю об этом в канале.
tournament-no-winner = Турнир закончился без победителя.
tournament-stalled = ⏸️ Пока не получается создать ветки для игр. Я пробую снова, из-за этого никто не проиграет.
    .permissions = ⏸️ Чтобы начать новые игры, мне здесь не хватает прав: { $permissions }. Продолжим, как только модератор их даст.
tournament-cancelled = отменён
    .asked = Турнир отменён.
    .too-few = Турнир отменён: не набралось и трёх игроков.
    .never-started = Турнир отменён: за неделю его так и не начали.
    .no-threads = Турнир отменён: у меня не получилось начать игры.
tournament-left = Вы вышли из турнира.
tournament-trophies = 🏆 **Побед в турнирах: { $count }**
ask-tournament-leave = Выйти из турнира? Вы сдадитесь в своей игре, а вернуться будет нельзя.
    .confirm = Выйти из турнира
    .keep = Остаться

## Отказы

refused-tournament-organisers-only = Это может организатор или тот, у кого есть право **«Управление событиями»** или **«Управлять сервером»**.
refused-tournament-needs-channel = Начните турнир в текстовом канале сервера: там я смогу создать ветку для каждой игры.
refused-tournament-here = В этом канале уже есть турнир: `/турнир показать`. Выберите другой канал или отмените его.
refused-tournament-none = Здесь нет турнира. Организатор может его открыть: `/турнир начать`.
refused-tournament-joined = Вы уже записались. Я позову вас на каждую игру.
refused-tournament-not-joined = Вы не играете в этом турнире.
refused-tournament-full = В этом турнире больше нет мест.
refused-tournament-begun = Этот турнир уже начался.
refused-tournament-over = Этот турнир уже закончился.
refused-tournament-too-few = Нужно хотя бы { $count } игрока.
