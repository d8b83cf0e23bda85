command-sums = приклади
    .about = П’ять прикладів на день із картами ферми

## Приклад: тут і в усній лічбі

sums-praise =
    .n0 = Молодець!
    .n1 = Правильно!
    .n2 = Чудово!
    .n3 = Вийшло!
    .n4 = Так тримати!
    .n5 = Ура!
sums-not-quite = Не зовсім: { $count ->
    [1] на цій карті { $total }
   *[other] { $sum } буде { $total }
}, а ваша { $animal ->
    [pig] свинка
    [hen] курка
    [sheep] вівця
   *[cow] корова
} — це { $value }.
sums-again = Спробуйте ще раз!
button-more-help = Ще підказка

## Усна лічба

# Відповідь щоразу та сама, інакше вона виказала б, чи є що брати.
refused-wrong-sum = { sums-not-quite } Спробуйте інакше, а якщо сума ніяк не виходить, викладіть карту.
refused-nothing-ticked = Спершу натисніть карти з лужка, які хочете взяти.
sums-hint-card = 💡 Погляньте на свою карту { $card }. Чи може вона щось узяти?
sums-praise-equal = 🌟 **Пильне око!** Карта { $card } знайшла собі пару.
sums-shout = Му-рох-бе-ціп!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = Вас уже всі почули! 📣
refused-nothing-to-shout = Гукає той, хто забрав усе з лужка.

## /приклади

sums-add = **Скільки буде разом?** Натисніть відповідь.
sums-sweep = **Очистьте лужок!** Яка карта забере всі?
sums-find = **З яких карт вийде { $count ->
    [1] { $card }?
   *[other] одна з ваших?
}** Натисніть їх, а тоді свою.
sums-ask =
    .missing = **Якої карти бракує?**
    .ten = **Доповніть до десяти!**
    .more = **На скільки** { $larger } більше, ніж { $smaller }?
    .ways = **Знайдіть усі способи** скласти { $card }.
    .most = **Візьміть якнайбільше карт.**
sums-tried =
    .early = 👆 Спершу натисніть карти, які додаєте. Потім свою.
    .fewer = 🌱 Сума правильна! Але можна взяти більше карт.
    .found = ✅ Так! Знайдіть іще спосіб.
    .known = ✅ Цей уже є. Знайдіть інший спосіб.
sums-makes = Не зовсім: { $sum } буде { $total }.
sums-more-by = { $larger } більше, ніж { $smaller }, на { $by }.
sums-hint-up = 💡 Долічіть від { $start } до { $goal }.
sums-hint-ten = 💡 Спершу до десяти: { $sum }. Скільки лишилося?
sums-hint-start = 💡 Почніть із карти { $card }.
sums-hint-count = 💡 Полічіть: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Усі п’ять на сьогодні розв’язано!**
    .late = 🏅 **Усі п’ять за вчора розв’язано!** Далі — сьогоднішні.
sums-new-animal = 🎁 **На вашій фермі новий мешканець!**
sums-duckling = 🦆 **Чудово виходить! До вас припливло каченя.**
sums-next-animal = Днів занять до нового мешканця: { $count }
button-my-farm = Моя ферма
alt-farmyard = Ваша ферма. Тварин: { $count }.
sums-shared = 🧮 { $player }: усі п’ять прикладів дня розв’язано!
button-next-sum = Далі
button-more-sums = Ще приклади
button-share-sums = Поділитися
button-try-sums = Я теж хочу
button-my-sums = Мої приклади
refused-sums-not-done = Спершу розв’яжіть усі п’ять: `/приклади`.
refused-no-sums-yet = Розв’язаних прикладів ще немає. Спробуйте `/приклади`!

## /статистика

sums-chart = 🧮 **Правильно з першого разу**
sums-week = Тиждень { $week }: { $right } з { $asked }
sums-chart-key = Стовпчик — це тиждень. Зірочка — усе правильно!
alt-accuracy = Графік прикладів, розв’язаних із першого разу. { $weeks }.
sums-kind =
    .add = Додавання
    .missing = Пропущений доданок
    .find = Пошук суми
    .ten = Доповнення до 10
    .more = На скільки більше
    .twenty = Додавання до 20
    .ways = Склад числа
    .most = Якнайбільше карт
sums-standing =
    .secure = ✅ **Засвоєно**
    .practising = 🌱 **Ще вчимося**
    .help = 🤝 **Потрібна допомога**

## Learners

button-learners = Учні
learners-title = ### Учні
learners-about = У кожного свої приклади, серія, задачки для малечі й рівень комп’ютера.
learners-current = Зараз грає: { $animal }
learners-add = Додати учня:
menu-remove-learner = Видалити учня…
learner =
    .pig = Свинка
    .hen = Курочка
    .sheep = Овечка
    .cow = Корова
ask-remove-learner = Видалити цього учня? Його приклади, ферма, серія та рівні зникнуть назавжди.
    .confirm = Видалити
    .keep = Залишити
refused-learner-is-gone = Цього учня видалено. Відкрийте `/приклади` ще раз.
refused-last-learner = Єдиного учня видалити не можна.
