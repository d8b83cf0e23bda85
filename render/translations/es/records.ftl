## Leaderboards

board-title = ### 🏆 Clasificación { $by }, { $period }
by-points = por puntos
by-wins = por victorias
by-rating = por rating
by-level = por nivel
period-week = esta semana
period-last-week = la semana pasada
period-month = este mes
period-last-month = el mes pasado
period-year = este año
period-all = desde siempre
against-people = Entre personas
against-computer = 🤖 { $level }
against-grades = Nivel superado
board-empty = Aún no hay nadie. Empieza una partida con `/jugar`.
board-points = { $count ->
    [one] **{ $count }** punto
   *[other] **{ $count }** puntos
}
board-wins = { $count ->
    [one] **{ $count }** victoria
   *[other] **{ $count }** victorias
}
board-unrated = sin rating
board-rating-now = El rating actual de quienes jugaron en estas fechas
board-overview = Todos los juegos
board-page = Página { $page } de { $pages }
board-legend = victorias–derrotas–empates
board-provisional = ? es provisional, en las cinco primeras partidas
rating-provisional = ? significa provisional: el rating se afianza al jugar

## Statistics

stats-title = ### 📈 { $player }
stats-empty = Aún no hay partidas que cuenten.
stats-rating = Rating: **{ $rating }**
stats-streak-win = Racha: { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias 🔥
}
stats-streak-loss = Racha: { $count ->
    [one] { $count } derrota
   *[other] { $count } derrotas
}
stats-streak-draw = Racha: { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
stats-sweeps = 🧹 { $count ->
    [one] { $count } escoba
   *[other] { $count } escobas
}
stats-cows = 🐮 { $count ->
    [one] { $count } vaca
   *[other] { $count } vacas
}
stats-versus = Contra { $rival }: **{ $record }**
alt-rating = Un gráfico del rating, de { $first } a { $last }.
alt-grades = Un gráfico del nivel, de { $first } a { $last }.
grade = Nivel { $grade }
grade-best = récord: { $grade }
grade-moved = Nivel { $before } → { $after }
grade-stays = Sigues en el nivel { $grade }
grade-why =
    .left = Dejar una partida casi perdida cuenta como derrota.
    .elsewhere = Tienes otra partida casi perdida. Gánala para recuperar el nivel.
    .assisted = Ganar con pistas o jugadas deshechas no sube el nivel.
    .lower = Esta partida empezó en un nivel más bajo.
    .larger-table = Con más jugadores pueden hacer falta dos derrotas para bajar.
    .luck = En las cartas influye la suerte: solo cuentan las victorias contra 🤖 { $level }.

## Lists

list-title = ### Tus partidas en curso
list-empty = No tienes partidas en curso. Empieza una con `/jugar`.
list-yours = ▶️ { $game } · **te toca**
list-theirs = ⏳ { $game } · le toca a tu rival
list-lobby = 🪑 { $game } · falta gente
list-next = { $count ->
    [one] Te espera otra partida:
   *[other] Te esperan más partidas. La más urgente:
}
live-title =
    .lobby = ### 🪑 Esperando jugadores
    .playing = ### 🎲 En curso
live-empty = Ahora mismo no hay nadie jugando aquí.
live-more = Y { $count } más.
live-playing = en curso
live-seats = { $count ->
    [one] { $count } lugar libre
   *[other] { $count } lugares libres
}
alert = 🔔 { $players }, hay un lugar libre: { $game }
history-title = ### Tus partidas aquí
history-empty = Aún no tienes partidas terminadas aquí.
history-win = 🏆 victoria
history-loss = derrota
history-draw = empate
history-shared = primer puesto compartido
history-none = sin resultado
history-forfeit = por ausencia
    .won = 🏆 victoria por ausencia
    .lost = derrota por ausencia
history-void = anulada
history-uncounted = *no contó*

## Replays and reviews

replay-title = **{ $game }** · jugada { $move } de { $moves }
replay-move = Jugada { $move }
replay-hands = **Manos**
record-key-boop = K@c3: un gatito en c3 · C@c3: un gato · G@a1,b2,c3: estas fichas crecen
record-key-farm = P cerdo, H gallina, S oveja, C vaca · H7xP3+H4: la gallina 7 se lleva el cerdo 3 y la gallina 4 · H7: se queda en el prado
alt-replay = Una animación de { $game }, jugada a jugada.
review-progress = 🔍 El experto está analizando la partida: { $done } de { $total } posiciones.
review-title = ### 🔍 Análisis de { $game }
review-chart = Quién iba ganando: arriba, { $first }; abajo, { $second }.
review-even = Ninguna jugada decidió por sí sola esta partida.
    .own = Ninguna de tus jugadas fue un gran error.
review-kind =
    .mistake = Momento clave
    .missed = Ocasión perdida
    .best = Mejor jugada
review-moment =
    {"**"}{ $number }. { $kind }**
    Jugada { $move }, { $player }: { $played }
review-fell = Sus posibilidades bajaron del { $before }% al { $after }%. Mejor: **{ $better }**
review-better = Mejor: **{ $better }**
review-as-expert = El experto juega lo mismo.
review-chances = Posibilidades: { $before }% → { $after }%
review-why =
    .missed-win = Dejó escapar una victoria en una jugada.
    .missed-win-2 = Dejó escapar una victoria segura en dos jugadas.
    .allowed-win = Permitió una victoria en una jugada: { $reply }.
    .allowed-win-2 = Permitió una victoria segura en dos jugadas: { $reply }.
    .allowed-graduation = Permitió al rival hacer crecer a tres: { $reply }.
    .allowed-graduation-2 = Permitió al rival hacer crecer a tres en dos jugadas: { $reply }.
    .missed-graduation = Perdió la ocasión de hacer crecer a tres.
    .missed-graduation-2 = Perdió una ocasión segura de hacer crecer a tres en dos jugadas.
    .own-fall = Tiró de la cama una ficha propia.
    .allowed-fall = Dejó una ficha a punto de caer de la cama: { $reply }.
    .allowed-more-falls = Dejó más fichas de las necesarias a punto de caer de la cama: { $reply }.
    .missed-fall = Perdió la ocasión de tirar de la cama una ficha rival.
    .missed-more-falls = Se podían tirar de la cama más fichas rivales.
    .missed-threat = Se podía preparar una línea de tres.
    .forced-win = Después de esto, nada podía impedir la victoria.
    .stopped-win = Impidió una victoria en la jugada siguiente.
    .won = Ganó la partida.
    .graduated = Hizo crecer a tres.
    .booped-off = Tiró de la cama una ficha rival.
alt-advantage = Un gráfico de las posibilidades de cada lado, jugada a jugada.
