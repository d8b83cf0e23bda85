## Starting

refused-challenged-bot = Un bot no puede aceptar un desafío. Para jugar contra mí, elige `máquina`.
refused-pick-somebody-else = Elige a otra persona: un bot no puede aceptar tu desafío. En `/jugar` también está la máquina.
refused-challenged-stranger = { $player } no está en este servidor.
refused-challenged-unseeing = { $player } no puede ver este canal. Lanza el desafío en uno que sí vea.
refused-board-is-private = Aquí Discord solo te muestra mis mensajes a ti, así que nadie podría jugar. Los moderadores pueden permitir **Usar aplicaciones externas**, o puedes jugar por mensaje directo.
refused-opponent-and-computer = Elige `rival` o `máquina`, pero no las dos cosas.
refused-direct-needs-computer = Aquí solo estamos tú y yo. Con `/jugar` empiezas una partida contra la máquina.
refused-channel-is-busy = Ya hay una partida en este canal.
refused-not-in-this-channel = En este servidor, las partidas se empiezan en { $channels }.
refused-no-threads-here = Aquí no puedo crear un hilo. Prueba en otro canal.
refused-threads-limited = Discord no permite más hilos nuevos por ahora. Prueba dentro de { $wait }, o en un canal sin partida.
refused-threads-full = Este servidor ya tiene todos los hilos abiertos que permite Discord. Prueba más tarde, o en un canal sin partida.
refused-uploads-limited = Discord no acepta imágenes en este servidor por ahora. Prueba más tarde.
refused-needs-bot-user = Para eso hace falta el bot, y este servidor solo tiene sus comandos. Un moderador puede [añadir el bot](<{ $link }>). Las partidas y los puntos se conservan.
refused-needs-permission = Para eso necesito { $permissions } aquí. Pídeselo a un moderador.
refused-too-many-games = Ya estás en { $limit } partidas. Termina una primero. Donde tengas mis comandos, puedes verlas con `/partida lista`.
refused-seats-are-held = Los lugares de esta mesa están reservados para las personas invitadas.
refused-already-seated = Ya tienes tu lugar. La partida empieza cuando se llene la mesa.
refused-not-seated = No estás en esta mesa.
refused-too-few-players = Hacen falta al menos dos. Espera a alguien o invita a la máquina.
refused-no-more-seats = En la mesa ya no cabe nadie más.
refused-no-computer = La máquina no conoce este juego.
refused-host-only = Eso solo puede hacerlo quien abrió la mesa 👑.
refused-already-begun = Esta partida ya empezó.

## At the table

refused-no-game-here = No hay ninguna partida en este canal. Empieza una con `/jugar`.
refused-other-game-here = La partida de este canal es { $game }
refused-no-such-game = Esa partida no está en los canales que puedes ver aquí.
refused-not-begun = La partida aún no ha empezado: faltan jugadores.
refused-game-is-over = Esta partida ya terminó.
refused-not-your-game = No juegas en esta partida.
refused-game-is-elsewhere = Tu partida no está en este canal. Ve a { $link }.
refused-you-left = Saliste de esta partida, y la máquina sigue jugando por ti.
refused-not-your-turn = No es tu turno: le toca a { $mover }.
refused-stale = La partida ya había avanzado, así que ese toque no cambió nada. Mira cómo está ahora.
refused-already-offered = Ya lo pediste. Espera la respuesta.
refused-no-offer = Esa oferta ya no está en pie.
refused-answer-first = Primero responde a la pregunta del tablero.
refused-own-offer = Esa oferta es tuya: tiene que aceptarla tu rival.
refused-nothing-to-undo = Aún no tienes ninguna jugada que deshacer.
refused-computer-plays-on = La máquina prefiere seguir jugando.
refused-no-draw-with-cards = En este juego no hay empates: se sigue hasta que alguien va en cabeza.
refused-no-undo-with-cards = Una carta que ya se vio no se puede retirar.
refused-no-hints-when-rated = Las pistas son para partidas amistosas o contra la máquina.
refused-claim-own-turn = Te toca a ti.
refused-claim-computer = La máquina está a punto de jugar.
refused-claim-in-blitz = Con reloj no hace falta reclamar: la partida termina sola al acabarse el tiempo.
refused-claim-too-soon = Dale un poco más de tiempo: podrás reclamar en { $wait }.

## boop

refused-unreadable-cell = No entiendo esa casilla. Escribe una letra (de `a` a `f`) y un número del 1 al 6, como `c3`.
refused-unreadable-group = No entiendo esas casillas. Escríbelas así: `a1 b2 c3`.
refused-cell-is-occupied = Ya hay alguien durmiendo en { $cell }. Elige una casilla vacía.
refused-no-cat-in-pool = No tienes gatos en tu cesta.
refused-no-kitten-in-pool = No tienes gatitos en tu cesta. Pon un gato.
refused-choose-a-group-first = Primero elige quién crece, con un botón o con `/boop crecer`.
refused-nothing-to-graduate = Ahora no hay ningún grupo que elegir. Pon una ficha.
refused-not-a-group = Esas fichas no pueden crecer. Puedes elegir entre: { $groups }.

## farm

refused-unreadable-card = No entiendo esa carta. Escríbela así: `gallina 7`, `H7` o solo `7`.
refused-unreadable-capture = No entiendo esas cartas. Escríbelas así: `3+4` o `cerdo 3, gallina 4`.
refused-ambiguous-move = Eso puede ser más de una jugada. ¿Cuál quieres?
refused-card-not-in-hand = No tienes { $card } en la mano.
refused-card-not-on-meadow = En el prado no hay { $card }, o no tantas cartas de esas.
refused-equal-card-first = En la Scopa, una carta igual va antes que una suma, y en el prado hay una para tu { $card }.
refused-card-must-capture = Mira otra vez: tu { $card } puede llevarse algo, así que no puedes dejar esa carta.
refused-hand-must-capture = Mira otra vez: una de tus cartas puede llevarse algo, así que aún no puedes dejar ninguna.

## Afterwards

refused-no-finished-game = Aún no hay partidas terminadas en este canal. Indica el número de una, de `/partida historial`.
refused-not-over-yet = Esa partida sigue en curso.
refused-never-began = Esa partida nunca empezó.
refused-already-shared = Ya lo compartiste.
refused-nothing-to-review = Esa partida no tiene jugadas que analizar.
refused-nothing-to-void = Esa partida no tiene un resultado que anular.
refused-versus-self = Para un cara a cara hacen falta dos personas distintas.
refused-moderators-only = Para eso hace falta el permiso **Gestionar servidor**.

## Limits and faults

refused-too-fast = Vas tan rápido que no te sigo. Espera unos segundos.
refused-one-at-a-time = Todavía estoy con lo último que me pediste.
refused-too-busy = Ahora mismo tengo las patas ocupadas. Prueba en un momento.
refused-restarting = Me estoy reiniciando, así que no cambió nada. Prueba en un momento: tu partida está a salvo.
refused-unknown-button = No conozco ese botón. Usa los del tablero más reciente.
refused-unknown-choice = Esa no es una de las opciones, así que no cambió nada.
refused-unknown-command = Ese comando cambió. Reinicia Discord y prueba otra vez.
sorry-storage = Ahora no puedo guardar nada, así que esa jugada o ese cambio no se hizo. Tu partida está a salvo y su reloj, detenido: prueba en un rato.
sorry-unreadable = Lo siento, no puedo leer el registro de esa partida. Puedes empezar otra en su canal.
sorry-unexpected = Lo siento, algo me salió mal. Tu partida está a salvo: prueba otra vez.
