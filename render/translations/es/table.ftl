## Names

language = Español
game-boop = 🐾 boop
    .name = boop
    .how-to-move = boop: juega con `/boop poner`.
game-farm = 🐮 Mu-Oinc-Bee-Pío
    .name = Mu-Oinc-Bee-Pío
    .how-to-move = Mu-Oinc-Bee-Pío: juega con `/granja jugar`.
table-title = { $game } #{ $number }
computer = 🤖 { $level }
stand-in = { $name } (sigue 🤖)
forgotten-player = Alguien sin nombre
level-easy = Fácil
    .about = 🤖 Fácil: para empezar
level-medium = Normal
    .about = 🤖 Normal: no se distrae
level-hard = Difícil
    .about = 🤖 Difícil: hace planes
level-expert = Experto
    .about = 🤖 Experto: no perdona
level-adaptive = A tu medida
    .about = 🤖 A tu medida: como tú
rules-standard = Reglas normales
rules-kittens = Solo gatitos: tres en línea ganan
rules-box = Reglas originales
rules-scopa = Reglas de la Scopa
pace-casual = ritmo tranquilo
pace-blitz = relámpago
pace-daily = por días
pace-rapid = ritmo rápido
terms-target = meta: { $target }
terms-arithmetic = modo cálculo
terms-unrated = amistosa
terms-assisted = con ayuda
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}

## The lobby

lobby-about-boop = Empuja gatitos por la colcha, conviértelos en gatos y pon tres en línea.
lobby-about-kittens = Empuja gatitos por la colcha y pon tres de los tuyos en línea.
lobby-about-farm = Juega una carta y llévate las del prado que sumen lo mismo.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, ¿juegas?
lobby-free = 🪑 *Lugar libre*
lobby-expires = Con la mesa llena, la partida empieza sola. Si no, se cierra { $when }.
lobby-rematch = 🔁 ¡Revancha! Ahora empieza otra persona.
lobby-unready = ⏳ { $player }, toca **Todo listo**
lobby-forfeits = El reloj arranca cuando ambos confirmen. Quien no lo haga pierde { $when }.
lobby-awaits = El reloj arranca cuando estén todos. Esta mesa se cierra { $when }.
lobby-no-reminders = 🔕 Aquí no puedo enviar recordatorios: asómate de vez en cuando.
first-question-boop = ¿Quién fue la última persona en acariciar un gato?
first-question-farm = ¿Quién comió más verduras?
first-answer =
    .lot = La suerte dirá quién empieza.
    .me = Fue { $player }, así que empieza.
    .other = No fue { $player }, así que empieza otra persona.
counts-for-nothing = Esta partida no da puntos ni cambia el rating.
counts-for-points = Esta partida da puntos, pero no cambia el rating.
counts-capped =
    .all = Si gana { $player }, no contará: hoy ya lleva demasiadas victorias.
    .quick = Si { $player } gana rápido, no contará: últimamente lleva demasiadas victorias así.

## The game

first-boop = 🎲 ¿Quién fue la última persona en acariciar un gato? { $player }, por sorteo.
first-farm = 🎲 ¿Quién comió más verduras? { $player }, por sorteo.
first-rematch = 🔁 ¡Revancha! Ahora empieza { $player }.
first-chosen = Empieza { $player }.
turn-move = **Turno:** { $player }
turn-kitten = **Turno:** { $player } · { button-kitten }
turn-cat = **Turno:** { $player } · { button-cat }
turn-choose = **Turno:** { $player }, elige quién crece
turn-yours = **¡Te toca!** Elige una jugada.
turn-sums = **¡Tu turno!** Toca cartas que sumen lo mismo que una tuya. Luego, la tuya.
turn-computer = { $player } está pensando…
turn-waking = { $player } se está despertando. La primera vez tarda hasta un minuto…
turn-ends = el tiempo se acaba { $when }
turn-due = ⏳ vence { $when }
turn-overdue = ⌛ plazo vencido
offer-draw = 🤝 { $player } ofrece un empate.
offer-undo = ↩️ { $player } pide deshacer { $count ->
    [one] una jugada
   *[other] estas jugadas
}: { $moves }.
news-draw =
    .declined = 🤝 { $player } rechazó el empate.
    .withdrawn = 🤝 { $player } retiró su oferta de empate.
    .played-on = 🤝 { $player } siguió jugando, así que no hay empate.
news-undo =
    .accepted = ↩️ { $player } aceptó deshacer la jugada.
    .declined = ↩️ { $player } no aceptó deshacer la jugada.
    .withdrawn = ↩️ { $player } ya no pide deshacer la jugada.
    .played-on = ↩️ { $player } siguió jugando, así que no se deshace nada.
