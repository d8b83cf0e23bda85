refused-wrong-sum = Не совсем: { $count ->
    [one] на этой карте { $total }
   *[other] { $sum } будет { $total }
}, а ваша { $animal ->
    [pig] свинья
    [hen] курица
    [sheep] овца
   *[cow] корова
} — это { $value }. Попробуйте ещё раз!
menu-sum = { $card } = ? Отметьте карты
