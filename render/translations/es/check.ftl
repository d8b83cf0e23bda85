## /admin check

command-admin-check = comprobar
    .about = Prueba aquí todo lo que los juegos necesitan de Discord

check-running = Comprobando este canal…
check-sample = Un mensaje de prueba. Desaparecerá enseguida.
check-thread = 🐾 Hilo de prueba
check-passed = **Aquí funciona todo.**
check-failed = **Aquí hay algo que no funciona.**
check-time = { $step } · { $milliseconds } ms
check-step =
    .private = Un mensaje privado
    .post = Publicar una imagen
    .edit = Cambiar la imagen
    .ping = Una mención
    .thread = Un hilo
    .emoji = Los emojis del bot
    .private-edit = Cambiar el mensaje privado
    .clean-up = Limpieza

check-grant = Dale al bot { $permissions } en este canal.
check-shut-out = Discord no deja entrar aquí al bot. Añádelo al canal o al hilo, y desbloquea el hilo si está bloqueado.
check-no-answer = Discord no respondió o está ocupado. Prueba en un minuto. Si sigue igual, quien aloja el bot debería revisar la conexión.
check-refused = Discord lo rechazó (HTTP { $status }, código { $code }). Revisa las reglas de AutoMod del servidor y avisa a quien aloja el bot.
check-picture-refused = Discord rechazó la imagen (código { $code }), así que aquí se juega con emojis. El motivo está en el registro del bot.
check-slow = Tardó mucho. Si sigue igual, quien aloja el bot debería revisar la conexión.
check-emojis-not-up = Aún no están subidos, así que se usan los normales. Prueba en unos minutos. Si sigue igual, el motivo está en el registro del bot.
check-archived = El hilo de prueba está archivado. Para borrarlo hace falta **Gestionar hilos**, que los juegos no necesitan.
check-needs-earlier = Sin probar, porque falló un paso anterior.
check-no-threads = Este tipo de canal no tiene hilos, así que solo cabe una partida a la vez.
