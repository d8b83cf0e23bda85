# See en/typed.ftl. The initial of świnka is not listed: without its accent it is S, the sheep.

typed-pig =
    świnia świnie świni świnię świnią świń świnka świnki śwince świnkę świnką świnek
    prosię prosięta prosiak prosiaka prosiakiem prosiaki prosiaczek prosiaczka prosiaczki
typed-hen =
    k kura kury kurze kurę kurą kur kurka kurki kurce kurkę kurką kurek
    kurczak kurczaka kurczakiem kurczaki kurczaczek kurczaczka kurczę kwoka kwokę kokoszka kokoszkę
typed-sheep =
    o owca owce owcy owcę owcą owiec owieczka owieczki owieczce owieczkę owieczką owieczek
    baran barana baranem barany baranek baranka barankiem baranki jagnię
typed-cow = k krowa krowy krowie krowę krową krów krówka krówki krówce krówkę krówką

typed-1 = jeden jedna jedno jedną jednego jednej jedynka jedynki jedynce jedynkę jedynką
typed-2 = dwa dwie dwóch dwoma dwójka dwójki dwójce dwójkę dwójką
typed-3 = trzy trzech trzema trójka trójki trójce trójkę trójką
typed-4 = cztery czterech czterema czwórka czwórki czwórce czwórkę czwórką
typed-5 = pięć pięciu piątka piątki piątce piątkę piątką
typed-6 = sześć sześciu szóstka szóstki szóstce szóstkę szóstką
typed-7 = siedem siedmiu siódemka siódemki siódemce siódemkę siódemką
typed-8 = osiem ośmiu ósemka ósemki ósemce ósemkę ósemką
typed-9 = dziewięć dziewięciu dziewiątka dziewiątki dziewiątce dziewiątkę dziewiątką
typed-10 = dziesięć dziesięciu dziesiątka dziesiątki dziesiątce dziesiątkę dziesiątką dycha dychę

typed-nothing = nic niczego nie brak żadna żadnej zostaw zostawiam zostawić zero
typed-and = i oraz plus dodać
typed-equals = równa równe to daje dają bierze biorę zabiera
typed-ignored = karta karty kartę kartą numer nr się

typed-file-a = a
typed-file-b = be
typed-file-c = ce
typed-file-d = de
typed-file-e = e
typed-file-f = ef

typed-keyboard = qwertyuiop asdfghjkl zxcvbnm

# Co można wpisać jako czas. Listy objaśnia plik angielski.
time-weekdays = pn pon poniedziałek poniedzialek, wt wto wtorek, śr środa środę, cz czw czwartek, pt
    piątek, sb sob sobota sobotę, nd ndz niedz niedziela niedzielę
time-months = sty styczeń stycznia, lut luty lutego, mar marzec marca, kwi kwiecień kwietnia, maj
    maja, cze czerwiec czerwca, lip lipiec lipca, sie sierpień sierpnia, wrz wrzesień września, paź
    październik października, lis listopad listopada, gru grudzień grudnia
time-numbers = jeden jedną pierwszej, dwa dwie drugiej, trzy trzeciej, cztery czwartej, pięć piątej,
    sześć szóstej, siedem siódmej, osiem ósmej, dziewięć dziewiątej, dziesięć dziesiątej, jedenaście
    jedenastej, dwanaście dwunastej
time-20 = dwadzieścia dwudziestej
time-30 = trzydzieści
time-45 = czterdzieści-pięć
time-a = {""}
time-minutes = minuta minutę minuty minut
time-hours = godz godzina godzinę godziny godzin
time-days = dzień dni dnia
time-weeks = tydzień tygodnie tygodni tygodniu
time-quarter-hour = kwadrans piętnaście-minut
time-half-hour = pół-godziny pol-godziny
time-hour-and-half = półtorej-godziny poltorej-godziny
time-in = za
time-later = później
time-and = i
time-at = o w około okolo godzinie o-godz godz
time-oclock = {""}
time-on = w we ten tę
time-next = następny następną przyszły przyszłą przyszłym przyszly przyszla przyszlym
time-th = go
time-year = r roku
time-today = dziś dzisiaj
time-tonight = dziś-w-nocy
time-tomorrow = jutro
time-after-tomorrow = pojutrze
time-morning = rano
time-afternoon = po-południu po-poludniu
time-evening = wieczorem wieczór
time-night = nocy
time-noon = południe poludnie
time-midnight = północ północy polnoc polnocy
time-and-half = i-pół i-pol
time-and-quarter = {""}
time-half-past = {""}
time-quarter-past = kwadrans-po
time-half-to = wpół-do wpol-do
time-quarter-to = {""}
