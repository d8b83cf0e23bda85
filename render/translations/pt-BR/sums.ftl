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
refused-nothing-ticked = Primeiro toque nas cartas do pasto que você quer pegar.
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
sums-ask =
    .missing = **Qual carta está faltando?**
    .ten = **Complete dez!**
    .more = { $larger } é **quanto a mais** que { $smaller }?
    .ways = **Ache todos os jeitos** de formar { $card }.
    .most = **Pegue o máximo de cartas.**
sums-tried =
    .early = 👆 Primeiro toque nas cartas que vai somar. Depois, na sua.
    .fewer = 🌱 A soma está certa! Mas dá para pegar mais cartas.
    .found = ✅ Isso! Agora ache outro jeito.
    .known = ✅ Esse você já achou. Ache outro jeito.
sums-makes = Quase: { $sum } dá { $total }.
sums-more-by = { $larger } é { $by } a mais que { $smaller }.
sums-hint-up = 💡 Conte de { $start } até { $goal }.
sums-hint-ten = 💡 Primeiro complete dez: { $sum }. Quanto sobra?
sums-hint-start = 💡 Comece com { $card }.
sums-hint-count = 💡 Conte: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **Você fez as cinco de hoje!**
    .late = 🏅 **Você fez as cinco de ontem!** Agora vêm as de hoje.
sums-new-animal = 🎁 **Um animal novo na sua fazenda!**
sums-duckling = 🦆 **Você pegou o jeito! Chegou um patinho na fazenda.**
sums-next-animal = Dias de somas até o próximo animal: { $count }
button-my-farm = Minha fazenda
alt-farmyard = Sua fazenda. Animais: { $count }.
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
sums-kind =
    .add = Somar
    .missing = A carta que falta
    .find = Achar uma soma
    .ten = Completar dez
    .more = Quanto a mais
    .twenty = Somas até 20
    .ways = Decompor um número
    .most = A maior captura
sums-standing =
    .secure = ✅ **Já domina**
    .practising = 🌱 **Praticando**
    .help = 🤝 **Precisa de ajuda**

## Learners

button-learners = Perfis
learners-title = ### Perfis
learners-about = Cada um tem suas somas, sua sequência, seus enigmas para crianças e seu nível contra o computador.
learners-current = Quem joga agora: { $animal }
learners-add = Adicione um perfil:
menu-remove-learner = Remover perfil…
learner =
    .pig = Porco
    .hen = Galinha
    .sheep = Ovelha
    .cow = Vaca
ask-remove-learner = Remover este perfil? As somas, a fazenda, a sequência e os níveis dele serão apagados para sempre.
    .confirm = Remover
    .keep = Manter
refused-learner-is-gone = Esse perfil foi removido. Abra `/somas` de novo.
refused-last-learner = Não dá para remover o único perfil.
