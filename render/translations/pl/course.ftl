## Learning by doing. A step's task is one sentence of at most 15 words.

course-title = ### 🎓 Poznaj grę w sześciu ruchach
course-offer = 🎓 Pierwszy raz? Poznaj grę w sześciu ruchach.
course-step = Krok { $step } z { $steps }
course-wrong = ❌ Nie całkiem. Zobacz, co się stało, i spróbuj jeszcze raz.
course-over = 🎓 Czas na prawdziwą grę!
button-learn = Naucz się
button-try-it = Spróbuj
button-next-step = Dalej

## boop

step-boop-place = Dotknij przycisku poniżej, żeby postawić rudego kotka na tym polu.
    .done = To cały ruch: jeden pionek na wolne pole.
step-boop-push = Stań obok szarego kotka i zepchnij go z łóżka.
    .done = Pac! Każdy sąsiad odskakuje o jedno pole, twój też.
step-boop-block = Dwa w rzędzie trzymają się mocno: stań obok tak, by żaden nie drgnął.
    .done = Pionka nie da się odepchnąć, gdy tuż za nim stoi inny.
step-boop-graduate = Ustaw trzy rude kotki w rzędzie.
    .done = Urosły! W twoim koszyku czekają trzy koty.
step-boop-weight = Kotek nie ruszy szarego kota, więc dotknij „Kot” i go odepchnij.
    .done = Kot odpycha i koty, i kotki.
step-boop-win = Ustaw trzy rude koty w rzędzie i wygraj.
    .done = Wygrana! Rząd może iść w poziomie, w pionie albo na ukos.
step-boop-waiting = Rywal zepchnął twoje kotki w rząd: postaw następnego tak, by rząd został cały.
    .done = Rząd przetrwał twój ruch, więc kotki dorastają.

## farm

step-farm-equal = Weź z łąki jedną kartę z taką samą liczbą jak twoja.
    .done = 5 bierze 5 i obie karty idą na twój stos.
step-farm-sum = Weź dwie karty, które razem dają tyle co jedna z twoich.
    .done = 3 + 5 = 8. Suma daje więcej kart.
step-farm-leave = Nic nie pasuje, więc zostaw jedną kartę, ale zatrzymaj krowę.
    .done = Kartę zostawiasz tylko wtedy, gdy nic nie możesz wziąć.
step-farm-sweep = Weź wszystkie karty z łąki naraz.
    .done = Czysta łąka! Za to od razu jest punkt.
step-farm-cow = Za krowę jest punkt, więc ją weź.
    .done = Punkt dostaniesz na koniec rundy.
step-farm-herd = Za najwięcej świnek jest punkt, więc weź ich jak najwięcej.
    .done = Po punkcie jest też za najwięcej kur, owiec i kart.
step-farm-scopa = W Scopie nie musisz brać: zostaw kartę, która niczego nie bierze.
    .done = Brać musi tylko zagrana karta, jeśli może.

## Puzzles for children

puzzle-what-wins = Wygrasz, mając trzy kotki w rzędzie albo wszystkie osiem na łóżku.
