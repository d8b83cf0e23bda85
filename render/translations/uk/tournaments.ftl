## Команди

command-tournament = турнір
    .about = Турнір: бот сам складає пари й веде таблицю
command-tournament-start = почати
    .about = Відкрити запис на турнір у цьому каналі
command-tournament-start-game = гра
    .about = У що граємо
command-tournament-start-format = система
    .about = Якщо не вказати, залежатиме від кількості гравців
    .round-robin = Колова: кожен із кожним, 3–10 гравців
    .knockout = На вибування: до першої поразки, 3–128 гравців
    .swiss = Швейцарська: кілька турів для всіх, 4–128 гравців
command-tournament-start-pace = темп
    .about = Скільки можна думати над ходом. Якщо не вказати, то швидкий
    .casual = Спокійний: 15 хвилин на хід
    .blitz = Бліц: 60 секунд на хід
    .daily = Заочна ліга: 2 дні на хід
    .rapid = Швидкий: по 5 хвилин, +5 с за хід
command-tournament-start-starts = початок
    .about = Наприклад, 20хв, 19:30 чи пт 19:30. Якщо не вказати, то кнопкою «Почати зараз»
command-tournament-start-name = назва
    .about = Як назвати турнір
command-tournament-show = показати
    .about = Перенести картку турніру в кінець каналу
command-tournament-leave = вийти
    .about = Вийти з турніру й здатися у своїй грі
command-tournament-cancel = скасувати
    .about = Скасувати турнір у цьому каналі

## Картка

tournament = Турнір
tournament-league = Ліга
tournament-format = система
    .round-robin = кожен із кожним
    .knockout = на вибування
    .swiss = швейцарська система
tournament-rules = правила
    .open = У кожному турі грають усі.
    .round-robin = Кожен зіграє з кожним один раз.
    .knockout = Хто виграв, іде далі. Хто програв, вибуває.
    .swiss = У кожному турі суперник має приблизно стільки ж балів, як ви.
tournament-starts = Початок: { $time }, { $countdown }.
    .by-hand = Почнемо, коли організатор натисне **Почати зараз**.
tournament-entrants = **Записалося: { $count }**
tournament-sizes = гравців: { $fewest }–{ $most }
tournament-organiser = проводить { $player }
tournament-round = Тур { $round } з { $rounds }
    .final = Фінал
    .semi-finals = Півфінал
    .quarter-finals = Чвертьфінал
tournament-game = гра
    .soon = незабаром
    .playing = грають
    .replay = перегравання
    .forfeit = неявка
    .bye = відпочиває
    .by-seed = за посівом
    .annulled = без результату
tournament-standings = **Таблиця**
tournament-legend = бали (якщо порівну, вирішує коефіцієнт Бергера)
tournament-tiebreak = Балів порівну, вирішило ось що: { $tiebreak }
    .forfeits = менше неявок
    .berger = перемоги над сильнішими (коефіцієнт Бергера)
    .mutual = особиста зустріч
    .wins = більше перемог
    .earlier-rules = тодішні правила
tournament-level = Усе порівну, тож перше місце спільне.
tournament-no-game = Для медалі треба зіграти хоча б одну гру.
tournament-latecomer = Ти в турнірі й граєш із наступного туру.
tournament-withdrawn = поза грою
tournament-button = кнопка
    .mine = Моя гра
    .all = Усі гравці
    .games = Усі ігри
    .go = До гри
tournament-alt = малюнок
    .podium = Коти на п’єдесталі, переможець із короною та кубком. Імена — нижче.
    .bracket = Турнірна сітка, де кожен гравець має свій номер. Пари — нижче.

## Повідомлення

tournament-won = Перемагає { $player }! Дякую всім за гру.
    .shared = Перемогу ділять { $players }! Дякую всім за гру.
tournament-corrected = Модератор анулював один результат, і підсумок турніру змінився.
tournament-void = { $tournament }: там цю гру теж буде анульовано.
    .winner = ⚠️ { $tournament }: переможець зміниться. Кубок: { $players }. Я оголошу про це в каналі.
    .no-winner = ⚠️ { $tournament }: переможця не буде. Я оголошу про це в каналі.
tournament-no-winner = Турнір скінчився без переможця.
tournament-stalled = ⏸️ Поки не вдається створити гілки для ігор. Я пробую далі, і тим часом поразок за неявку не буде.
    .permissions = ⏸️ Щоб відкрити наступні ігри, мені тут бракує дозволів: { $permissions }. Продовжимо, щойно модератор їх надасть.
tournament-cancelled = скасовано
    .asked = Турнір скасовано.
    .too-few = Турнір скасовано: не записалося й трьох гравців.
    .never-started = Турнір скасовано: за тиждень його ніхто не почав.
    .no-threads = Турнір скасовано: мені не вдалося відкрити ігри.
tournament-left = Ви вийшли з турніру.
tournament-trophies = 🏆 **Виграно турнірів: { $count }**
ask-tournament-leave = Вийти з турніру? У своїй грі ви здастеся, а повернутися вже не зможете.
    .confirm = Вийти
    .keep = Залишитися

## Відмови

refused-tournament-organisers-only = Це може зробити організатор або той, хто має дозвіл **«Керувати подіями»** чи **«Керувати сервером»**.
refused-tournament-needs-channel = Почніть турнір у текстовому каналі сервера: там я зможу створити гілку для кожної гри.
refused-tournament-here = У цьому каналі вже є турнір: `/турнір показати`. Скасуйте його або виберіть інший канал.
refused-tournament-none = Тут немає турніру. Організатор може його відкрити: `/турнір почати`.
refused-tournament-joined = Ви вже записалися. Я кликатиму вас на кожну гру.
refused-tournament-not-joined = Ви не берете участі в цьому турнірі.
refused-tournament-full = У цьому турнірі вже немає місць.
refused-tournament-begun = Цей турнір уже почався.
refused-tournament-over = Цей турнір уже скінчився.
refused-tournament-too-few = Потрібно щонайменше { $count ->
    [one] { $count } гравець
    [few] { $count } гравці
   *[many] { $count } гравців
}.
