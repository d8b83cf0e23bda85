command-puzzle = acertijo
    .about = El acertijo de boop de hoy, y todos los que quieras

## Solving

puzzle-title = 🧩 Acertijo { $number }
    .daily = 🧩 Acertijo del día, { $day }
    .game = 🧩 Un acertijo de la partida
    .own = 🧩 Una victoria que se te escapó
puzzle-kittens = solo gatitos
puzzle-side =
    .orange = Juegas con los naranjas.
    .grey = Juegas con los grises.
puzzle-goal = **Gana en { $count ->
    [one] una jugada
   *[other] { $count } jugadas
}.**
puzzle-right = ✅ ¡Bien! **{ $count ->
    [one] Ahora, gana.
   *[other] Ahora gana en { $count } jugadas.
}**
puzzle-choose = Ahora elige quién crece.
puzzle-tap =
    .kitten = Toca una casilla para poner un **gatito**.
    .cat = Toca una casilla para poner un **gato**.
puzzle-replying = 🤖 La máquina responde…
puzzle-wrong =
    .defended = ❌ Esa no: ya no puedes ganar a tiempo.
    .losing = ❌ Esa no: la máquina gana en su próximo turno.
    .lost = ❌ Esa no: ganó la máquina.
puzzle-hint = 💡 Pon un **{ $piece ->
    [cat] gato
   *[kitten] gatito
}** { $idea }
    .where = 💡 Pon un **{ $piece ->
        [cat] gato
       *[kitten] gatito
    }** por la esquina { $corner }.
    .any-group = 💡 Conserva las fichas que necesitas para ganar.
    .group = 💡 Haz crecer la ficha de **{ $cells }**.
    .move = 💡 Juega **{ $move }**.
puzzle-price = Con pista no sube tu rating
    .move = Ver la jugada baja tu rating
puzzle-idea =
    .line = para completar una línea.
    .boop = para empujar una ficha tuya y formar una línea.
    .keep = donde no rompa tu línea.
    .eight = de modo que los ocho se queden en la cama.
    .graduate = para que alguien crezca.
    .threat = para quedar a un paso de ganar.
    .quiet = con disimulo: la amenaza llega una jugada después.
ask-solution = ¿Quieres ver la solución? Este acertijo ya no contará para tu racha.
    .confirm = Ver la solución
    .keep = Seguir pensando
puzzle-solution = Solución, { $step } de { $steps }: { $move }

## Results

puzzle-solved = 🎉 **¡Resuelto!**
    .shown = 👀 Viste la solución, así que no cuenta como resuelto.
puzzle-comes-back = Volverá dentro de una semana.
puzzle-first-try = A la primera
puzzle-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
puzzle-hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
puzzle-rating = Rating en acertijos: { $rating } ({ $change })
    .same = Tu rating en acertijos sigue en { $rating }
puzzle-shared = ¡{ $player } descubrió cómo ganar en { $count ->
    [one] una jugada
   *[other] { $count } jugadas
}!
puzzle-stats = **{ $title }** · rating **{ $rating }** · resueltos: **{ $solved }**
    .standard = 🧩 Acertijos
    .kittens = 🐣 Acertijos para niños

## Learning from a game

retry-goal = { $side } **Busca una jugada mejor** que { $played }.
retry-judged =
    .expert = 🎉 **¡Sí!** Es la jugada del experto.
    .as-good = 🎉 **¡Sí!** Tan buena como la del experto: { $better }.
    .as-played = ❌ Esa fue la jugada de la partida.
    .worse = ❌ Hay una jugada mejor.
retry-solution = 💡 El experto juega **{ $better }**.
record-position = Empieza en `{ $position }`
note-playing-from-here = Ya estás jugando desde esta posición: { $game }

## Buttons

button-try-again = Reintentar
button-show-move = Ver la jugada
button-solution = Solución
button-see-reply = Ver la respuesta
button-another = Otro
button-more-puzzles = Más acertijos
button-for-kids = Para niños
button-my-mistakes = Mis errores
button-share-solve = Compartir
button-todays-puzzle = Acertijo de hoy
button-to-step = Ver en la partida
button-from-here = Jugar desde aquí

refused-nothing-solved = Primero resuelve el acertijo, y luego podrás compartirlo.
refused-puzzle-is-gone = Este acertijo está cerrado. Abre otro con `/acertijo`.
refused-no-mistakes-due = No tienes errores pendientes. Si se te escapa una victoria, la verás aquí al día siguiente.
refused-cannot-start-here = No se puede empezar una partida desde esta posición.
