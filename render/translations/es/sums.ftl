command-sums = sumas
    .about = Cinco sumas al día, con las cartas de la granja

## A sum, here and in arithmetic mode

sums-praise =
    .n0 = ¡Muy bien!
    .n1 = ¡Eso es!
    .n2 = ¡Qué bien sumas!
    .n3 = ¡Lo lograste!
    .n4 = ¡Genial!
    .n5 = ¡Bravo!
sums-not-quite = Casi: { $count ->
    [one] esa carta vale { $total }
   *[other] { $sum } son { $total }
}, y tu { $animal } vale { $value }.
sums-again = ¡Prueba otra vez!
button-more-help = Más ayuda

## Arithmetic mode

# It is the same on every turn, or it would tell whether there is something to take.
refused-wrong-sum = { sums-not-quite } Prueba otra suma, o deja una carta si no sale ninguna.
refused-nothing-ticked = Primero toca las cartas del prado que quieras llevarte.
sums-hint-card = 💡 Mira tu { $card }. ¿Puede llevarse algo?
sums-praise-equal = 🌟 **¡Buen ojo!** Tu { $card } encontró su pareja.
sums-shout = ¡Mu-Oinc-Bee-Pío!
sums-shouted = 📣 { $player }: **{ sums-shout }**
refused-already-shouted = ¡Ya te oyó todo el mundo! 📣
refused-nothing-to-shout = El grito es para cuando tú haces escoba.

## /sums

sums-add = **Súmalas.** Toca el resultado.
sums-sweep = **¡Busca la escoba!** ¿Qué carta se las lleva todas?
sums-find = **Toca cartas que sumen { $count ->
    [one] { $card }.** Luego toca esa carta.
   *[other] lo que vale una tuya.** Luego toca la tuya.
}
sums-ask =
    .missing = **¿Qué carta falta?**
    .ten = **¡Llega a diez!**
    .more = ¿**Cuánto más** es { $larger } que { $smaller }?
    .ways = **Busca todas las formas** de sumar { $card }.
    .most = **Llévate tantas cartas** como puedas.
sums-tried =
    .early = 👆 Primero toca las cartas que vas a sumar. Luego, la tuya.
    .fewer = 🌱 ¡La suma está bien! Pero puedes llevarte más cartas.
    .found = ✅ ¡Sí! Ahora busca otra forma.
    .known = ✅ Esa ya la tienes. Busca otra forma.
sums-makes = Casi: { $sum } da { $total }.
sums-more-by = { $larger } es { $by } más que { $smaller }.
sums-hint-up = 💡 Cuenta desde { $start } hasta { $goal }.
sums-hint-ten = 💡 Primero llega a diez: { $sum }. ¿Cuánto queda?
sums-hint-start = 💡 Empieza por { $card }.
sums-hint-count = 💡 Cuenta: { $dots }
sums-swept = 🎉 **{ sums-shout }**
sums-done = 🏅 **¡Ya están las cinco de hoy!**
    .late = 🏅 **¡Ya están las cinco de ayer!** Ahora tocan las de hoy.
sums-new-animal = 🎁 **¡Un animal nuevo en tu granja!**
sums-duckling = 🦆 **¡Ya lo dominas! Llega un patito a tu granja.**
sums-next-animal = Días de sumas hasta el próximo animal: { $count }
button-my-farm = Mi granja
alt-farmyard = Tu granja. Animales: { $count }.
sums-shared = 🧮 ¡{ $player } hizo las cinco sumas del día!
button-next-sum = Siguiente
button-more-sums = Más sumas
button-share-sums = Compartir
button-try-sums = Me toca
button-my-sums = Mis sumas
refused-sums-not-done = Primero termina las cinco de `/sumas`.
refused-no-sums-yet = Aún no tienes sumas. ¡Prueba `/sumas`!

## /stats

sums-chart = 🧮 **Aciertos a la primera**
sums-week = Semana { $week }: { $right } de { $asked }
sums-chart-key = Cada barra es una semana. Una estrella: ¡todo bien!
alt-accuracy = Un gráfico de las sumas acertadas a la primera. { $weeks }.
sums-kind =
    .add = Sumar
    .missing = La carta que falta
    .find = Buscar una suma
    .ten = Llegar a diez
    .more = Cuánto más
    .twenty = Sumas hasta 20
    .ways = Descomponer un número
    .most = La mayor captura
sums-standing =
    .secure = ✅ **Lo domina**
    .practising = 🌱 **Está practicando**
    .help = 🤝 **Necesita ayuda**

## Learners

button-learners = Perfiles
learners-title = ### Perfiles
learners-about = Cada uno tiene sus sumas, su racha, sus acertijos para niños y su nivel contra la máquina.
learners-current = Ahora juega: { $animal }
learners-add = Añade un perfil:
menu-remove-learner = Quitar un perfil…
learner =
    .pig = Cerdo
    .hen = Gallina
    .sheep = Oveja
    .cow = Vaca
ask-remove-learner = ¿Quitar este perfil? Sus sumas, granja, racha y niveles se borrarán para siempre.
    .confirm = Quitar
    .keep = Conservar
refused-learner-is-gone = Ese perfil ya no existe. Abre `/sumas` otra vez.
refused-last-learner = No se puede quitar el único perfil.
