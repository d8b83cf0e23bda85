## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** día
   *[other] **{ $count }** días seguidos
}
streak-none = Sin racha por ahora
streak-best = récord: { $best }
streak-of =
    .puzzle = 🧩 Acertijos: { $streak }
    .sums = 🧮 Sumas: { $streak }
    .shared = 🏡 Entre todos: { $streak }
stats-champion = 👑 Corona de { $game }: { $months }
and-others = { $shown } y { $rest } más

## Announcements

morning-title = ### ☀️ ¡Buenos días! Hoy es { $day }
morning-solvers =
    .puzzle = 🧩 El acertijo de ayer: { $players }
    .sums = 🧮 Las sumas de ayer: { $players }
morning-keep = Basta con que alguien lo resuelva para mantener la racha.
morning-begin = ¡Resuelve el acertijo de hoy y empieza una racha para todos!
morning-button = 🧩 Acertijo de hoy
week-title = ### 🏆 Clasificación de la semana, por victorias
champions-title = ### 👑 Campeones de { $month }
champions-rule = La corona es de quien gana más partidas contra personas.
champions-role = Con la corona va el rol { $role }.
champions-no-role = No pude entregar el rol de campeón. El motivo está en `/admin ajustes`, en Anuncios.
note-forgotten-role = Ya te olvidé, pero aún tengo que quitarte el rol de campeón. Guardo tu ID solo para eso y lo borro en cuanto ya no tengas el rol. Los mensajes ya publicados se quedan.

## Their settings

zone-button = 🕘 Zona horaria
zone-now = Zona horaria: **{ $zone }** (ahora, { $time })
zone-form = La zona horaria del servidor
    .about = El día, la semana y el mes cambian a medianoche. Con una ciudad se aplica el horario de verano.
announcements-button = 📣 Anuncios
announcements-in = Anuncios: { $channel }
announcements-off = Anuncios: **desactivados**
announcements-title = ### 📣 Anuncios
announcements-channel = Canal
    .about = A las 9:00: el acertijo del día, la clasificación semanal y los campeones del mes. Sin menciones.
    .none = Sin anuncios
announcements-role = El rol de campeón
    .about = Pasa a los campeones de cada mes. Tú y yo necesitamos Gestionar roles.
    .none = Sin rol
    .name = Campeón
    .new = Crear un rol nuevo
    .confirm = Lo revisé: usar ese rol
announcements-back = Volver
refused-form-late = Tardé demasiado en abrir el formulario. Toca otra vez, por favor.
refused-server-unknown = Discord aún no me ha dado los datos de este servidor. Prueba en un minuto.
refused-announcements-gone = Ese canal ya no existe o no es de texto. Elige otro.
refused-announcements-not-yours = Elige un canal en el que tú puedas escribir.
refused-announcements-closed = No puedo publicar en { $channel }: allí necesito **Ver canal** y **Enviar mensajes**.
refused-role-gone = Ese rol ya no existe. Elige otro.
refused-role-automatic = Ese rol lo asigna Discord automáticamente. Elige uno normal.
refused-role-powerful = Ese rol tiene permisos de moderación, en el servidor o en un canal, así que no puede ser un premio.
refused-role-unvouched = Quien eligió el rol ya no está aquí. Quítalo y vuelve a elegirlo.
refused-role-above-moderator = Quien elige el rol debe poder darlo: necesita **Gestionar roles** y un rol por encima de ese.
refused-role-needs-permission = Para dar un rol necesito **Gestionar roles**. Añádelo a mi rol en Ajustes del servidor → Roles.
refused-role-above-bot = Ese rol no está por debajo del mío. Arrastra el mío más arriba en Ajustes del servidor → Roles.
refused-role-unchecked = No veo todos los canales (ocultos: { $count }), así que no sé qué puede hacer { $role } en ellos. Déjame crear un rol nuevo, o comprueba tú que este no da allí permisos de moderación ni acceso privado.
refused-role-not-made = Discord no me dejó crear un rol. Puede que el servidor tenga demasiados. Prueba más tarde.
