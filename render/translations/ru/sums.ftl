command-sums = примеры
    .about = Пять примеров в день с картами фермы

## Пример: здесь и в игре «Считаем сами»

sums-praise =
    .n0 = Молодец!
    .n1 = Правильно!
    .n2 = Отлично!
    .n3 = Получилось!
    .n4 = Умница!
    .n5 = Ура!
sums-not-quite = Не совсем: { $count ->
    [one] на этой карте { $total }
   *[other] { $sum } будет { $total }
}, а { $animal ->
    [pig] свинья
    [hen] курица
    [sheep] овца
   *[cow] корова
} — это { $value }.
sums-again = Попробуйте ещё раз!
button-more-help = Ещё подсказка

## «Считаем сами»

refused-wrong-sum = { sums-not-quite } Попробуйте по-другому. А если ничего не складывается, выложите карту.
refused-nothing-ticked = Сначала нажмите на карты с поляны, которые хотите забрать.
sums-hint-card = 💡 Посмотрите на карту { $card }. Может ли она что-нибудь забрать?
sums-praise-equal = 🌟 **Верно!** Карта { $card } нашла себе пару.
sums-shout = Мухрюбецыпл!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = Вас уже все услышали! 📣
refused-nothing-to-shout = Кричит тот, кто забрал всю поляну.

## /примеры

sums-add = **Сколько будет?** Нажмите на ответ.
sums-sweep = **Какая карта заберёт всю поляну?**
sums-find = **{ $count ->
    [one] Из каких карт получится { $card }?
   *[other] Из каких карт получится одна из ваших?
}** Нажмите на них, а потом на свою.
sums-ask =
    .missing = **Какой карты не хватает?**
    .ten = **Дополните до десяти!**
    .more = **На сколько** { $larger } больше, чем { $smaller }?
    .ways = **Найдите все способы** собрать { $card }.
    .most = **Заберите как можно больше карт.**
sums-tried =
    .early = 👆 Сначала нажмите на карты, которые складываете. Потом на свою.
    .fewer = 🌱 Сумма верная! Но можно забрать больше карт.
    .found = ✅ Да! Найдите ещё способ.
    .known = ✅ Этот уже есть. Найдите другой способ.
sums-makes = Не совсем: { $sum } будет { $total }.
sums-more-by = { $larger } больше, чем { $smaller }, на { $by }.
sums-hint-up = 💡 Досчитайте от { $start } до { $goal }.
sums-hint-ten = 💡 Сначала до десяти: { $sum }. Сколько осталось?
sums-hint-start = 💡 Начните с карты { $card }.
sums-hint-count = 💡 Посчитайте: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Все пять примеров решены!**
    .late = 🏅 **Вчерашние пять примеров решены!** Впереди сегодняшние.
sums-new-animal = 🎁 **На вашей ферме новый житель!**
sums-duckling = 🦆 **Отлично получается! К вам приплыл утёнок.**
sums-next-animal = Дней занятий до нового жителя: { $count }
button-my-farm = Моя ферма
alt-farmyard = Ваша ферма. Животных: { $count }.
sums-shared = 🧮 { $player }: все пять примеров решены!
button-next-sum = Дальше
button-more-sums = Ещё примеры
button-share-sums = Поделиться
button-try-sums = Я тоже хочу
button-my-sums = Мои примеры
refused-sums-not-done = Сначала решите все пять: `/примеры`.
refused-no-sums-yet = Решённых примеров пока нет. Попробуйте: `/примеры`!

## /статистика

sums-chart = 🧮 **Решено с первого раза**
sums-week = Неделя { $week }: { $right } из { $asked }
sums-chart-key = Столбик — это неделя. Звёздочка — всё верно!
alt-accuracy = График: сколько примеров решено с первого раза. { $weeks }.
sums-kind =
    .add = Сложение
    .missing = Пропущенное слагаемое
    .find = Поиск суммы
    .ten = Дополнение до 10
    .more = На сколько больше
    .twenty = Сложение до 20
    .ways = Состав числа
    .most = Как можно больше карт
sums-standing =
    .secure = ✅ **Освоено**
    .practising = 🌱 **Ещё учимся**
    .help = 🤝 **Нужна помощь**

## Learners

button-learners = Ученики
learners-title = ### Ученики
learners-about = У каждого свои примеры, серия, детские задачи и уровень компьютера.
learners-current = Сейчас играет: { $animal }
learners-add = Добавить ученика:
menu-remove-learner = Удалить ученика…
learner =
    .pig = Свинка
    .hen = Курочка
    .sheep = Овечка
    .cow = Корова
ask-remove-learner = Удалить этого ученика? Его примеры, ферма, серия и уровни пропадут навсегда.
    .confirm = Удалить
    .keep = Оставить
refused-learner-is-gone = Этот ученик удалён. Откройте `/примеры` заново.
refused-last-learner = Единственного ученика удалить нельзя.
