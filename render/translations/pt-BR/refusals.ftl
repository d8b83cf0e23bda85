## Starting

refused-challenged-bot = Um bot não pode aceitar desafios. Para jogar comigo, escolha `computador`.
refused-pick-somebody-else = Escolha outra pessoa: um bot não pode aceitar seu desafio. Em `/jogar` também há o computador.
refused-challenged-stranger = { $player } não está neste servidor.
refused-challenged-unseeing = { $player } não vê este canal. Faça o desafio em um canal que essa pessoa veja.
refused-board-is-private = Aqui o Discord mostra minhas mensagens só para você, então ninguém conseguiria jogar. A moderação pode permitir **Usar aplicativos externos**, ou você pode jogar por mensagem direta.
refused-opponent-and-computer = Escolha `oponente` ou `computador`, não os dois.
refused-direct-needs-computer = Aqui somos só você e eu. `/jogar` começa uma partida com o computador.
refused-channel-is-busy = Este canal já tem uma partida.
refused-not-in-this-channel = Neste servidor, as partidas começam em { $channels }.
refused-no-threads-here = Não consigo criar um tópico aqui. Tente outro canal.
refused-threads-limited = O Discord não permite novos tópicos por enquanto. Tente de novo em { $wait }, ou em um canal sem partida.
refused-threads-full = Este servidor já tem todos os tópicos abertos que o Discord permite. Tente mais tarde, ou em um canal sem partida.
refused-uploads-limited = O Discord não aceita imagens neste servidor por enquanto. Tente mais tarde.
refused-needs-bot-user = Para isso é preciso o bot, e este servidor só tem os comandos dele. A moderação pode [adicionar o bot](<{ $link }>). As partidas e os pontos são mantidos.
refused-needs-permission = Para isso, preciso de { $permissions } aqui. A moderação pode liberar.
refused-too-many-games = Você já está em { $limit } partidas. Termine uma primeiro. Onde você tiver meus comandos, `/partida lista` mostra todas.
refused-seats-are-held = Os lugares desta mesa estão guardados para quem recebeu convite.
refused-already-seated = Você já tem um lugar. A partida começa quando a mesa encher.
refused-not-seated = Você não tem lugar nesta mesa.
refused-too-few-players = São necessárias pelo menos duas pessoas. Espere alguém ou chame um computador.
refused-no-more-seats = Não cabe mais ninguém nesta mesa.
refused-no-computer = O computador não conhece este jogo.
refused-host-only = Só quem comanda a mesa 👑 pode fazer isso.
refused-already-begun = Esta partida já começou.

## At the table

refused-no-game-here = Não há partida neste canal. Comece uma com `/jogar`.
refused-other-game-here = A partida deste canal é { $game }
refused-no-such-game = Não achei essa partida nos canais que você vê aqui.
refused-not-begun = A partida ainda não começou: faltam jogadores.
refused-game-is-over = Esta partida já acabou.
refused-not-your-game = Você não está jogando esta partida.
refused-game-is-elsewhere = Sua partida não está neste canal. Vá para { $link }.
refused-you-left = Você saiu desta partida, e um computador joga no seu lugar.
refused-not-your-turn = Não é sua vez: agora joga { $mover }.
refused-stale = A partida já tinha avançado, então esse toque não mudou nada. Veja como ela está agora.
refused-already-offered = Você já pediu. Espere a resposta.
refused-no-offer = Essa proposta não vale mais.
refused-answer-first = Primeiro responda à pergunta no tabuleiro.
refused-own-offer = Essa proposta é sua: quem aceita é a outra pessoa.
refused-nothing-to-undo = Você ainda não tem jogada para voltar.
refused-computer-plays-on = O computador prefere continuar jogando.
refused-no-draw-with-cards = Este jogo não tem empate: ele segue até alguém ficar na frente.
refused-no-undo-with-cards = Carta que já foi vista não volta para a mão.
refused-no-hints-when-rated = As dicas são para partidas amistosas ou contra o computador.
refused-claim-own-turn = Agora é a sua vez.
refused-claim-computer = O computador já vai jogar.
refused-claim-in-blitz = Com relógio não precisa cobrar: ele encerra a partida sozinho.
refused-claim-too-soon = Espere mais um pouco: você poderá cobrar em { $wait }.

## boop

refused-unreadable-cell = Não entendi essa casa. Escreva uma letra de a até f e um número de 1 a 6, como `c3`.
refused-unreadable-group = Não entendi essas casas. Escreva assim: `a1 b2 c3`.
refused-cell-is-occupied = Já tem alguém deitado em { $cell }. Escolha uma casa vazia.
refused-no-cat-in-pool = Não tem gato na sua cesta.
refused-no-kitten-in-pool = Não tem gatinho na sua cesta. Coloque um gato.
refused-choose-a-group-first = Primeiro escolha quem cresce, com um botão ou com `/boop crescer`.
refused-nothing-to-graduate = Agora não há grupo para escolher. Coloque uma peça.
refused-not-a-group = Esses não podem crescer. Você pode escolher entre: { $groups }.

## farm

refused-unreadable-card = Não entendi essa carta. Escreva assim: `galinha 7`, `H7` ou só `7`.
refused-unreadable-capture = Não entendi essas cartas. Escreva assim: `3+4` ou `porco 3, galinha 4`.
refused-ambiguous-move = Isso pode ser mais de uma jogada. Qual você quer?
refused-card-not-in-hand = Você não tem { $card } na mão.
refused-card-not-on-meadow = O pasto não tem { $card } para pegar, ou não tem tantas cartas assim.
refused-equal-card-first = Na Scopa, carta igual vem antes de soma, e o pasto tem uma para a sua carta { $card }.
refused-card-must-capture = Olhe de novo: sua carta { $card } pode pegar algo, então não dá para deixá-la.
refused-hand-must-capture = Olhe de novo: uma das suas cartas pode pegar algo, então ainda não dá para deixar nenhuma.

## Afterwards

refused-no-finished-game = Nenhuma partida terminou neste canal ainda. Informe o número de uma, de `/partida histórico`.
refused-not-over-yet = Essa partida ainda não acabou.
refused-never-began = Essa partida nem começou.
refused-already-shared = Você já compartilhou isso.
refused-nothing-to-review = Essa partida não tem jogadas para analisar.
refused-nothing-to-void = Essa partida não tem resultado para anular.
refused-versus-self = Para comparar, escolha duas pessoas diferentes.
refused-moderators-only = Isso exige a permissão **Gerenciar servidor**.

## Limits and faults

refused-too-fast = Assim tão rápido eu não acompanho. Espere uns segundos.
refused-one-at-a-time = Ainda estou cuidando do seu último pedido.
refused-too-busy = Estou com as patas ocupadas agora. Tente de novo daqui a pouco.
refused-restarting = Estou reiniciando, então nada mudou. Tente de novo daqui a pouco: sua partida está guardada.
refused-unknown-button = Não conheço esse botão. Tente os do tabuleiro mais novo.
refused-unknown-choice = Essa não é uma das opções, então nada mudou.
refused-unknown-command = Esse comando mudou. Reinicie o Discord e tente de novo.
sorry-storage = Não consigo salvar nada agora, então essa jogada ou mudança não foi feita. Sua partida está guardada e o relógio parou: tente de novo daqui a pouco.
sorry-unreadable = Desculpe, não consigo ler o registro dessa partida. Você pode começar outra no mesmo canal.
sorry-unexpected = Desculpe, algo deu errado por aqui. Sua partida está guardada: tente de novo.
