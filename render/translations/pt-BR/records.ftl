## Leaderboards

board-title = ### 🏆 Placar { $by }, { $period }
by-points = por pontos
by-wins = por vitórias
by-rating = por rating
by-level = por nível
period-week = esta semana
period-last-week = semana passada
period-month = este mês
period-last-month = mês passado
period-year = este ano
period-all = desde sempre
against-people = Entre pessoas
against-computer = 🤖 { $level }
against-grades = Nível vencido
board-empty = Ninguém ainda. `/jogar` começa uma partida.
board-points = { $count ->
    [0] **{ $count }** pontos
    [one] **{ $count }** ponto
   *[other] **{ $count }** pontos
}
board-wins = { $count ->
    [0] **{ $count }** vitórias
    [one] **{ $count }** vitória
   *[other] **{ $count }** vitórias
}
board-unrated = sem rating
board-rating-now = Rating atual de quem jogou nessas datas
board-overview = Todos os jogos
board-page = Página { $page } de { $pages }
board-legend = vitórias–derrotas–empates
board-provisional = ? é provisório, nas cinco primeiras partidas
rating-provisional = ? quer dizer provisório: o rating se firma conforme você joga

## Statistics

stats-title = ### 📈 { $player }
stats-empty = Ainda não há partidas que contem.
stats-rating = Rating: **{ $rating }**
stats-streak-win = Sequência: { $count ->
    [one] { $count } vitória
   *[other] { $count } vitórias 🔥
}
stats-streak-loss = Sequência: { $count ->
    [one] { $count } derrota
   *[other] { $count } derrotas
}
stats-streak-draw = Sequência: { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
stats-sweeps = 🧹 { $count ->
    [0] { $count } limpas
    [one] { $count } limpa
   *[other] { $count } limpas
}
stats-cows = 🐮 { $count ->
    [0] { $count } vacas
    [one] { $count } vaca
   *[other] { $count } vacas
}
stats-versus = Contra { $rival }: **{ $record }**
alt-rating = Um gráfico do rating, de { $first } a { $last }.
alt-grades = Um gráfico do nível, de { $first } a { $last }.
grade = Nível { $grade }
grade-best = recorde: { $grade }
grade-moved = Nível { $before } → { $after }
grade-stays = Continua no nível { $grade }
grade-why =
    .left = Largar uma partida quase perdida conta como derrota.
    .elsewhere = Você tem outra partida quase perdida. Vença para recuperar o nível.
    .assisted = Vitória com dica ou jogada desfeita não sobe o nível.
    .lower = Esta partida começou em um nível mais baixo.
    .larger-table = Com mais jogadores, às vezes o nível só cai depois de duas derrotas.
    .luck = Nas cartas a sorte pesa, então só valem vitórias contra 🤖 { $level }.

## Lists

list-title = ### Suas partidas em andamento
list-empty = Você não tem partidas em andamento. `/jogar` começa uma.
list-yours = ▶️ { $game } · **sua vez**
list-theirs = ⏳ { $game } · vez de outra pessoa
list-lobby = 🪑 { $game } · juntando gente
list-next = { $count ->
    [one] Outra partida espera por você:
   *[other] Outras partidas esperam por você. A mais urgente:
}
live-title =
    .lobby = ### 🪑 Esperando jogadores
    .playing = ### 🎲 Em andamento
live-empty = Ninguém está jogando aqui agora.
live-more = E mais { $count }.
live-playing = em andamento
live-seats = { $count ->
    [0] { $count } lugares livres
    [one] { $count } lugar livre
   *[other] { $count } lugares livres
}
alert = 🔔 { $players }, tem lugar livre: { $game }
history-title = ### Suas partidas aqui
history-empty = Você ainda não terminou nenhuma partida aqui.
history-win = 🏆 vitória
history-loss = derrota
history-draw = empate
history-shared = primeiro lugar dividido
history-none = sem resultado
history-forfeit = W.O.
    .won = 🏆 vitória por W.O.
    .lost = derrota por W.O.
history-void = anulada
history-uncounted = *não contou*

## Replays and reviews

replay-title = **{ $game }** · jogada { $move } de { $moves }
replay-move = Jogada { $move }
replay-hands = **Mãos**
record-key-boop = K@c3: um gatinho em c3 · C@c3: um gato · G@a1,b2,c3: estes crescem
record-key-farm = P porco, H galinha, S ovelha, C vaca · H7xP3+H4: galinha 7 pega porco 3 e galinha 4 · H7: fica no pasto
alt-replay = Uma animação de { $game }, jogada por jogada.
review-progress = 🔍 O mestre está analisando a partida: { $done } de { $total } posições.
review-title = ### 🔍 Análise de { $game }
review-chart = Quem estava na frente: no alto é bom para { $first }; embaixo, para { $second }.
review-even = Nenhuma jogada decidiu esta partida sozinha.
    .own = Nenhuma das suas jogadas foi um grande erro.
review-kind =
    .mistake = Momento decisivo
    .missed = Chance perdida
    .best = Melhor jogada
review-moment =
    {"**"}{ $number }. { $kind }**
    Jogada { $move }, { $player }: { $played }
review-fell = As chances caíram de { $before }% para { $after }%. Melhor: **{ $better }**
review-better = Melhor: **{ $better }**
review-as-expert = O mestre faz a mesma jogada.
review-chances = Chances: { $before }% → { $after }%
review-why =
    .missed-win = Deixou passar uma vitória em uma jogada.
    .missed-win-2 = Deixou passar uma vitória certa em duas jogadas.
    .allowed-win = Permitiu uma vitória em uma jogada: { $reply }.
    .allowed-win-2 = Permitiu uma vitória certa em duas jogadas: { $reply }.
    .allowed-graduation = Deixou três peças do adversário crescerem: { $reply }.
    .allowed-graduation-2 = Deixou três peças do adversário crescerem em duas jogadas: { $reply }.
    .missed-graduation = Dava para fazer três peças crescerem.
    .missed-graduation-2 = Em duas jogadas, três peças cresceriam com certeza.
    .own-fall = Derrubou da cama uma peça da própria cor.
    .allowed-fall = Deixou uma peça prestes a cair da cama: { $reply }.
    .allowed-more-falls = Deixou peças demais prestes a cair da cama: { $reply }.
    .missed-fall = Perdeu a chance de derrubar da cama uma peça adversária.
    .missed-more-falls = Dava para derrubar da cama mais peças adversárias.
    .missed-threat = Dava para preparar uma linha de três.
    .forced-win = Depois disso, nada podia impedir a vitória.
    .stopped-win = Impediu uma vitória na jogada seguinte.
    .won = Venceu a partida.
    .graduated = Fez três peças crescerem.
    .booped-off = Derrubou da cama uma peça adversária.
alt-advantage = Um gráfico das chances de cada lado, jogada por jogada.
