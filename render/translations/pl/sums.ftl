command-sums = dodawanie
    .about = Pięć zadań dziennie z kartami z farmy

## A sum, here and in arithmetic mode

sums-praise =
    .n0 = Brawo!
    .n1 = Zgadza się!
    .n2 = Świetnie liczysz!
    .n3 = Udało się!
    .n4 = Super!
    .n5 = Hura!
sums-not-quite = Niezupełnie: { $count ->
    [one] ta karta to { $total }
   *[other] { $sum } to { $total }
}, a twoja { $animal ->
    [pig] świnka
    [hen] kura
    [sheep] owca
   *[cow] krowa
} to { $value }.
sums-again = Spróbuj jeszcze raz!
button-more-help = Pomóż jeszcze

## Arithmetic mode

# It is the same on every turn, or it would tell whether there is something to take.
refused-wrong-sum = { sums-not-quite } Spróbuj inaczej, a jeśli nic nie pasuje, zostaw kartę na łące.
refused-nothing-ticked = Najpierw wybierz karty z łąki, które chcesz wziąć.
sums-hint-card = 💡 Spójrz na swoją kartę { $card }. Czy może coś wziąć?
sums-praise-equal = 🌟 **Masz dobre oko!** Twoja karta { $card } znalazła parę.
sums-shout = Muchrumbeko!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = Wszyscy już cię słyszeli! 📣
refused-nothing-to-shout = Woła ten, kto wyczyścił łąkę.

## /dodawanie

sums-add = **Ile to razem?** Wybierz odpowiedź.
sums-sweep = **Wyczyść łąkę!** Która karta weźmie wszystkie?
sums-find = **Wybierz karty, które razem dają { $count ->
    [one] { $card }.** Potem kliknij swoją.
   *[other] jedną z twoich.** Potem kliknij swoją.
}
sums-ask =
    .missing = **Której karty brakuje?**
    .ten = **Dopełnij do dziesięciu!**
    .more = **O ile** { $larger } jest większe od { $smaller }?
    .ways = **Znajdź wszystkie sposoby**, by otrzymać { $card }.
    .most = **Weź jak najwięcej kart.**
sums-tried =
    .early = 👆 Najpierw wybierz karty do dodania. Potem swoją.
    .fewer = 🌱 Suma się zgadza! Ale da się wziąć więcej kart.
    .found = ✅ Tak! Znajdź jeszcze inny sposób.
    .known = ✅ Ten już masz. Znajdź inny sposób.
sums-makes = Nie całkiem: { $sum } to { $total }.
sums-more-by = { $larger } to o { $by } więcej niż { $smaller }.
sums-hint-up = 💡 Licz od { $start } do { $goal }.
sums-hint-ten = 💡 Najpierw do dziesięciu: { $sum }. Ile zostaje?
sums-hint-start = 💡 Zacznij od karty { $card }.
sums-hint-count = 💡 Policz: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Dzisiejsza piątka zadań zrobiona!**
    .late = 🏅 **Wczorajsza piątka zadań zrobiona!** Czas na dzisiejszą.
sums-new-animal = 🎁 **Nowe zwierzę na twojej farmie!**
sums-duckling = 🦆 **Już to umiesz! Na farmę przybywa kaczątko.**
sums-next-animal = Dni z zadaniami do następnego zwierzęcia: { $count }
button-my-farm = Moja farma
alt-farmyard = Twoja farma. Zwierzęta: { $count }.
sums-shared = 🧮 { $player } ma już komplet: pięć dzisiejszych zadań!
button-next-sum = Dalej
button-more-sums = Więcej zadań
button-share-sums = Pochwal się
button-try-sums = Teraz ja
button-my-sums = Moje zadania
refused-sums-not-done = Najpierw zrób wszystkie pięć zadań: `/dodawanie`.
refused-no-sums-yet = Nie masz jeszcze zrobionych zadań. Spróbuj: `/dodawanie`!

## /statystyki

sums-chart = 🧮 **Dobrze za pierwszym razem**
sums-week = Tydzień { $week }: { $right } z { $asked }
sums-chart-key = Słupek to tydzień. Gwiazdka: wszystko dobrze!
alt-accuracy = Wykres zadań rozwiązanych za pierwszym razem. { $weeks }.
sums-kind =
    .add = Dodawanie
    .missing = Brakująca karta
    .find = Szukanie sumy
    .ten = Dopełnianie do 10
    .more = O ile więcej
    .twenty = Dodawanie do 20
    .ways = Rozkład liczby
    .most = Najwięcej kart
sums-standing =
    .secure = ✅ **Opanowane**
    .practising = 🌱 **W trakcie ćwiczeń**
    .help = 🤝 **Potrzebna pomoc**

## Learners

button-learners = Profile
learners-title = ### Profile
learners-about = Każdy ma własne zadania, serię, zagadki dla dzieci i poziom komputera.
learners-current = Teraz gra: { $animal }
learners-add = Dodaj profil:
menu-remove-learner = Usuń profil…
learner =
    .pig = Świnka
    .hen = Kura
    .sheep = Owca
    .cow = Krowa
ask-remove-learner = Usunąć ten profil? Jego zadania, farma, seria i poziomy znikną na zawsze.
    .confirm = Usuń
    .keep = Zostaw
refused-learner-is-gone = Ten profil został usunięty. Otwórz `/dodawanie` jeszcze raz.
refused-last-learner = Nie można usunąć jedynego profilu.
