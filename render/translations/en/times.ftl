# A suggested time is typed back by some clients, so typed.ftl must know each of its words.
# The day is in Unicode's date pattern, and a wait in days is 2 or more.
when-day = EEE d MMM
when-wait =
    .minutes = in { $count } min
    .hours = in { $count } h
    .days = in { $count } days
when-question = Which time do you mean?
    .one = Do you mean this time?
    .cancel = Cancel
    .answered = 🏆 It starts { $time }.
refused-time-answered = You have answered that already.
refused-time-ambiguous = That can mean more than one time. Type it with its date, such as `23.10 19:30`.
refused-time-unreadable = I cannot read that time. Try `20m`, `19:30` or `fri 7pm`.
refused-time-word = I do not know the word “{ $word }” in a time. Try `20m`, `19:30` or `fri 7pm`.
refused-time-missing = At what time that day? Add it, as in `fri 19:30` or `tomorrow 7pm`.
refused-time-past = That time has passed. This server's time zone is { $zone }, where it is { $time } now. Try `20m` or `tomorrow 19:30`.
refused-time-far = That is over { $days } days away. Try `20m`, `19:30` or `fri 19:30`.

zone-field = A city, a country or the time there now
    .example = London, Canada, UTC+3, 14:30
zone-ask-time = I do not know that place. **What time is it there now?**
    .hours = The time there
    .others = Another time
zone-ask-place = {"**"}Which of these keeps the same time as you?** Choose the nearest.
    .menu = Choose a place
zone-again = Type again
zone-back = Back
own-zone-form = Your time zone
    .about = Outside servers, the daily puzzle and sums change at midnight in this zone.
refused-zone-ends-streak = It is a new day there, and that would end a streak. Solve today's first, then change the zone. { $kind ->
    [puzzle] `/{ command-puzzle }`
   *[sums] `/{ command-sums }` { $badge }
}
