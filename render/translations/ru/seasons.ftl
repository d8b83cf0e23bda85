## Серии

streak-days = 🔥 { $count ->
    [1] **{ $count }** день
    [one] **{ $count }** день подряд
    [few] **{ $count }** дня подряд
   *[many] **{ $count }** дней подряд
}
streak-none = Серии пока нет
streak-best = рекорд: { $best }
