## Пуньк!

boop-kittens = { $count ->
    [one] { $count } котёнок
    [few] { $count } котёнка
   *[many] { $count } котят
}
boop-cats = { $count ->
    [one] { $count } кот
    [few] { $count } кота
   *[many] { $count } котов
}
boop-placed = { $piece ->
    [cat] Кот
   *[kitten] Котёнок
} на **{ $cell }**
boop-booped = пуньк: { $moves }
boop-fell = с кровати { $count ->
    [one] падает
   *[other] падают
} { $pieces }
boop-graduated = ✨ { $count ->
    [one] подрастает
   *[other] подрастают
} { $cells }
boop-line-waits = ⏳ { $player }, у вас ряд: { $cells }. Он сработает после вашего хода, если уцелеет.
boop-repeated = 🔁 Всё стоит так уже второй раз. На третий будет ничья.
boop-end-line = Три { $rules ->
    [kittens] котёнка
   *[standard] кота
} в ряд: { $cells }.
boop-end-eight = Все восемь { $rules ->
    [kittens] котят
   *[standard] котов
} на кровати.
boop-end-repetition = Всё стояло одинаково три раза.
boop-end-length = За 400 ходов никто не победил.
boop-move-place = { $piece ->
    [cat] Кот
   *[kitten] Котёнок
} на { $cell }
boop-move-graduate = Вырастить { $cells }

hint-boop-wins = это победа.
hint-boop-stops-win = так соперник не выиграет следующим ходом.
hint-boop-graduates = котята станут котами.
hint-boop-stops-line = так соперник не построит три в ряд.
hint-boop-threatens = потом можно будет построить три в ряд.
hint-boop-boops-off = чужая фигурка слетит с кровати.
hint-boop-centre = из середины трудно столкнуть.
hint-boop-best-group = остальные фигурки останутся на лучших местах.
hint-boop-only-move = другого хода нет.
hint-boop-position = так ваши фигурки встанут лучше всего.

alt-quilt = Одеяло шесть на шесть клеток.
alt-empty-quilt = Пустое одеяло шесть на шесть клеток.
alt-orange-kitten = Рыжие котята
alt-orange-cat = Рыжие коты
alt-grey-kitten = Серые котята
alt-grey-cat = Серые коты
alt-pools = В корзинке у рыжих: { $orange }. У серых: { $grey }.

## Му-хрю-бе-цыпл

animal-pig = свинья
animal-hen = курица
animal-sheep = овца
animal-cow = корова
farm-score = { $count ->
    [one] **{ $count }** очко
    [few] **{ $count }** очка
   *[many] **{ $count }** очков
}
farm-sizes = В руках { $hands } · в стопках { $piles }
farm-round = Раунд { $round }{ $target ->
    [1] {""}
    [21] {" "}· играем до 21 очка
   *[other] {" "}· играем до { $target } очков
} · { $deck ->
    [0] колода кончилась
   *[other] в колоде { $deck }
}
farm-meadow = Поляна
farm-your-hand = Ваши карты
farm-takes = { $card } забирает { $taken }
farm-leaves = выкладывает { $card }
farm-leave = Выложить { $card }
farm-take-nothing = ничего не забирать
farm-shout = Мухрюбецыпл! +1
farm-swept = 🎉 **Мухрюбецыпл!** +1 очко
farm-sums = 🧮 **Верно с первого раза**
farm-sums-right = { $player }: { $right } из { $sums }
farm-additions = Сложение: { $right } из { $sums }
farm-equal-cards = одинаковые числа: { $right } из { $sums }

sheet-title = Итоги раунда { $round }
sheet-round = Раунд { $round }
sheet-pigs = Свиньи
sheet-hens = Куры
sheet-sheep = Овцы
sheet-cow = Корова
sheet-cards = Карты
sheet-sweeps = Мухрюбецыпл
sheet-tie = поровну
sheet-leftovers = Кто забирал последним, тому и остаток: { $player } получает { $cards }

hint-farm-wins = это победа.
hint-farm-sweep = поляна опустеет, а это очко.
hint-farm-cow = корова будет вашей.
hint-farm-herd = ваше стадо вырастет, а за самое большое дают очко.
hint-farm-most-cards = так вы заберёте больше всего карт.
hint-farm-safe = сопернику будет трудно забрать всю поляну.
hint-farm-last-capture = кто заберёт карты последним, получит и всё, что останется.
hint-farm-only-move = другого хода нет.
hint-farm-position = так легче всего победить.

alt-meadow = На поляне: { $cards }.
alt-empty-meadow = Поляна пуста.
alt-hand = У вас в руке: { $cards }.
alt-scores = Счёт: { $scores }.
