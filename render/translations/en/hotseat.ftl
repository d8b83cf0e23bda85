## Several people on one phone

hotseat = { $players ->
    [2] 📱 Two of us here
    [3] 📱 Three of us
   *[4] 📱 Four of us
}
hotseat-about = Take turns on this phone, with no clock and no rating.
hotseat-terms = 📱 on one phone
hotseat-taken-back = ↩️ The last turn is taken back.
hotseat-resign = Who gives up? That ends the game.

side = Player { $number }
side-boop-1 = Orange
side-boop-2 = Grey
side-farm-1 = Carrot
side-farm-2 = Tomato
side-farm-3 = Corn
side-farm-4 = Broccoli
