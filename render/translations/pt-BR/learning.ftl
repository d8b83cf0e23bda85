help-title = ### Boas-vindas ao Purrnyard!
help-boop = 🐾 **boop**, para dois: gatinhos se empurram em uma colcha. Ponha três gatos em linha para vencer.
help-farm = 🐮 **Mu-Óinc-Bé-Piu**, para 2 a 4 pessoas: pegue as cartas que, somadas, dão a sua.
help-commands =
    `/jogar` começa uma partida, e `/partida agora` acha uma.
    `/enigma` e `/somas` têm novidade todo dia.
    `/placar` e `/estatísticas` mostram os resultados.
    `/torneio` decide quem é o craque do servidor.
    Em `/preferências` você escolhe idioma e lembretes.
help-commands-direct =
    `/jogar` começa uma partida com o computador.
    `/enigma` e `/somas` têm novidade todo dia.
    `/estatísticas` mostra os resultados.
    Em `/preferências` você escolhe idioma e lembretes.
rules-title = ## Qual jogo?
lesson-page = Página { $page } de { $pages }
lesson-ruling = ⚖️ marca uma decisão nossa, onde as regras publicadas não dizem nada

lesson-boop-place =
    ### 🐾 Coloque e… boop!
    Você tem oito gatinhos. Na sua vez, coloque um em qualquer casa vazia da colcha.
    {"**"}Boop!** Ele empurra todos os vizinhos, até os seus, uma casa para longe, também na diagonal. Quem cai da cama volta para a própria cesta.
    .alt = Antes e depois: um gatinho pula na colcha, empurra dois vizinhos uma casa e derruba um terceiro da cama.
lesson-boop-block =
    ### 🐾 Quem não sai do lugar
    Uma peça com outra **logo atrás** não pode ser empurrada, e uma peça empurrada não empurra mais ninguém.
    {"**"}Gatinho não empurra gato.** Gato empurra os dois.
    .alt = Um gatinho não move um gato nem duas peças em fila. Um gato move o outro gato, mas não a dupla.
lesson-boop-graduate =
    ### 🐾 Virando gato
    {"**"}Três peças suas em linha**, só gatinhos ou misturadas, crescem: saem da cama e voltam para a sua cesta como gatos. A linha pode ser deitada, em pé ou **na diagonal**. Daí em diante, você pode **colocar um gato** em vez de um gatinho.
    Com as oito na cama, você **precisa** fazer crescer uma peça qualquer ou uma linha. Só cresce um grupo por vez; se houver vários, você escolhe.
    .alt = Três gatinhos em linha viram três gatos na cesta.
lesson-boop-win =
    ### 🐾 Como vencer
    Faça uma linha de **três gatos**: deitada, em pé ou na diagonal. Ou tenha **oito gatos** na cama.
    No jogo curto, “só gatinhos”, não há gatos: vence quem tiver três gatinhos em linha ou os oito na cama.
    .alt = Dois jeitos de vencer: três gatos em linha e oito gatos na cama.
lesson-boop-rare =
    ### 🐾 De vez em quando
    ⚖️ Se empurrarem suas peças e elas formarem uma linha, ela só vale depois que você colocar a próxima peça, se ainda estiver lá.
    ⚖️ Dá empate quando a mesma posição aparece três vezes ou depois de 400 peças colocadas.

lesson-farm-cards =
    ### 🐮 As cartas
    Porcos, galinhas e ovelhas valem de 1 a 10, e a única vaca vale 7. Cada pessoa recebe três cartas, e quatro começam abertas no **pasto**. Quando todas as mãos ficam vazias, cada pessoa recebe mais três.
    ⚖️ Jogam de duas a quatro pessoas. O baralho tem 40 cartas, quatro de cada valor: 13 porcos, 13 galinhas, 13 ovelhas e a vaca. A cada rodada, outra pessoa começa.
    .alt = Porcos, galinhas e ovelhas de 1 a 10, 13 de cada, e uma vaca que vale 7.
lesson-farm-capture =
    ### 🐮 Pegando cartas
    Jogue uma carta e **pegue cartas do pasto que, somadas, dão o valor dela**: um 7 pega um 7, ou 3 + 4, ou 1 + 2 + 4. Elas vão para o seu monte junto com a sua carta.
    Você só **deixa** uma carta no pasto se nenhuma das suas puder pegar nada.
    .alt = O porco 8 pega a galinha 3 e a ovelha 5.
lesson-farm-sweep =
    ### 🐮 Mu-Óinc-Bé-Piu!
    Esvaziou o pasto? Você fez uma **limpa**, que vale um ponto na hora. Na mesa de verdade, a gente grita “Mu-Óinc-Bé-Piu!”
    ⚖️ Aqui, a jogada já vale como grito.
    ⚖️ Quando as cartas acabam, quem pegou por último leva o que sobrou. Isso não é limpa.
    .alt = A vaca 7 pega 1, 2 e 4, esvazia o pasto e ganha um ponto.
lesson-farm-score =
    ### 🐮 Os pontos
    No fim de cada rodada, ganha um ponto quem tiver **mais porcos, mais galinhas, mais ovelhas, a vaca** e **mais cartas**: um ponto para cada coisa.
    Aí vence quem estiver na frente com pelo menos 11 pontos, ou com a meta que vocês escolheram.
    ⚖️ Se der empate em alguma coisa, ninguém leva esse ponto. Se der empate em primeiro lugar, todos jogam mais uma rodada.
    .alt = Uma tabela de pontos. Uma pessoa pontua com porcos, ovelhas e a vaca; a outra, com galinhas e uma limpa. As cartas empatam e não dão ponto.
lesson-farm-rare =
    ### 🐮 Outro jeito de jogar
    Nas **regras da Scopa**, você joga qualquer carta, mas ela tem que pegar se puder.
    Carta igual vem antes de soma, e a última carta da rodada não faz limpa.
