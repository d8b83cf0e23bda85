command-puzzle = zagadka
    .about = Dzisiejsza zagadka z gry Pac i tyle kolejnych, ile chcesz

## Solving

puzzle-title = 🧩 Zagadka { $number }
    .daily = 🧩 Zagadka dnia, { $day }
    .game = 🧩 Zagadka z gry
    .own = 🧩 Twoja przegapiona wygrana
puzzle-kittens = same kotki
puzzle-side =
    .orange = Grasz rudymi.
    .grey = Grasz szarymi.
puzzle-goal = **Wygraj w { $count ->
    [one] jednym ruchu
   *[other] { $count } ruchach
}.**
puzzle-right = ✅ Dobrze! **{ $count ->
    [one] Teraz wygraj.
   *[other] Teraz wygraj w { $count } ruchach.
}**
puzzle-choose = Teraz wybierz, kto dorasta.
puzzle-tap =
    .kitten = Dotknij pola, by postawić **kotka**.
    .cat = Dotknij pola, by postawić **kota**.
puzzle-replying = 🤖 Komputer odpowiada…
puzzle-wrong =
    .defended = ❌ Nie tak: teraz nie zdążysz wygrać.
    .losing = ❌ Nie tak: teraz komputer wygra w następnym ruchu.
    .lost = ❌ Nie tak: komputer wygrał.
puzzle-hint = 💡 Postaw **{ $piece ->
    [cat] kota
   *[kitten] kotka
}** { $idea }
    .where = 💡 Postaw **{ $piece ->
        [cat] kota
       *[kitten] kotka
    }** gdzieś w rogu { $corner }.
    .any-group = 💡 Zostaw pionki potrzebne do wygranej.
    .group = 💡 Niech dorośnie pionek z **{ $cells }**.
    .move = 💡 Zagraj tak: **{ $move }**.
puzzle-price = Po podpowiedzi ranking nie wzrośnie
    .move = Za podgląd ruchu ranking spadnie
puzzle-idea =
    .line = tak, żeby dokończyć rząd.
    .boop = tak, żeby wepchnąć swój pionek do rzędu.
    .keep = tak, żeby nie zepsuć swojego rzędu.
    .eight = tak, żeby cała ósemka została na łóżku.
    .graduate = tak, żeby ktoś dorósł.
    .threat = tak, żeby potem móc wygrać.
    .quiet = po cichu: zaatakujesz w następnym ruchu.
ask-solution = Pokazać rozwiązanie? Ta zagadka nie będzie się wtedy liczyć do twojej serii.
    .confirm = Pokaż
    .keep = Myślę dalej
puzzle-solution = Rozwiązanie, { $step } z { $steps }: { $move }

## Results

puzzle-solved = 🎉 **Rozwiązane!**
    .shown = 👀 Znasz już rozwiązanie, więc to się nie liczy.
puzzle-comes-back = Wróci za tydzień.
puzzle-first-try = Za pierwszym razem
puzzle-mistakes = { $count ->
    [one] { $count } zły ruch
    [few] { $count } złe ruchy
   *[many] { $count } złych ruchów
}
puzzle-hints = { $count ->
    [one] { $count } podpowiedź
    [few] { $count } podpowiedzi
   *[many] { $count } podpowiedzi
}
puzzle-rating = Ranking w zagadkach: { $rating } ({ $change })
    .same = Ranking w zagadkach: nadal { $rating }
puzzle-shared = { $player } znajduje wygraną w { $count ->
    [one] jednym ruchu
   *[other] { $count } ruchach
}!
puzzle-stats = **{ $title }** · ranking **{ $rating }** · rozwiązane: **{ $solved }**
    .standard = 🧩 Zagadki
    .kittens = 🐣 Zagadki dla dzieci

## Learning from a game

retry-goal = { $side } **Znajdź lepszy ruch** niż { $played }.
retry-judged =
    .expert = 🎉 **Tak!** To ruch eksperta.
    .as-good = 🎉 **Tak!** Równie dobrze jak ekspert: { $better }.
    .as-played = ❌ Właśnie ten ruch był w grze.
    .worse = ❌ Jest lepszy ruch.
retry-solution = 💡 Ekspert gra tak: **{ $better }**.
record-position = Pozycja początkowa: `{ $position }`
note-playing-from-here = Już grasz od tej pozycji: { $game }

## Buttons

button-try-again = Jeszcze raz
button-show-move = Pokaż ruch
button-solution = Rozwiązanie
button-see-reply = Pokaż odpowiedź
button-another = Następna
button-more-puzzles = Więcej zagadek
button-for-kids = Dla dzieci
button-my-mistakes = Moje błędy
button-share-solve = Pochwal się
button-todays-puzzle = Zagadka dnia
button-to-step = Pokaż w powtórce
button-from-here = Graj stąd

refused-nothing-solved = Najpierw rozwiąż zagadkę, a potem się pochwal.
refused-puzzle-is-gone = Ta zagadka jest już zamknięta. Otwórz nową: `/zagadka`.
refused-no-mistakes-due = Nie masz teraz nic do powtórki. Przegapiona wygrana wraca tu następnego dnia.
refused-cannot-start-here = Od tej pozycji nie da się zacząć gry.
