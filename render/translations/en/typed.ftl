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
