## Буць!

boop-kittens = { $count ->
    [one] { $count } кошеня
    [few] { $count } кошеняти
   *[many] { $count } кошенят
}
boop-cats = { $count ->
    [one] { $count } кіт
    [few] { $count } коти
   *[many] { $count } котів
}
boop-placed = { $piece ->
    [cat] Кіт
   *[kitten] Кошеня
} на **{ $cell }**
boop-booped = буць: { $moves }
boop-fell = з ліжка { $count ->
    [1] падає
   *[other] падають
} { $pieces }
boop-graduated = ✨ { $count ->
    [1] підростає
   *[other] підростають
} { $cells }
boop-line-waits = ⏳ { $player } має ряд: { $cells }. Він спрацює після наступного ходу цього гравця, якщо встоїть.
boop-repeated = 🔁 Така позиція вже вдруге. Утретє буде нічия.
boop-end-line = Троє { $rules ->
    [kittens] кошенят
   *[standard] котів
} у ряд: { $cells }.
boop-end-eight = Усі вісім { $rules ->
    [kittens] кошенят
   *[standard] котів
} на ліжку.
boop-end-repetition = Та сама позиція трапилася тричі.
boop-end-length = За 400 ходів ніхто не переміг.
boop-move-place = { $piece ->
    [cat] Кіт
   *[kitten] Кошеня
} на { $cell }
boop-move-graduate = Виростити { $cells }

hint-boop-wins = це перемога.
hint-boop-stops-win = так суперник не виграє наступним ходом.
hint-boop-graduates = кошенята стануть котами.
hint-boop-stops-line = так суперник не вишикує трьох у ряд.
hint-boop-threatens = далі можна буде вишикувати трьох у ряд.
hint-boop-boops-off = чужа фігурка впаде з ліжка.
hint-boop-centre = фігурку в центрі важко скинути з ліжка.
hint-boop-best-group = решта ваших фігурок стоятиме найкраще.
hint-boop-only-move = іншого ходу немає.
hint-boop-position = так ви матимете найкращу позицію.

alt-quilt = Ковдра шість на шість клаптиків.
alt-empty-quilt = Порожня ковдра шість на шість клаптиків.
alt-orange-kitten = Руді кошенята
alt-orange-cat = Руді коти
alt-grey-kitten = Сірі кошенята
alt-grey-cat = Сірі коти
alt-pools = Кошик рудих: { $orange }. Кошик сірих: { $grey }.

## Му-рох-бе-ціп

animal-pig = свинка
animal-hen = курка
animal-sheep = вівця
animal-cow = корова
farm-score = { $count ->
    [one] **{ $count }** бал
    [few] **{ $count }** бали
   *[many] **{ $count }** балів
}
farm-sizes = На руках { $hands } · у купках { $piles }
farm-round = Раунд { $round }{ $target ->
    [1] {""}
   *[other] {" "}· граємо до { $target }
} · { $deck ->
    [0] остання роздача
   *[other] у колоді { $deck }
}
farm-meadow = Лужок
farm-your-hand = Ваші карти
farm-takes = { $card } бере { $taken }
farm-leaves = викладає { $card }
farm-leave = Викласти { $card }
farm-take-nothing = нічого не брати
farm-shout = Му-рох-бе-ціп! +1
farm-swept = 🎉 **Му-рох-бе-ціп!** Лужок чистий: +1 бал
farm-sums = 🧮 **Правильно з першого разу**
farm-sums-right = { $player }: { $right } з { $sums }
farm-additions = Додавання: { $right } з { $sums }
farm-equal-cards = пари: { $right } з { $sums }

sheet-title = Підсумки раунду { $round }
sheet-round = Раунд { $round }
sheet-pigs = Свинки
sheet-hens = Кури
sheet-sheep = Вівці
sheet-cow = Корова
sheet-cards = Карти
sheet-sweeps = Мурохбеціп
sheet-tie = порівну
sheet-leftovers = Решта карт — тому, хто брав останнім: { $player } отримує { $cards }

hint-farm-wins = це перемога.
hint-farm-sweep = лужок спорожніє, а це бал.
hint-farm-cow = корова буде ваша.
hint-farm-herd = ви поповните стадо, яке може дати вам бал.
hint-farm-most-cards = так ви візьмете найбільше карт.
hint-farm-safe = суперникові буде важко очистити лужок.
hint-farm-last-capture = хто бере останнім, тому дістається й решта.
hint-farm-only-move = іншого ходу немає.
hint-farm-position = так ви матимете найбільше шансів.

alt-meadow = На лужку: { $cards }.
alt-empty-meadow = Лужок порожній.
alt-hand = Ваші карти: { $cards }.
alt-scores = Рахунок: { $scores }.
