# What people may type in a move. Nobody is shown these: list every form that is in use.
# Single words, with spaces between them. Case, accents and apostrophes are ignored.
# A word may stand under two animals or two files; the player is then asked, if both are legal.
# Digits, animal emoji, the card letters P, H, S and C, and the files a to f need no entry.

typed-pig = pig pigs piggy piggie piggies piglet piglets
typed-hen = hen hens chick chicks chicken chickens
typed-sheep = sheep sheeps lamb lambs ship
typed-cow = cow cows

typed-1 = one ones
typed-2 = two twos
typed-3 = three threes
typed-4 = four fours
typed-5 = five fives
typed-6 = six sixes
typed-7 = seven sevens
typed-8 = eight eights
typed-9 = nine nines
typed-10 = ten tens

typed-nothing = none nothing leave no zero
typed-and = and plus
typed-equals = equals equal is makes make takes
# Words that change nothing, as in "the seven of hens".
typed-ignored = a an the of card number

# The files of the boop board: their names, and other letters that may be meant as them.
typed-file-a = ay
typed-file-b = be bee
typed-file-c = see sea cee
typed-file-d = dee
typed-file-e = eh
typed-file-f = ef eff

# The letters on the keys q to p, a to l and z to m, for words typed in the wrong layout.
# A language with a Latin alphabet keeps this line as it is.
typed-keyboard = qwertyuiop asdfghjkl zxcvbnm

# What people may type in a time. A hyphen joins words that only have their meaning together.
# A word may stand under several meanings; the person is then asked, if both make sense.
# Digits, am, pm, m, min, h and d need no entry. {""} is for what the language does not say.
# The first three lists are in order, with a comma after each day, month and number.
time-weekdays = mon monday, tue tues tuesday, wed weds wednesday, thu thur thurs thursday, fri
    friday, sat saturday, sun sunday
time-months = jan january, feb february, mar march, apr april, may, jun june, jul july, aug august,
    sep sept september, oct october, nov november, dec december
time-numbers = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
time-20 = twenty
time-30 = thirty
time-45 = forty-five
# As in "in an hour".
time-a = a an
time-minutes = mins minute minutes
time-hours = hr hrs hour hours
time-days = day days
time-weeks = w wk week weeks
time-quarter-hour = quarter-of-an-hour quarter-hour fifteen-minutes fifteen-mins
time-half-hour = half-an-hour half-hour
time-hour-and-half = {""}
time-in = in in-about after
time-later = later from-now
time-and = and
time-at = at around about
# After a number, these make it a time on the clock.
time-oclock = oclock o-clock
# What may stand before a day or a part of it.
time-on = on the this of coming
time-next = next
# After the day of a month, and after a year.
time-th = st nd rd th
time-year = {""}
time-today = today
time-tonight = tonight tonite
time-tomorrow = tomorrow tmr tmrw
time-after-tomorrow = day-after-tomorrow
time-morning = morning in-the-morning
time-afternoon = afternoon in-the-afternoon
time-evening = evening in-the-evening
time-night = night
time-noon = noon midday
time-midnight = midnight
# These two follow the hour, and the other four come before it.
time-and-half = and-a-half
time-and-quarter = {""}
time-half-past = half-past
time-quarter-past = quarter-past a-quarter-past
time-half-to = {""}
time-quarter-to = quarter-to a-quarter-to
