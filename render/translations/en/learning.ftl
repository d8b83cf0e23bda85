help-title = ## Welcome to Purrnyard!
help-boop =
    ### 🐾 boop
    For two. Every kitten that lands on the quilt boops its neighbours away. Line up three kittens to grow cats, and three cats to win.
help-farm =
    ### 🐮 Moo-Oink-Baa-Cheep
    For two to four. Play a card, and take the meadow cards that add up to it. Gather the biggest herds, and mind the cow.
help-commands =
    `/boop start` and `/farm start` have more options: a challenge, a stronger computer, blitz, arithmetic mode.
    `/game show` brings the board back into view, and `/game list` finds your games.
    `/leaderboard` and `/stats` keep the score.
    `/preferences` sets your language, look and reminders, and `/forget-me` erases you.
rules-title = ## Which game?
lesson-page = Page { $page } of { $pages } · ⚖️ marks our ruling, where the published rules are silent

lesson-boop-place =
    ### 🐾 Place, and boop
    You have eight kittens. On your turn, put one on any empty patch of the quilt.
    It **boops** every neighbour, yours too, one patch straight away from it, diagonals included. A piece that falls off the bed goes back to its owner's pool.
    .alt = A kitten lands on the quilt, and arrows show its neighbours pushed one patch away.
lesson-boop-block =
    ### 🐾 What stays put
    A piece with another **right behind it** cannot be booped, and a booped piece pushes nobody else.
    A **kitten cannot boop a cat**. A cat boops both.
    .alt = A kitten lands beside a cat and beside two pieces in a row, and they do not move.
lesson-boop-graduate =
    ### 🐾 Growing cats
    **Three of your pieces in a line**, kittens or mixed, graduate: they leave the bed and come back to your pool as cats.
    With all eight on the bed, you may graduate any single piece instead. One group graduates a turn; of several, you choose.
    ⚖️ A line that you were booped into counts only after your own next placement, if it still stands.
    .alt = Three kittens in a line leave the quilt and become cats.
lesson-boop-win =
    ### 🐾 Winning
    Line up **three cats**, or have **eight cats** on the bed.
    In the short game, `rules: kittens`, there are no cats: three kittens in a line, or all eight on the bed, win.
    ⚖️ It is a draw when the same position stands three times, or after 400 placements.
    .alt = Three cats in a line, marked as the winners.

lesson-farm-cards =
    ### 🐮 The cards
    Pigs, hens and sheep are worth 1 to 10, and the one cow is worth 7. Each farmer holds three cards, and four start face up on the **meadow**. When all hands are empty, three more each are dealt.
    ⚖️ Two to four play. The deck has 40 cards, four of each value and 13 in each herd. The first move passes on each round.
    .alt = Cards of pigs, hens, sheep and the cow, on the meadow and in a hand.
lesson-farm-capture =
    ### 🐮 Taking cards
    Play one card, and **take meadow cards that add up to it**: a 7 takes a 7, or 3 + 4, or 1 + 2 + 4. They go on your pile with your own card.
    Only if none of your cards can take anything, **leave** one on the meadow.
    With `rules: scopa` you may play any card, but it must take if it can, and an equal card comes before a sum.
    .alt = A card takes the meadow cards that add up to its value.
lesson-farm-sweep =
    ### 🐮 Мухрюбецыпл!
    Empty the meadow and you have a **sweep**, worth a point at once. At a real table you shout “Moo-Oink-Baa-Cheep!”
    ⚖️ Here, making the move is the shout.
    ⚖️ When the cards run out, whoever captured last takes what is left. That is no sweep, and in Scopa neither is the round's last card.
    .alt = An empty meadow under the banner of a sweep.
lesson-farm-score =
    ### 🐮 Scoring
    After each round there is a point each for the **most pigs, most hens, most sheep, the cow** and the **most cards**.
    The leader then wins with at least 11 points, or the `target` that you set.
    ⚖️ A tie for the most scores for nobody. With the lead shared, everybody plays another round.
    .alt = A score sheet, with each farmer's herds and points.
