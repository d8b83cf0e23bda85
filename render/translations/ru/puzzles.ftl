command-puzzle = задача
    .about = Задача дня с котами, а потом ещё сколько угодно

## Решение

puzzle-title = 🧩 Задача { $number }
    .daily = 🧩 Задача дня, { $day }
    .game = 🧩 Задача из игры
    .own = 🧩 Ваша упущенная победа
puzzle-kittens = только котята
puzzle-side =
    .orange = Вы играете за рыжих.
    .grey = Вы играете за серых.
puzzle-goal = **Победите за { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}.**
puzzle-right = ✅ Верно! **{ $count ->
    [one] Остался { $count } ход.
    [few] Осталось { $count } хода.
   *[many] Осталось { $count } ходов.
}**
puzzle-choose = Теперь выберите, кто подрастёт.
puzzle-tap =
    .kitten = Выберите клетку для **котёнка**.
    .cat = Выберите клетку для **кота**.
puzzle-replying = 🤖 Компьютер отвечает…
puzzle-wrong =
    .defended = ❌ Не то: так вы не успеете победить.
    .losing = ❌ Не то: теперь победит компьютер.
    .lost = ❌ Не то: компьютер победил.
puzzle-hint = 💡 Поставьте **{ $piece ->
    [cat] кота
   *[kitten] котёнка
}** { $idea }
    .where = 💡 Поставьте **{ $piece ->
        [cat] кота
       *[kitten] котёнка
    }** где-то в углу { $corner }.
    .any-group = 💡 Оставьте на одеяле тех, кто нужен для победы.
    .group = 💡 Пусть подрастёт фигурка на **{ $cells }**.
    .move = 💡 Верный ход: **{ $move }**.
puzzle-price = С подсказкой рейтинг не растёт
    .move = За готовый ход рейтинг упадёт
puzzle-idea =
    .line = так, чтобы получился ряд.
    .boop = так, чтобы пунькнуть своего в ряд.
    .keep = так, чтобы не сломать свой ряд.
    .eight = так, чтобы никто из восьми не упал.
    .graduate = так, чтобы кто-нибудь подрос.
    .threat = и приготовьте победный ход.
    .quiet = про запас: он пригодится через ход.
ask-solution = Показать ответ? Тогда эта задача не продлит вашу серию.
    .confirm = Показать ответ
    .keep = Ещё подумаю
puzzle-solution = Шаг { $step } из { $steps }: { $move }

## Итоги

puzzle-solved = 🎉 **Решено!**
    .shown = 👀 Вы видели ответ, так что это не в счёт.
puzzle-comes-back = Эта задача вернётся через неделю.
puzzle-first-try = С первого раза
puzzle-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
puzzle-hints = { $count ->
    [one] { $count } подсказка
    [few] { $count } подсказки
   *[many] { $count } подсказок
}
puzzle-rating = Рейтинг в задачах: { $rating } ({ $change })
    .same = Рейтинг всё тот же: { $rating }
puzzle-shared = { $player } находит победу за { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}!
puzzle-stats = **{ $title }** · рейтинг **{ $rating }** · решено: **{ $solved }**
    .standard = 🧩 Задачи
    .kittens = 🐣 Детские задачи

## Учимся на своей игре

retry-goal = { $side } **Найдите ход лучше**, чем «{ $played }».
retry-judged =
    .expert = 🎉 **Да!** Эксперт пошёл бы так же.
    .as-good = 🎉 **Да!** Не хуже, чем у эксперта: «{ $better }».
    .as-played = ❌ Как раз этот ход и был в игре.
    .worse = ❌ Есть ход получше.
retry-solution = 💡 Ход эксперта: **{ $better }**.
record-position = Начали отсюда: `{ $position }`
note-playing-from-here = С этого места вы уже играете: { $game }

## Кнопки

button-try-again = Ещё раз
button-show-move = Какой ход?
button-solution = Ответ
button-see-reply = Дальше
button-another = Ещё одну
button-more-puzzles = Ещё задачи
button-for-kids = Детям
button-my-mistakes = Мои ошибки
button-share-solve = Поделиться
button-todays-puzzle = Задача дня
button-to-step = Как это было
button-from-here = Играть отсюда

refused-nothing-solved = Сначала решите задачу, тогда ею можно будет поделиться.
refused-puzzle-is-gone = Эта задача уже закрыта. Откройте новую: `/задача`.
refused-no-mistakes-due = Сейчас повторять нечего. Упущенная победа появляется здесь на следующий день.
refused-cannot-start-here = С этого места игру начать нельзя.
