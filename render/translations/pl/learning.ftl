help-title = ### Witaj w Purrnyard!
help-boop = 🐾 **Pac**, dla 2 osób: kotki przepychają się na kołdrze. Ustaw trzy koty w rzędzie, a wygrasz.
help-farm = 🐮 **Mu-Chrum-Be-Ko**, dla 2–4 osób: bierz karty, które razem dają tyle, co twoja.
help-commands =
    `/zagraj` zaczyna grę, a `/gra teraz` pomaga ją znaleźć.
    `/zagadka` i `/dodawanie` to codziennie coś nowego.
    `/wyniki` i `/statystyki` pokazują punkty.
    `/turniej` wyłania mistrza serwera.
    `/preferencje` to twój język i przypomnienia.
help-commands-direct =
    `/zagraj` zaczyna grę z komputerem.
    `/zagadka` i `/dodawanie` to codziennie coś nowego.
    `/statystyki` pokazują punkty.
    `/preferencje` to twój język i przypomnienia.
rules-title = ## Która gra?
lesson-page = Strona { $page } z { $pages }
lesson-ruling = ⚖️ to nasza zasada tam, gdzie instrukcja nic nie mówi

lesson-boop-place =
    ### 🐾 Postaw i pacnij
    Masz osiem kotków. W swoim ruchu postaw jednego na wolnym polu kołdry.
    Kotek robi **pac** i odpycha o jedno pole wszystkich sąsiadów, także twoich i tych na ukos. Kto spadnie z łóżka, wraca do swojego koszyka.
    .alt = Przed i po: kotek ląduje na kołdrze, dwóch sąsiadów odpycha o jedno pole, a trzeciego spycha z łóżka.
lesson-boop-block =
    ### 🐾 Kto się nie ruszy
    Pionka nie da się odepchnąć, gdy **tuż za nim** stoi inny. Pacnięty pionek nikogo już nie popycha.
    {"**"}Kotek nie odepchnie kota**. Kot odpycha i kotki, i koty.
    .alt = Kotek nie rusza ani kota, ani dwóch pionków stojących jeden za drugim. Kot przesuwa drugiego kota, ale pary już nie.
lesson-boop-graduate =
    ### 🐾 Kotki dorastają
    {"**"}Trzy twoje pionki w rzędzie**, same kotki albo razem z kotami, dorastają: schodzą z łóżka i wracają do koszyka jako koty. Rząd może iść w poziomie, w pionie albo **na ukos**. Od tej pory możesz **postawić kota** zamiast kotka.
    Gdy masz na łóżku wszystkie osiem, ktoś **musi** dorosnąć: jeden dowolny pionek albo rząd. W jednym ruchu dorasta jedna grupa. Jeśli jest ich kilka, ty wybierasz.
    .alt = Trzy kotki w rzędzie zmieniają się w trzy koty w koszyku.
lesson-boop-win =
    ### 🐾 Jak wygrać
    Ustaw **trzy koty** w rzędzie: w poziomie, w pionie albo na ukos. Możesz też mieć na łóżku **osiem kotów**.
    W krótkiej grze „same kotki” nie ma kotów: wygrywają trzy kotki w rzędzie albo wszystkie osiem na łóżku.
    .alt = Dwa sposoby na wygraną: trzy koty w rzędzie i osiem kotów na łóżku.
lesson-boop-rare =
    ### 🐾 Raz na jakiś czas
    ⚖️ Gdy rywal popchnie twoje pionki tak, że utworzą rząd, zaliczysz go dopiero po swoim następnym ruchu, jeśli rząd przetrwa.
    ⚖️ Remis jest wtedy, gdy ta sama pozycja pojawi się trzy razy, albo po 400 ruchach.

lesson-farm-cards =
    ### 🐮 Karty
    Świnki, kury i owce mają liczby od 1 do 10, a jedyna krowa ma 7. Każdy farmer dostaje trzy karty, a cztery odkryte leżą na **łące**. Gdy wszystkim skończą się karty, każdy dostaje trzy nowe.
    ⚖️ Grają 2–4 osoby. Talia ma 40 kart: po cztery z każdą liczbą i po 13 w każdym stadzie. Każdą rundę zaczyna kolejna osoba.
    .alt = Świnki, kury i owce od 1 do 10, po 13 w stadzie, i jedna krowa z liczbą 7.
lesson-farm-capture =
    ### 🐮 Branie kart
    Zagraj jedną kartę i **weź z łąki karty, które razem dają tyle samo**: 7 bierze 7 albo 3 + 4, albo 1 + 2 + 4. Trafią na twój stos razem z twoją kartą.
    Tylko gdy żadna twoja karta nic nie może wziąć, **zostaw** jedną na łące.
    .alt = Świnka 8 bierze kurę 3 i owcę 5.
lesson-farm-sweep =
    ### 🐮 Muchrumbeko!
    Weź z łąki wszystkie karty, a będzie **czysta łąka** i od razu dostaniesz punkt. Przy prawdziwym stole woła się wtedy „Muchrumbeko!”
    ⚖️ U nas sam ruch liczy się jako okrzyk.
    ⚖️ Gdy karty się skończą, resztę dostaje ten, kto brał ostatni. To nie liczy się jako czysta łąka.
    .alt = Krowa 7 bierze 1, 2 i 4. Łąka jest pusta, a to daje punkt.
lesson-farm-score =
    ### 🐮 Punkty
    Po każdej rundzie jest po punkcie za **najwięcej świnek, najwięcej kur, najwięcej owiec, krowę** i **najwięcej kart**.
    Kto wtedy prowadzi, wygrywa, jeśli ma co najmniej 11 punktów albo tyle, do ilu gracie.
    ⚖️ Gdy kilka osób ma czegoś najwięcej, nikt nie dostaje za to punktu. Gdy kilka osób prowadzi, wszyscy grają jeszcze jedną rundę.
    .alt = Wyniki rundy. Jeden farmer ma punkty za świnki, owce i krowę, a drugi za kury i czystą łąkę. Kart jest po równo, więc nie dają punktu.
lesson-farm-rare =
    ### 🐮 Można też inaczej
    Według **zasad Scopy** możesz zagrać dowolną kartę, ale jeśli może coś wziąć, to musi.
    Karta z tą samą liczbą ma pierwszeństwo przed sumą, a ostatnia karta rundy nie daje punktu za czystą łąkę.
