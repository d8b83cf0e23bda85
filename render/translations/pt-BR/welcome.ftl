## The first post on a server, and setting up

welcome-thanks = Valeu pelo convite! Joguem entre vocês ou contra o computador, aqui ou com `/jogar`.
welcome-picture = Gatos e gatinhos em uma colcha na fazenda, com uma vaca, um porco, uma ovelha e uma galinha em volta.
button-setup = Configurar
setup-title = ### Configuração
setup-language = Idioma das mensagens públicas
setup-saved = Cada escolha é salva na hora. Há mais em `/admin configurações`.
button-setup-check = Verificar este canal
refused-setup-is-for-moderators = Quem configura são os moderadores, com a permissão **Gerenciar servidor**. Não precisa esperar: **Jogar** e **Aprender** já funcionam!

## The playground

playground-topic = O bot de verdade, em um Discord simulado. Experimente #{ $farm } e #{ $puzzle }, ou troque de jogador no topo.
