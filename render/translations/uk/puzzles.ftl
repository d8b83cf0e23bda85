command-puzzle = задачка
    .about = Задачка дня з гри «Буць!» і ще скільки завгодно інших

## Розв’язування

puzzle-title = 🧩 Задачка { $number }
    .daily = 🧩 Задачка дня, { $day }
    .game = 🧩 Задачка з гри
    .own = 🧩 Ваша втрачена перемога
puzzle-kittens = лише кошенята
puzzle-side =
    .orange = Ви граєте рудими.
    .grey = Ви граєте сірими.
puzzle-goal = **Виграйте за { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}.**
puzzle-right = ✅ Правильно! **{ $count ->
    [1] А тепер виграйте.
    [one] Тепер виграйте за { $count } хід.
    [few] Тепер виграйте за { $count } ходи.
   *[many] Тепер виграйте за { $count } ходів.
}**
puzzle-choose = Тепер виберіть, хто підросте.
puzzle-tap =
    .kitten = Виберіть клаптик для **кошеняти**.
    .cat = Виберіть клаптик для **кота**.
puzzle-replying = 🤖 Комп’ютер відповідає…
puzzle-wrong =
    .defended = ❌ Не так: тепер ви не встигнете виграти.
    .losing = ❌ Не так: комп’ютер виграє наступним ходом.
    .lost = ❌ Не так: комп’ютер переміг.
puzzle-hint = 💡 Поставте **{ $piece ->
    [cat] кота
   *[kitten] кошеня
}** { $idea }
    .where = 💡 Поставте **{ $piece ->
        [cat] кота
       *[kitten] кошеня
    }** десь у кутку { $corner }.
    .any-group = 💡 Залиште на ліжку тих, хто потрібен для перемоги.
    .group = 💡 Виростити треба фігурку на **{ $cells }**.
    .move = 💡 Ходіть так: **{ $move }**.
puzzle-price = Після підказки рейтинг не зросте
    .move = Підглянете хід — рейтинг знизиться
puzzle-idea =
    .line = так, щоб вийшов ряд.
    .boop = так, щоб буцнути в ряд свою фігурку.
    .keep = так, щоб не зачепити свого ряду.
    .eight = так, щоб усі вісім лишилися на ліжку.
    .graduate = так, щоб хтось підріс.
    .threat = так, щоб далі можна було виграти.
    .quiet = тихцем: нападати будете наступним ходом.
ask-solution = Показати розв’язок? Тоді ця задачка не продовжить вашу серію.
    .confirm = Показати
    .keep = Ще подумаю
puzzle-solution = Розв’язок, { $step } з { $steps }: { $move }

## Результати

puzzle-solved = 🎉 **Розв’язано!**
    .shown = 👀 Ви бачили розв’язок, тож задачку не зараховано.
puzzle-comes-back = Ця задачка повернеться за тиждень.
puzzle-first-try = З першої спроби
puzzle-mistakes = { $count ->
    [one] { $count } помилка
    [few] { $count } помилки
   *[many] { $count } помилок
}
puzzle-hints = { $count ->
    [one] { $count } підказка
    [few] { $count } підказки
   *[many] { $count } підказок
}
puzzle-rating = Рейтинг у задачках: { $rating } ({ $change })
    .same = Рейтинг у задачках той самий: { $rating }
puzzle-shared = { $player } знаходить перемогу за { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}!
puzzle-stats = **{ $title }** · рейтинг **{ $rating }** · розв’язано: **{ $solved }**
    .standard = 🧩 Задачки
    .kittens = 🐣 Задачки для малечі

## Робота над помилками

retry-goal = { $side } **Знайдіть кращий хід**, ніж { $played }.
retry-judged =
    .expert = 🎉 **Так!** Це хід експерта.
    .as-good = 🎉 **Так!** Не гірше за хід експерта: { $better }.
    .as-played = ❌ Саме цей хід і був у грі.
    .worse = ❌ Є кращий хід.
retry-solution = 💡 Хід експерта: **{ $better }**.
record-position = Початкова позиція: `{ $position }`
note-playing-from-here = Ви вже граєте з цієї позиції: { $game }

## Кнопки

button-try-again = Ще раз
button-show-move = Показати хід
button-solution = Розв’язок
button-see-reply = Хід суперника
button-another = Ще одну
button-more-puzzles = Ще задачки
button-for-kids = Для малечі
button-my-mistakes = Мої помилки
button-share-solve = Поділитися
button-todays-puzzle = Задачка дня
button-to-step = До повтору
button-from-here = Грати звідси

refused-nothing-solved = Спершу розв’яжіть задачку, а тоді зможете поділитися.
refused-puzzle-is-gone = Цю задачку закрито. Відкрийте нову: `/задачка`.
refused-no-mistakes-due = Зараз повторювати нічого. Втрачена перемога з’являється тут наступного дня.
refused-cannot-start-here = Із цієї позиції почати гру не можна.
