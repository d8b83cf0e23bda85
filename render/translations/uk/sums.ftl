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
menu-sum = { $card } бере…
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
sums-hint-start = 💡 Почніть із карти { $card }.
sums-hint-count = 💡 Полічіть: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Усі п’ять на сьогодні розв’язано!**
    .late = 🏅 **Усі п’ять за вчора розв’язано!** Далі — сьогоднішні.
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