news-stand-in = La máquina sigue en su lugar.
reminder =
    .turn = ⏰ { $player }, te toca en { $game }.
    .challenge = ✉️ { $player }, { $other } te desafía a { $game }.
    .rematch = 🔁 { $player }, { $other } pide la revancha: { $game }.
    .ready = 🏁 { $player }, te espera tu partida del torneo. Toca **Todo listo** en { $game }.
    .start = 🎲 { $player }, ya empezó { $game }. Primero juega { $other }.
    .draw = 🤝 { $player }, { $other } te ofrece un empate en { $game }.
    .undo = ↩️ { $player }, { $other } te pide deshacer una jugada en { $game }.
    .claim = ⌛ { $player }, { $other } no responde en { $game }. Puedes esperar o reclamar.
    .lonely = 🪑 { $player }, aún no hay nadie más en { $game }. ¿Quieres jugar con la máquina?
    .come = ⏱️ { $player }, { $game } te espera. Toca allí **Todo listo** y arrancará el reloj.
hint = 💡 **{ $move }**: { $why }

## The end

end-winner = 🏆 ¡Gana { $player }!
end-forfeit = 🏆 Gana { $player } por ausencia del rival
    .worth = Esta victoria cuenta en el torneo, pero no en las clasificaciones.
end-draw = 🤝 Empate
end-shared = 🤝 Comparten el primer puesto: { $players }
end-stand-in = La máquina llegó a la meta como suplente, así que no cuenta como victoria.
end-level = Entre quienes siguieron, los mejores empatan a puntos.
end-no-result = Sin resultado
end-too-early = Aún no habían jugado todos.
end-points = { $count ->
    [one] +{ $count } punto
   *[other] +{ $count } puntos
}
end-rating = rating { $rating } ({ $change })
end-voided = Un moderador anuló este resultado.
end-point-stands = En el torneo el resultado sí cuenta.
end-unrated = Una partida amistosa no da puntos ni cambia el rating.
end-assisted = Con pistas o jugadas deshechas, solo las derrotas van a la clasificación.
end-repeated = Últimamente hubo demasiadas victorias rápidas o contra la misma persona, así que esta no da puntos ni cambia el rating.
ending-resigned = { $player } se rindió.
ending-timed-out = { $player } se quedó sin tiempo.
ending-agreed = Fue de común acuerdo.
ending-abandoned = Nadie volvió, así que la partida se cerró.
ending-stopped = Un moderador terminó esta partida.
ending-cancelled = Quien abrió la mesa canceló la partida.
ending-declined = No se aceptó el desafío.
ending-expired = La mesa no se llenó a tiempo y se cerró.
ending-forfeited = No vinieron todos: quien faltó pierde la partida.

## Buttons and menus

button-join = Unirme
button-leave = Salir
button-decline = Rechazar
button-accept = Aceptar
button-cancel = Cancelar
button-start-now = Empezar ya
button-add-seat = Un lugar más
button-thread = Empezar en un hilo
button-my-hand = Mi mano
button-my-view = Mi vista
button-refresh = Actualizar
button-hint = Pista
button-undo = Deshacer
button-draw = Empate
button-resign = Rendirme
button-rematch = Revancha
button-replay = Repetición
button-review = Análisis
button-sheets = Hojas de puntos
button-animation = Animación
button-record = Jugadas en texto
button-share = Enviar al canal
button-rules = Reglas
button-play-computer = Contra la máquina
button-play-people = Jugar con amigos
button-play = Jugar
button-begin = Empezar
button-ready = Todo listo
button-more = Más
button-cat = Gato
button-kitten = Gatito
button-claim = Reclamar victoria
button-stop-waiting = No esperar más
button-withdraw = Retirar oferta
button-leaderboard = Clasificación
button-watch = Mirar
button-show = Bajar el tablero
button-preferences = Preferencias
button-next-game = Ir a la partida
button-alerts-on = 🔔 Avísame si hay lugar
button-alerts-off = 🔕 No más avisos
menu-fill = { $count ->
    [one] O la máquina
   *[other] O máquinas
}
menu-kitten = Gatito en el borde…
menu-cat = Gato en el borde…
menu-capture = Jugar { $card }…
menu-jump = Ir a una jugada
menu-replay = Ver una repetición
menu-watch = Mirar una partida
menu-opponent = Desafiar a…

## /play

play-title = ### ¿A qué jugamos?
play-people = 👥 Con personas
play-opponent = ✉️ Toca **{ button-begin }** para desafiar a { $player }.
play-length = { $target ->
    [1] Una ronda
   *[other] A { $target } puntos
}
play-pace =
    .casual = 15 min por jugada
    .blitz = 60 s por jugada
    .daily = 2 días por jugada
    .rapid = 5 min por persona
mode-boop-standard = 🐾 boop
mode-boop-kittens = 🐾 boop: gatitos
mode-farm-box = 🐮 Mu-Oinc-Bee-Pío
mode-farm-box-short = 🐮 Granja
mode-farm-scopa = 🐮 Granja: Scopa
mode-farm-arithmetic = 🐮 Granja: cálculo

## Questions and notes

ask-resign = ¿Te rindes en esta partida? No hay vuelta atrás.
    .confirm = Me rindo
    .keep = Seguir jugando
ask-move = Con **{ $move }** pasaría esto:
    .confirm = Confirmar
    .keep = Volver
