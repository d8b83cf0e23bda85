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
menu-sum = { $card } bierze…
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
sums-hint-start = 💡 Zacznij od karty { $card }.
sums-hint-count = 💡 Policz: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Dzisiejsza piątka zadań zrobiona!**
    .late = 🏅 **Wczorajsza piątka zadań zrobiona!** Czas na dzisiejszą.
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
