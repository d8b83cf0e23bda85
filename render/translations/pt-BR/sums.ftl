command-sums = somas
    .about = Cinco somas por dia, com as cartas da fazenda

## A sum, here and in arithmetic mode

sums-praise =
    .n0 = Muito bem!
    .n1 = Isso mesmo!
    .n2 = Que bela soma!
    .n3 = Acertou!
    .n4 = Mandou bem!
    .n5 = Oba!
sums-not-quite = Ainda não: { $count ->
    [one] essa carta vale { $total }
   *[other] { $sum } dá { $total }
}, e sua carta ({ $animal }) vale { $value }.
sums-again = Tente de novo!
button-more-help = Mais ajuda

## Arithmetic mode

# It is the same on every turn, or it would tell whether there is something to take.
refused-wrong-sum = { sums-not-quite } Tente outra soma ou, se nenhuma der certo, deixe uma carta.
menu-sum = { $card } pega…
sums-hint-card = 💡 Olhe sua carta { $card }. Ela pode pegar alguma coisa?
sums-praise-equal = 🌟 **Olho vivo!** Sua carta { $card } achou o par.
sums-shout = Mu-Óinc-Bé-Piu!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = Todo mundo ouviu você! 📣
refused-nothing-to-shout = O grito é para quando você faz uma limpa.

## /sums

sums-add = **Some as cartas.** Toque na resposta.
sums-sweep = **Ache a limpa!** Qual carta pega todas?
sums-find = **Toque nas cartas que, juntas, dão { $count ->
    [one] { $card }.** Depois, toque nela.
   *[other] uma das suas.** Depois, toque na sua.
}
sums-hint-start = 💡 Comece com { $card }.
sums-hint-count = 💡 Conte: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Você fez as cinco de hoje!**
    .late = 🏅 **Você fez as cinco de ontem!** Agora vêm as de hoje.
sums-shared = 🧮 { $player } fez as cinco somas do dia!
button-next-sum = Próxima
button-more-sums = Mais somas
button-share-sums = Compartilhar
button-try-sums = Minha vez
button-my-sums = Minhas somas
refused-sums-not-done = Primeiro termine as cinco em `/somas`.
refused-no-sums-yet = Você ainda não fez somas. Experimente `/somas`!

## /stats

sums-chart = 🧮 **Acertos de primeira**
sums-week = Semana { $week }: { $right } de { $asked }
sums-chart-key = Cada barra é uma semana. Estrela: tudo certo!
alt-accuracy = Um gráfico das somas certas de primeira. { $weeks }.
