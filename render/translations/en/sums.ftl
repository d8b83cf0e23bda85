refused-wrong-sum = Not quite: { $count ->
    [one] that card is { $total }
   *[other] { $sum } makes { $total }
}, and your { $animal } is { $value }. Have another go!
menu-sum = { $card } = ? Pick the cards to take
