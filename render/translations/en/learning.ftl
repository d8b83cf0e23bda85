help-title = ### Welcome to Purrnyard!
help-boop = 🐾 **boop**, for two: kittens boop each other round a quilt. Line up three cats to win.
help-farm = 🐮 **Moo-Oink-Baa-Cheep**, for two to four: take the cards that add up to yours.
help-commands =
    `/play` starts a game, and `/game live` finds one.
    `/puzzle` and `/sums` are new every day.
    `/leaderboard` and `/stats` keep the score.
    `/tournament` finds a server's champion.
    `/preferences` has your language and reminders.
help-commands-direct =
    `/play` starts a game with the computer.
    `/puzzle` and `/sums` are new every day.
    `/stats` keeps the score.
    `/preferences` has your language and reminders.
rules-title = ## Which game?
lesson-page = Page { $page } of { $pages }
lesson-ruling = ⚖️ marks our ruling, where the published rules are silent

lesson-boop-place =
    ### 🐾 Place, and boop
    You have eight kittens. On your turn, put one on any empty patch of the quilt.
    It **boops** every neighbour, yours too, one patch straight away from it, diagonals included. A piece that falls off the bed goes back to its owner's pool.
    .alt = Before and after: a kitten lands on the quilt, pushes two neighbours one patch away, and a third off the bed.
lesson-boop-block =
    ### 🐾 What stays put
    A piece with another **right behind it** cannot be booped, and a booped piece pushes nobody else.
    A **kitten cannot boop a cat**. A cat boops both.
    .alt = A kitten moves neither a cat nor two pieces in a row. A cat moves the other cat, but not the pair.
lesson-boop-graduate =
    ### 🐾 Growing cats
    {"**"}Three of your pieces in a line**, kittens or mixed, graduate: they leave the bed and come back to your pool as cats. A line may go across, down or **diagonally**. From then on you may **place a cat** instead of a kitten.
    With all eight on the bed, you **must** graduate: any single piece, or a line. One group graduates a turn; of several, you choose.
    .alt = Three kittens in a line become three cats in the basket.
lesson-boop-win =
    ### 🐾 Winning
    Line up **three cats**, across, down or diagonally. Or have **eight cats** on the bed.
    In the short game, “kittens only”, there are no cats: three kittens in a line, or all eight on the bed, win.
    .alt = Two ways to win: three cats in a line, and eight cats on the bed.
lesson-boop-rare =
    ### 🐾 Once in a while
    ⚖️ A line that you were booped into counts only after your own next placement, if it still stands.
    ⚖️ It is a draw when the same position stands three times, or after 400 placements.

lesson-farm-cards =
    ### 🐮 The cards
    Pigs, hens and sheep are worth 1 to 10, and the one cow is worth 7. Each farmer holds three cards, and four start face up on the **meadow**. When all hands are empty, three more each are dealt.
    ⚖️ Two to four play. The deck has 40 cards, four of each value and 13 in each herd. The first move passes on each round.
    .alt = Pigs, hens and sheep from 1 to 10, 13 of each, and one cow worth 7.
lesson-farm-capture =
    ### 🐮 Taking cards
    Play one card, and **take meadow cards that add up to it**: a 7 takes a 7, or 3 + 4, or 1 + 2 + 4. They go on your pile with your own card.
    Only if none of your cards can take anything, **leave** one on the meadow.
    .alt = Pig 8 takes hen 3 and sheep 5.
lesson-farm-sweep =
    ### 🐮 Moo-Oink-Baa-Cheep!
    Empty the meadow and you have a **sweep**, worth a point at once. At a real table you shout “Moo-Oink-Baa-Cheep!”
    ⚖️ Here, making the move is the shout.
    ⚖️ When the cards run out, whoever captured last takes what is left. That is no sweep.
    .alt = Cow 7 takes 1, 2 and 4, which empties the meadow and earns a point.
lesson-farm-score =
    ### 🐮 Scoring
    After each round there is a point each for the **most pigs, most hens, most sheep, the cow** and the **most cards**.
    The leader then wins with at least 11 points, or as many as you chose to play to.
    ⚖️ A tie for the most scores for nobody. With the lead shared, everybody plays another round.
    .alt = A score sheet. One farmer scores for pigs, sheep and the cow, the other for hens and a sweep. The cards are tied and score nothing.
lesson-farm-rare =
    ### 🐮 Another way to play
    With **Scopa rules** you may play any card, but it must take if it can.
    An equal card comes before a sum, and the round's last card earns no sweep.
