## Commands

command-tournament = torneo
    .about = Un torneo que empareja a los jugadores y lleva su propia clasificación
command-tournament-start = empezar
    .about = Abre la inscripción de un torneo en este canal
command-tournament-start-game = juego
    .about = A qué se juega
command-tournament-start-format = formato
    .about = Si no eliges, depende de cuántos se inscriban
    .round-robin = Todos contra todos: una vez con cada rival, 3–10 jugadores
    .knockout = Eliminatoria: quien pierde queda fuera, 3–128 jugadores
    .swiss = Suizo: unas pocas rondas para todos, 4–128 jugadores
command-tournament-start-pace = ritmo
    .about = Cuánto tiempo hay para jugar. Si no eliges, rápido
    .casual = Tranquilo: 15 minutos por jugada
    .blitz = Relámpago: 60 segundos por jugada
    .daily = Por días, una liga: 2 días por jugada
    .rapid = Rápido: 5 min por persona, +5 s por jugada
command-tournament-start-starts = inicio
    .about = Por ejemplo 20m, 19:30 o viernes 19:30. Si no eliges, cuando toques Empezar ya
command-tournament-start-name = nombre
    .about = Cómo se llamará
command-tournament-show = mostrar
    .about = Baja la tarjeta del torneo al final del canal
command-tournament-leave = salir
    .about = Retírate del torneo y da tu partida por perdida
command-tournament-cancel = cancelar
    .about = Cancela el torneo de este canal

## The card

tournament = Torneo
tournament-league = Liga
tournament-format = formato
    .round-robin = todos contra todos
    .knockout = eliminatoria
    .swiss = sistema suizo
tournament-rules = reglas
    .open = Todos juegan en cada ronda.
    .round-robin = Juegas una vez con cada rival.
    .knockout = Si ganas, sigues; si pierdes, quedas fuera.
    .swiss = En cada ronda juegas con alguien que tiene más o menos tus puntos.
tournament-starts = Empieza el { $time }, { $countdown }.
    .by-hand = Empieza cuando quien organiza toque **Empezar ya**.
tournament-entrants = **Participantes: { $count }**
tournament-sizes = { $fewest }–{ $most } jugadores
tournament-organiser = organiza { $player }
tournament-round = Ronda { $round } de { $rounds }
    .final = Final
    .semi-finals = Semifinales
    .quarter-finals = Cuartos de final
tournament-game = partida
    .soon = por empezar
    .playing = jugando
    .replay = se repite
    .forfeit = por ausencia
    .bye = descansa
    .by-seed = cabeza de serie
    .annulled = sin resultado
tournament-standings = **Clasificación**
tournament-legend = puntos (desempate Sonneborn–Berger)
tournament-tiebreak = Empate a puntos; desempate: { $tiebreak }
    .forfeits = menos ausencias
    .berger = victorias ante rivales más fuertes (Sonneborn–Berger)
    .mutual = resultado entre sí
    .wins = más victorias
    .earlier-rules = las reglas de entonces
tournament-level = Empate en todo: se comparte el primer puesto.
tournament-no-game = Para llevarse una medalla hay que jugar al menos una partida.
tournament-latecomer = Ya estás dentro: juegas desde la próxima ronda.
tournament-withdrawn = se retiró
tournament-button = botón
    .mine = Mi partida
    .all = Todos
    .games = Partidas
    .go = Ir a la partida
tournament-alt = imagen
    .podium = Gatos en un podio, el ganador con corona y copa. Los nombres están debajo.
    .bracket = El cuadro del torneo, con un número por participante. Las partidas están debajo.

## Notices

tournament-won = ¡Gana { $player }! Un aplauso para todos.
    .shared = ¡{ $players } comparten la victoria! Un aplauso para todos.
tournament-corrected = Un moderador anuló un resultado, y eso cambia quién ganó.
tournament-void = Esta partida es de { $tournament } y también se anula allí.
    .winner = ⚠️ Esto cambia quién ganó { $tournament }. El trofeo sería para { $players }, y lo anunciaría en el canal.
    .no-winner = ⚠️ { $tournament } se quedaría sin ganador, y lo anunciaría en el canal.
tournament-no-winner = El torneo terminó sin que ganara nadie.
tournament-stalled = ⏸️ Ahora no puedo abrir los hilos de las partidas. Sigo intentándolo, y mientras tanto nadie pierde por ausencia.
    .permissions = ⏸️ Para abrir las próximas partidas necesito { $permissions } aquí. Seguimos en cuanto un moderador lo permita.
tournament-cancelled = cancelado
    .asked = El torneo se canceló.
    .too-few = El torneo se canceló: se inscribieron menos de tres.
    .never-started = El torneo se canceló: pasó una semana y nadie lo empezó.
    .no-threads = El torneo se canceló: no pude abrir sus partidas.
tournament-left = Saliste del torneo.
tournament-trophies = 🏆 **Torneos ganados: { $count }**
ask-tournament-leave = ¿Sales del torneo? Das tu partida por perdida y no podrás volver.
    .confirm = Retirarme
    .keep = Quedarme

## Refusals

refused-tournament-organisers-only = Eso es para quien organiza, o para quien tenga **Gestionar eventos** o **Gestionar servidor**.
refused-tournament-needs-channel = Empiézalo en un canal de texto de un servidor, donde pueda crear un hilo para cada partida.
refused-tournament-here = Ya hay un torneo en este canal: `/torneo mostrar`. Usa otro canal o cancélalo.
refused-tournament-none = Aquí no hay ningún torneo. Quien organiza puede abrir uno con `/torneo empezar`.
refused-tournament-joined = Ya te inscribiste. Te avisaré de cada partida.
refused-tournament-not-joined = No estás en este torneo.
refused-tournament-full = En este torneo ya no quedan lugares.
refused-tournament-begun = Este torneo ya empezó.
refused-tournament-over = Este torneo ya terminó.
refused-tournament-too-few = Hacen falta al menos { $count } jugadores.
