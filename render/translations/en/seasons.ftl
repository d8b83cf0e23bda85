## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** day
   *[other] **{ $count }** days in a row
}
streak-none = No streak just now
streak-best = best: { $best }
