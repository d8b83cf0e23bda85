## Learning by doing. A step's task is one sentence of at most 15 words.

course-title = ### 🎓 Aprenda um jogo em seis jogadas
course-offer = 🎓 Primeira vez? Aprenda um jogo em seis jogadas.
course-step = Passo { $step } de { $steps }
course-wrong = ❌ Quase. Veja o que aconteceu e tente de novo.
course-over = 🎓 Hora de uma partida de verdade!
button-learn = Aprender
button-try-it = Experimente
button-next-step = Próximo

## boop

step-boop-place = Toque em um botão abaixo para pôr seu gatinho laranja naquela casa.
    .done = Isso é uma jogada: uma peça em uma casa vazia.
step-boop-push = Pule ao lado do gatinho cinza para derrubá-lo da cama.
    .done = Boop! Todos os vizinhos se afastam uma casa, até os seus.
step-boop-block = Dois em fila aguentam firme: pule ao lado sem mover nenhum.
    .done = Uma peça com outra logo atrás não sai do lugar.
step-boop-graduate = Faça uma linha de três gatinhos laranja.
    .done = Eles cresceram! Agora há três gatos na sua cesta.
step-boop-weight = Gatinho não move o gato cinza: toque em “Gato” e empurre-o.
    .done = Gato empurra gatos e gatinhos.
step-boop-win = Faça uma linha de três gatos laranja para vencer.
    .done = Você venceu! A linha pode ser deitada, em pé ou na diagonal.
step-boop-waiting = Empurraram seus gatinhos e eles ficaram em linha: ponha outro sem desfazer a linha.
    .done = A linha continuou inteira depois da sua jogada, então os gatinhos crescem.

## farm

step-farm-equal = Pegue do pasto uma carta com o mesmo número de uma das suas.
    .done = O 5 pega o 5, e os dois vão para o seu monte.
step-farm-sum = Pegue duas cartas que, somadas, dão uma das suas.
    .done = 3 + 5 = 8. Uma soma rende mais cartas.
step-farm-leave = Nenhuma soma dá certo: deixe uma carta, mas fique com a vaca.
    .done = Você só deixa uma carta quando não pode pegar nada.
step-farm-sweep = Pegue todas as cartas do pasto de uma vez.
    .done = Limpou o pasto! Isso vale um ponto na hora.
step-farm-cow = Pegue a vaca, porque ela vale um ponto.
    .done = O ponto dela vem no fim da rodada.
step-farm-herd = Ter mais porcos vale um ponto: pegue todos os que puder.
    .done = Ter mais galinhas, mais ovelhas ou mais cartas também vale ponto.
step-farm-scopa = Na Scopa você não precisa pegar: deixe a carta que não pega nada.
    .done = Só a carta jogada precisa pegar, se puder.

## Puzzles for children

puzzle-what-wins = Você vence com três gatinhos em linha, ou com os oito na cama.