ask-hint = Con una pista, ganar esta partida no cuenta para la clasificación. Perderla, sí.
    .confirm = Ver la pista
    .keep = Jugar sin pista
ask-undo = Si deshaces una jugada, ganar esta partida no cuenta para la clasificación. Perderla, sí.
    .confirm = Deshacer
    .keep = Seguir jugando
ask-void = ¿Anular este resultado? Los totales y los ratings quedarán como si no existiera.
    .confirm = Anularlo
    .keep = Conservarlo
ask-forget =
    ¿Quieres que te olvide en todas partes? Te rindes en tus partidas en curso y sales de tus torneos. Tus puntos, ratings, trofeos, títulos, rachas, acertijos, sumas, niveles, perfiles, preferencias y las partidas en un teléfono o en nuestro chat privado se borran para siempre. Tus rivales conservan sus resultados, contra «alguien sin nombre».
    .confirm = Olvídame
    .keep = Conservar todo
note-resigned = Te rendiste. ¡Gracias por jugar!
note-nothing-changed = Todo sigue igual.
note-forgotten = Listo. El bot ya no tiene tu ID ni tu nombre, ni siquiera en sus copias de seguridad. Solo guarda una huella del ID, para que ninguna copia antigua te traiga de vuelta. Los mensajes ya publicados se quedan.
note-forgotten-soon = Ya te olvidé, y ninguna copia de seguridad te traerá de vuelta. Ahora mismo no se puede limpiar un archivo del bot: los últimos rastros se irán en cuanto se pueda, o cuando se borre. Los mensajes ya publicados se quedan.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. Sigue siendo tu turno: elige en el tablero quién crece.
note-asked = Ya lo pediste. Verás la respuesta en el tablero.
note-done = Listo. Mira el tablero.
note-joined = ✅ Ya tienes tu lugar en { $game }.
    .away = ✅ Tienes un lugar en { $game }. Se juega con reloj: ve allí y toca **Todo listo**.
note-shared = Compartido en el canal.
note-free-seat = Aquí hay un lugar libre. ¿Lo quieres?
note-no-reminders = 🔕 Aquí no puedo enviar recordatorios: asómate de vez en cuando.
note-alerts-on = 🔔 Te avisaré cuando haya un lugar libre por aquí, como mucho una vez por hora.
note-alerts-off = 🔕 Ya no te avisaré de los lugares libres.
note-busy = Ya hay una partida en este canal: [ir a verla]({ $link }).
note-thread = Tu partida está en { $thread }.
note-channel-freed = Este canal vuelve a estar libre.
note-voided = El resultado de { $game } queda anulado. Los totales y los ratings están como si no existiera.
void-rerated = Partidas posteriores recalculadas: { $count }.
void-counted = Estas partidas ahora cuentan, porque entran en los límites de victorias repetidas: { $games }.
void-uncounted = Estas partidas ya no cuentan, por los límites de victorias repetidas: { $games }.
void-unfinished = No pude guardarlo todo ahora; lo terminaré por mi cuenta.
note-missing-permissions = Aquí no tengo { $permissions }, { $loss ->
    [pictures] así que la mesa se dibuja con emojis.
   *[reminders] así que no puedo enviar recordatorios, y puede que el tablero no se actualice hasta que alguien lo toque.
} Un moderador puede darme { $count ->
    [one] ese permiso.
   *[other] esos permisos.
}
permission =
    .view_channel = **Ver canal**
    .send_messages = **Enviar mensajes**
    .send_messages_in_threads = **Enviar mensajes en hilos**
    .create_public_threads = **Crear hilos públicos**
    .attach_files = **Adjuntar archivos**

## Preferences and settings

choices-saved = Lo que elijas se guarda al momento.
preferences-title = ### Tus preferencias
prefer-language = Tu idioma: para las respuestas privadas y, si el servidor no tiene uno, para tus partidas y publicaciones
    .auto = El de mi Discord
prefer-look = Aspecto de tu mano y de tu vista del tablero
    .auto = Como en la mesa
    .picture = Dibujos
    .emoji = Emojis
prefer-reminders = Cuando hace rato que te toca
    .on = Recuérdamelo
    .off = Sin recordatorios
prefer-autoplay = Cuando solo tienes una jugada con las cartas
    .off = Espérame
    .on = Juégala por mí
prefer-confirm = Ver una jugada de boop antes de hacerla
    .auto = Si juego por días
    .on = Siempre
    .off = Nunca
settings-title = ### Ajustes del servidor
set-language = Idioma de los mensajes públicos. Automático: el del servidor en Discord o, si no tiene, el de quien empieza la partida o pregunta
    .auto = Automático
set-look = Aspecto de las partidas nuevas
    .picture = Dibujos
    .emoji = Emojis
set-pace = Ritmo de las partidas nuevas
    .casual = Tranquilo: 15 min
    .blitz = Relámpago: 60 s
    .daily = Por días: 2 días
    .rapid = Rápido: 5 min c/u
set-channels = Canales donde se pueden empezar partidas, con sus hilos
    .anywhere = Cualquier canal
