## Learning by doing. A step's task is one sentence of at most 15 words.

course-title = ### 🎓 Aprende un juego en seis jugadas
course-offer = 🎓 ¿Primera vez? Aprende un juego en seis jugadas.
course-step = Paso { $step } de { $steps }
course-wrong = ❌ Casi. Mira lo que pasó y vuelve a intentarlo.
course-over = 🎓 ¡Ya puedes jugar una partida de verdad!
button-learn = Aprender
button-try-it = Pruébalo
button-next-step = Siguiente

## boop

step-boop-place = Toca un botón de abajo para poner tu gatito naranja en esa casilla.
    .done = Eso es un turno: una ficha en una casilla vacía.
step-boop-push = Ponte junto al gatito gris y empújalo fuera de la cama.
    .done = ¡Boop! Todos los vecinos se alejan una casilla, también los tuyos.
step-boop-block = Dos en fila aguantan: ponte a su lado sin que se mueva ninguno.
    .done = Una ficha con otra justo detrás no se mueve.
step-boop-graduate = Forma una línea de tres gatitos naranjas.
    .done = ¡Crecieron! Ahora hay tres gatos en tu cesta.
step-boop-weight = Un gatito no mueve al gato gris: toca «Gato» y empújalo.
    .done = Un gato empuja a gatos y a gatitos.
step-boop-win = Forma una línea de tres gatos naranjas para ganar.
    .done = ¡Ganaste! La línea puede ser horizontal, vertical o diagonal.
step-boop-waiting = Empujaron a tus gatitos y quedaron en línea: pon otro sin romperla.
    .done = La línea sigue en pie tras tu jugada, así que los gatitos crecen.

## farm

step-farm-equal = Llévate del prado una carta con el mismo número que una tuya.
    .done = El 5 se lleva el 5, y los dos van a tu montón.
step-farm-sum = Llévate dos cartas que sumen lo mismo que una tuya.
    .done = 3 + 5 = 8. Con una suma te llevas más cartas.
step-farm-leave = No hay suma posible: deja una carta, pero quédate con la vaca.
    .done = Solo dejas una carta si no puedes llevarte nada.
step-farm-sweep = Llévate todas las cartas del prado de una vez.
    .done = ¡Escoba! Vaciar el prado da un punto al instante.
step-farm-cow = La vaca vale un punto, así que llévatela.
    .done = Te dará su punto al final de la ronda.
step-farm-herd = Tener más cerdos da un punto: llévate todos los que puedas.
    .done = Tener más gallinas, más ovejas o más cartas también da un punto.
step-farm-scopa = En la Scopa no es obligatorio llevarse cartas: deja la que no se lleva nada.
    .done = Solo la carta que juegas debe llevarse algo si puede.

## Puzzles for children

puzzle-what-wins = Ganas con tres gatitos en línea, o con los ocho en la cama.
