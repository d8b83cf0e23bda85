## The first post on a server, and setting up

welcome-thanks = ¡Gracias por invitarme! Juega con otras personas o contra la máquina, aquí o con `/jugar`.
welcome-picture = Gatos y gatitos sobre una colcha en una granja, con una vaca, un cerdo, una oveja y una gallina alrededor.
button-setup = Configurar
setup-title = ### Configuración
setup-language = Idioma de los mensajes públicos
setup-saved = Cada elección se guarda al instante. Hay más en `/admin ajustes`.
button-setup-check = Comprobar este canal
refused-setup-is-for-moderators = De configurar se encargan los moderadores, con el permiso **Gestionar servidor**. No hace falta esperar: ¡**Jugar** y **Aprender** ya funcionan!

## The playground

playground-topic = El bot de verdad, en un Discord simulado. Prueba #{ $farm } y #{ $puzzle }, o cambia de jugador arriba.
