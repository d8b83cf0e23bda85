when-day = EEE d MMM
when-wait =
    .minutes = en { $count } min
    .hours = en { $count } h
    .days = en { $count } días
when-question = ¿A qué hora te refieres?
    .one = ¿Te refieres a esta hora?
    .cancel = Cancelar
    .answered = 🏆 Empieza: { $time }.
refused-time-answered = Ya respondiste a eso.
refused-time-ambiguous = Eso se puede entender de varias formas. Añade la fecha, como en `23.10 19:30`.
refused-time-unreadable = No entiendo esa hora. Prueba con `20m`, `19:30` o `viernes 19:30`.
refused-time-word = No entiendo la palabra «{ $word }» en una hora. Prueba con `20m`, `19:30` o `viernes 19:30`.
refused-time-missing = ¿A qué hora? Añádela, como en `viernes 19:30` o `mañana a las 19`.
refused-time-past = Esa hora ya pasó. La zona horaria de este servidor es { $zone }, y allí el reloj marca { $time }. Prueba con `20m` o `mañana 19:30`.
refused-time-far = Para eso faltan más de { $days } días. Prueba con `20m`, `19:30` o `viernes 19:30`.

zone-field = Ciudad, país u hora local
    .example = Madrid, Colombia, UTC-3, 14:30
zone-ask-time = No conozco ese lugar. **¿Qué hora es allí ahora?**
    .hours = La hora de allí
    .others = Otra hora
zone-ask-place = {"**"}¿Qué lugar tiene tu misma hora?** Elige el más cercano.
    .menu = Elige un lugar
zone-again = Escribir otra vez
zone-back = Volver
own-zone-form = Tu zona horaria
    .about = Fuera de los servidores, el acertijo y las sumas cambian a medianoche en esta zona.
refused-zone-ends-streak = Allí ya es otro día, y eso cortaría una racha. Resuelve primero lo de hoy y luego cambia de zona. { $kind ->
    [puzzle] `/{ command-puzzle }`
   *[sums] `/{ command-sums }` { $badge }
}
