## /admin check

command-admin-check = testar
    .about = Testar aqui tudo o que os jogos precisam do Discord

check-running = Testando este canal…
check-sample = Mensagem de teste. Ela já vai sumir.
check-thread = 🐾 Tópico de teste
check-passed = **Tudo funciona aqui.**
check-failed = **Nem tudo funciona aqui.**
check-time = { $step } · { $milliseconds } ms
check-step =
    .private = Mensagem privada
    .post = Enviar uma imagem
    .edit = Trocar a imagem
    .ping = Menção
    .thread = Tópico
    .emoji = Emojis do bot
    .private-edit = Editar a mensagem privada
    .clean-up = Limpeza

check-grant = Dê ao bot { $permissions } neste canal.
check-shut-out = O Discord não deixa o bot entrar aqui. Adicione o bot ao canal ou ao tópico e, se o tópico estiver trancado, destranque.
check-no-answer = O Discord não respondeu ou está ocupado. Tente de novo em um minuto. Se continuar assim, quem hospeda o bot deve verificar a conexão.
check-refused = O Discord recusou (HTTP { $status }, código { $code }). Confira as regras do AutoMod do servidor e avise quem hospeda o bot.
check-picture-refused = O Discord recusou a imagem (código { $code }), então os jogos aqui usam emojis. O motivo está no log do bot.
check-slow = Isso demorou. Se continuar assim, quem hospeda o bot deve verificar a conexão.
check-emojis-not-up = Eles ainda não foram enviados, então o bot usa os comuns. Tente de novo em alguns minutos. Se continuar assim, o motivo está no log do bot.
check-archived = O tópico de teste foi arquivado. Excluí-lo exige **Gerenciar tópicos**, que os jogos não usam.
check-needs-earlier = Não foi testado, porque uma etapa anterior falhou.
check-no-threads = Este tipo de canal não tem tópicos, então cabe uma partida por vez.
