help-title = ### ¡Hola! Esto es Purrnyard
help-boop = 🐾 **boop**, para dos: los gatitos se empujan por una colcha. Pon tres gatos en línea y ganas.
help-farm = 🐮 **Mu-Oinc-Bee-Pío**, para dos, tres o cuatro: llévate las cartas que suman lo mismo que la tuya.
help-commands =
    `/jugar` empieza una partida y `/partida en-curso` busca una.
    `/acertijo` y `/sumas` cambian cada día.
    `/clasificación` y `/estadísticas` llevan la cuenta.
    `/torneo` decide quién se lleva la copa.
    En `/preferencias` eliges idioma y recordatorios.
help-commands-direct =
    `/jugar` empieza una partida con la máquina.
    `/acertijo` y `/sumas` cambian cada día.
    `/estadísticas` lleva la cuenta.
    En `/preferencias` eliges idioma y recordatorios.
rules-title = ## ¿Qué juego?
lesson-page = Página { $page } de { $pages }
lesson-ruling = ⚖️ marca lo que decidimos nosotros, porque las reglas publicadas no lo dicen

lesson-boop-place =
    ### 🐾 Pon un gatito y… ¡boop!
    Tienes ocho gatitos. En tu turno, pon uno en cualquier casilla vacía de la colcha.
    Al llegar, **empuja** a todos sus vecinos, también a los tuyos, y los aleja una casilla, en línea recta o en diagonal. La ficha que se cae de la cama vuelve a su cesta.
    .alt = Antes y después: un gatito salta a la colcha, aleja una casilla a dos vecinos y hace caer de la cama a un tercero.
lesson-boop-block =
    ### 🐾 Quién no se mueve
    Una ficha con otra **justo detrás** no se mueve, y una ficha empujada no empuja a nadie más.
    Un **gatito no puede empujar a un gato**. Un gato empuja a gatos y a gatitos.
    .alt = Un gatito no mueve ni a un gato ni a dos fichas seguidas. Un gato mueve al otro gato, pero no a la pareja.
lesson-boop-graduate =
    ### 🐾 De gatitos a gatos
    {"**"}Tres fichas tuyas en línea**, sean gatitos o gatitos y gatos, crecen: salen de la cama y vuelven a tu cesta como gatos. La línea puede ser horizontal, vertical o **diagonal**. Desde entonces puedes **poner un gato** en vez de un gatito.
    Si tienes las ocho en la cama, **tienes que** hacer crecer una ficha cualquiera o una línea. Crece un grupo por turno; si hay varios, eliges tú.
    .alt = Tres gatitos en línea se convierten en tres gatos en la cesta.
lesson-boop-win =
    ### 🐾 Cómo se gana
    Pon **tres gatos** en línea: horizontal, vertical o diagonal. O ten **ocho gatos** en la cama.
    En el juego corto, «solo gatitos», no hay gatos: ganas con tres gatitos en línea o con los ocho en la cama.
    .alt = Dos formas de ganar: tres gatos en línea y ocho gatos en la cama.
lesson-boop-rare =
    ### 🐾 De vez en cuando
    ⚖️ Si tu rival empuja tus fichas y quedan en línea, esa línea solo cuenta cuando pongas tu próxima ficha, si sigue ahí.
    ⚖️ Hay empate cuando la misma posición sale tres veces, o después de poner 400 fichas.

lesson-farm-cards =
    ### 🐮 Las cartas
    Los cerdos, las gallinas y las ovejas valen de 1 a 10, y la única vaca vale 7. Cada persona recibe tres cartas, y se ponen cuatro boca arriba en el **prado**. Cuando nadie tiene cartas, cada persona recibe otras tres.
    ⚖️ Juegan de dos a cuatro. El mazo tiene 40 cartas, cuatro de cada valor: 13 cerdos, 13 gallinas, 13 ovejas y la vaca. Cada ronda la empieza la siguiente persona.
    .alt = Cerdos, gallinas y ovejas del 1 al 10, 13 de cada animal, y una vaca que vale 7.
lesson-farm-capture =
    ### 🐮 Tomar cartas
    Juega una carta y **llévate del prado cartas que sumen lo mismo**: un 7 se lleva un 7, o 3 + 4, o 1 + 2 + 4. Van a tu montón junto con tu carta.
    Solo si ninguna de tus cartas puede llevarse nada, **deja** una en el prado.
    .alt = El cerdo 8 se lleva la gallina 3 y la oveja 5.
lesson-farm-sweep =
    ### 🐮 ¡Mu-Oinc-Bee-Pío!
    Si dejas el prado vacío, haces **escoba** y ganas un punto al momento. En una mesa de verdad se grita «¡Mu-Oinc-Bee-Pío!».
    ⚖️ Aquí, la jugada ya vale como grito.
    ⚖️ Cuando se acaban las cartas, la última persona que tomó alguna se lleva las del prado. Eso no es escoba.
    .alt = La vaca 7 se lleva 1, 2 y 4: deja el prado vacío y gana un punto.
lesson-farm-score =
    ### 🐮 Los puntos
    Al final de cada ronda se gana un punto por cada cosa: tener **más cerdos, más gallinas, más ovejas, la vaca** y **más cartas**.
    Entonces gana quien va en cabeza, si tiene al menos 11 puntos o los que hayas elegido como meta.
    ⚖️ Si hay empate en algo, ese punto no es de nadie. Si hay empate en cabeza, todos juegan otra ronda.
    .alt = Una hoja de puntos. Una persona puntúa por los cerdos, las ovejas y la vaca; la otra, por las gallinas y una escoba. En cartas empatan y nadie puntúa.
lesson-farm-rare =
    ### 🐮 Otra forma de jugar
    Con las **reglas de la Scopa** puedes jugar cualquier carta, pero si puede llevarse algo, tiene que hacerlo.
    Una carta igual va antes que una suma, y la última carta de la ronda no hace escoba.
