## Names

language = Português (Brasil)
game-boop = 🐾 boop
    .name = boop
    .how-to-move = boop: jogue com `/boop colocar`.
game-farm = 🐮 Mu-Óinc-Bé-Piu
    .name = Mu-Óinc-Bé-Piu
    .how-to-move = Mu-Óinc-Bé-Piu: jogue com `/fazenda jogar`.
table-title = { $game } #{ $number }
computer = 🤖 { $level }
stand-in = { $name } (🤖 assumiu)
forgotten-player = Alguém que esqueci
level-easy = Fácil
    .about = 🤖 Fácil: para começar
level-medium = Médio
    .about = 🤖 Médio: não bobeia
level-hard = Difícil
    .about = 🤖 Difícil: faz planos
level-expert = Mestre
    .about = 🤖 Mestre: não tem dó
level-adaptive = Sob medida
    .about = 🤖 Sob medida: no seu nível
rules-standard = Regras padrão
rules-kittens = Só gatinhos: três em linha vencem
rules-box = Regras da caixa
rules-scopa = Regras da Scopa
pace-casual = tranquilo
pace-blitz = relâmpago
pace-daily = diário
pace-rapid = rápido
terms-target = até { $target }
terms-arithmetic = modo de somar
terms-unrated = amistosa
terms-assisted = com ajuda
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}

## The lobby

lobby-about-boop = Empurre gatinhos pela colcha, faça-os virar gatos e ponha três em linha.
lobby-about-kittens = Empurre gatinhos pela colcha e ponha três dos seus em linha.
lobby-about-farm = Jogue uma carta e pegue as do pasto que, somadas, dão o valor dela.
lobby-host = 👑 { $player }
lobby-seated = ✅ { $player }
lobby-invited = ✉️ { $player }, quer jogar?
lobby-free = 🪑 *Lugar livre*
lobby-expires = Com a mesa cheia, a partida começa sozinha. Se não encher, a mesa fecha { $when }.
lobby-rematch = 🔁 Revanche! Agora outra pessoa começa.
lobby-unready = ⏳ { $player }, toque em **Vamos lá**
lobby-forfeits = O relógio começa quando os dois confirmarem. Quem não confirmar perde por W.O. { $when }.
lobby-awaits = O relógio começa quando todos chegarem. Esta mesa fecha { $when }.
lobby-no-reminders = 🔕 Não posso mandar lembretes aqui, então dê uma olhada de vez em quando.
first-question-boop = Quem fez carinho num gato por último?
first-question-farm = Quem comeu mais legumes?
first-answer =
    .lot = O sorteio vai dizer quem começa.
    .me = Foi { $player }, que começa.
    .other = Não foi { $player }, então outra pessoa começa.
counts-for-nothing = Esta partida não vale pontos nem muda o rating.
counts-for-points = Esta partida vale pontos, mas não muda o rating.
counts-capped =
    .all = Uma vitória de { $player } não vai contar: já foram vitórias demais hoje.
    .quick = Uma vitória rápida de { $player } não vai contar: já foram muitas assim ultimamente.

## The game

first-boop = 🎲 Quem fez carinho num gato por último? { $player }, por sorteio.
first-farm = 🎲 Quem comeu mais legumes? { $player }, por sorteio.
first-rematch = 🔁 Revanche! Agora quem começa é { $player }.
first-chosen = { $player } começa.
turn-move = **Vez de** { $player }
turn-kitten = **Vez de** { $player } · { button-kitten }
turn-cat = **Vez de** { $player } · { button-cat }
turn-choose = **Vez de** { $player }: escolha quem cresce
turn-yours = **Sua vez!** Toque em uma jogada.
turn-sums = **Sua vez!** Toque nas cartas que somam uma das suas. Depois, na sua.
turn-computer = { $player } está pensando…
turn-waking = { $player } está acordando. Na primeira vez, leva até um minuto…
turn-ends = o tempo acaba { $when }
turn-due = ⏳ o prazo acaba { $when }
turn-overdue = ⌛ passou do prazo
offer-draw = 🤝 { $player } propõe empate.
offer-undo = ↩️ { $player } pede para voltar { $count ->
    [one] uma jogada
   *[other] estas jogadas
}: { $moves }.
news-draw =
    .declined = 🤝 { $player } recusou o empate.
    .withdrawn = 🤝 { $player } retirou a proposta de empate.
    .played-on = 🤝 { $player } continuou jogando, então não há empate.
news-undo =
    .accepted = ↩️ { $player } deixou voltar a jogada.
    .declined = ↩️ { $player } não deixou voltar a jogada.
    .withdrawn = ↩️ { $player } não quer mais voltar a jogada.
    .played-on = ↩️ { $player } continuou jogando, então nada volta.
news-stand-in = Um computador assume o lugar.
reminder =
    .turn = ⏰ { $player }, é sua vez em { $game }.
    .challenge = ✉️ { $player }, { $other } desafia você para { $game }.
    .rematch = 🔁 { $player }, { $other } pede revanche: { $game }.
    .ready = 🏁 { $player }, sua partida do torneio está esperando. Toque em **Vamos lá** em { $game }.
    .start = 🎲 { $player }, { $game } começou. { $other } joga primeiro.
    .draw = 🤝 { $player }, { $other } propõe empate em { $game }.
    .undo = ↩️ { $player }, { $other } pede para voltar uma jogada em { $game }.
    .claim = ⌛ { $player }, { $other } sumiu de { $game }. Você pode esperar ou cobrar o prazo.
    .lonely = 🪑 { $player }, ninguém entrou em { $game } ainda. Quer jogar com o computador?
    .come = ⏱️ { $player }, { $game } está esperando você. Toque em **Vamos lá** para o relógio começar.
hint = 💡 **{ $move }**: { $why }

## The end

end-winner = 🏆 { $player } venceu!
end-forfeit = 🏆 { $player } venceu por W.O.
    .worth = O W.O. vale no torneio, mas não nos rankings.
end-draw = 🤝 Empate
end-shared = 🤝 Empate em primeiro lugar: { $players }
end-stand-in = O computador chegou à meta no lugar de quem saiu, então não vale como vitória.
end-level = Os melhores entre os que ficaram têm os mesmos pontos.
end-no-result = Sem resultado
end-too-early = Nem todos tinham jogado ainda.
end-points = { $count ->
    [0] +{ $count } pontos
    [one] +{ $count } ponto
   *[other] +{ $count } pontos
}
end-rating = rating { $rating } ({ $change })
end-voided = A moderação anulou este resultado.
end-point-stands = No torneio, o resultado continua valendo.
end-unrated = Partida amistosa não vale pontos nem muda o rating.
end-assisted = Com dica ou jogada desfeita, só a derrota vai para o placar.
end-repeated = Ultimamente houve muitas vitórias rápidas ou contra a mesma pessoa. Por isso esta não vale pontos nem muda o rating.
ending-resigned = { $player } desistiu.
ending-timed-out = O tempo de { $player } acabou.
ending-agreed = Os dois lados concordaram.
ending-abandoned = Ninguém voltou, então a partida foi encerrada.
ending-stopped = A moderação encerrou esta partida.
ending-cancelled = Quem comandava a mesa cancelou a partida.
ending-declined = O desafio foi recusado.
ending-expired = A mesa não encheu a tempo e foi fechada.
ending-forfeited = Nem todo mundo apareceu, então deu W.O.

## Buttons and menus

button-join = Entrar
button-leave = Sair
button-decline = Recusar
button-accept = Aceitar
button-cancel = Cancelar
button-start-now = Começar já
button-add-seat = Mais um lugar
button-thread = Jogar num tópico
button-my-hand = Minha mão
button-my-view = Minha tela
button-refresh = Atualizar
button-hint = Dica
button-undo = Desfazer
button-draw = Empate
button-resign = Desistir
button-rematch = Revanche
button-replay = Rever
button-review = Análise
button-sheets = Pontuação
button-animation = Animação
button-record = Jogadas em texto
button-share = Mostrar no canal
button-rules = Regras
button-play-computer = Com o computador
button-play-people = Jogar com amigos
button-play = Jogar
button-begin = Começar
button-ready = Vamos lá
button-more = Mais
button-cat = Gato
button-kitten = Gatinho
button-claim = Vencer por tempo
button-stop-waiting = Parar de esperar
button-withdraw = Retirar
button-leaderboard = Placar
button-watch = Assistir
button-show = Trazer o tabuleiro
button-preferences = Preferências
button-next-game = Ir para lá
button-alerts-on = 🔔 Avisar se abrir lugar
button-alerts-off = 🔕 Parar os avisos
menu-fill = { $count ->
    [one] Ou o computador
   *[other] Ou computadores
}
menu-kitten = Gatinho na borda…
menu-cat = Gato na borda…
menu-capture = Jogar { $card }…
menu-jump = Ir para uma jogada
menu-replay = Rever uma partida
menu-watch = Ver uma partida
menu-opponent = Desafiar quem?

## /play

play-title = ### Vamos jogar o quê?
play-people = 👥 Com pessoas
play-opponent = ✉️ Toque em **{ button-begin }** para desafiar { $player }.
play-length = { $target ->
    [1] Uma rodada
   *[other] Até { $target } pontos
}
play-pace =
    .casual = 15 min por jogada
    .blitz = 60 s por jogada
    .daily = 2 dias por jogada
    .rapid = 5 min para cada
mode-boop-standard = 🐾 boop
mode-boop-kittens = 🐾 boop: gatinhos
mode-farm-box = 🐮 Mu-Óinc-Bé-Piu
mode-farm-box-short = 🐮 Fazenda
mode-farm-scopa = 🐮 Fazenda: Scopa
mode-farm-arithmetic = 🐮 Fazenda: somar

## Questions and notes

ask-resign = Desistir desta partida? Não dá para voltar atrás.
    .confirm = Desistir
    .keep = Continuar
ask-move = **{ $move }** faria isto:
    .confirm = Confirmar
    .keep = Voltar
ask-hint = Com uma dica, a vitória nesta partida fica fora do placar. A derrota ainda conta.
    .confirm = Ver a dica
    .keep = Jogar sem dica
ask-undo = Se você voltar a jogada, a vitória nesta partida fica fora do placar. A derrota ainda conta.
    .confirm = Voltar a jogada
    .keep = Continuar
ask-void = Anular este resultado? Os totais e os ratings ficam como seriam sem ele.
    .confirm = Anular
    .keep = Manter
ask-forget =
    Esquecer você em todo lugar? Você desiste das partidas em andamento e sai dos torneios. Seus pontos, ratings, troféus, títulos, sequências, enigmas, somas, níveis, perfis, preferências e as partidas em um celular ou na nossa conversa privada somem para sempre. Quem jogou com você fica com os resultados, contra “alguém que esqueci”.
    .confirm = Me esqueça
    .keep = Manter meus dados
note-resigned = Você desistiu. Valeu por jogar!
note-nothing-changed = Nada mudou.
note-forgotten = Pronto. O bot não tem mais seu ID nem seu nome, nem nos backups. Ele guarda só uma impressão digital do ID, para que nenhuma cópia antiga traga você de volta. As mensagens já enviadas ficam.
note-forgotten-soon = Já esqueci você, e nenhum backup traz você de volta. Um arquivo do bot não pode ser limpo agora: os últimos rastros somem assim que der, ou quando ele for apagado. As mensagens já enviadas ficam.
note-played = ✅ { $move }
note-played-choose = ✅ { $move }. Ainda é sua vez: escolha no tabuleiro quem cresce.
note-asked = Pedido feito. A resposta vai aparecer no tabuleiro.
note-done = Pronto. Dê uma olhada no tabuleiro.
note-joined = ✅ Você tem um lugar em { $game }.
    .away = ✅ Você tem um lugar em { $game }. A partida tem relógio: vá até ela e toque em **Vamos lá**.
note-shared = Compartilhado no canal.
note-free-seat = Tem um lugar livre aqui. Quer entrar?
note-no-reminders = 🔕 Não posso mandar lembretes aqui, então dê uma olhada de vez em quando.
note-alerts-on = 🔔 Vou avisar quando alguém abrir um lugar aqui, no máximo uma vez por hora.
note-alerts-off = 🔕 Não vou mais avisar quando abrir um lugar.
note-busy = Este canal já tem uma partida: [ir até ela]({ $link }).
note-thread = Sua partida está em { $thread }.
note-channel-freed = Este canal está livre de novo.
note-voided = O resultado de { $game } foi anulado. Os totais e os ratings estão como seriam sem ele.
void-rerated = Partidas seguintes com rating recalculado: { $count }.
void-counted = Estas partidas agora contam, pois cabem nos limites de vitórias repetidas: { $games }.
void-uncounted = Estas partidas não contam mais, pelos limites de vitórias repetidas: { $games }.
void-unfinished = Não consegui salvar tudo agora, mas vou terminar por conta própria.
note-missing-permissions = Estou sem { $permissions } aqui, { $loss ->
    [pictures] então a mesa é desenhada com emojis.
   *[reminders] então não posso mandar lembretes, e o tabuleiro pode precisar de um toque para se atualizar.
} A moderação pode dar { $count ->
    [one] essa permissão.
   *[other] essas permissões.
}
permission =
    .view_channel = **Ver canal**
    .send_messages = **Enviar mensagens**
    .send_messages_in_threads = **Enviar mensagens em tópicos**
    .create_public_threads = **Criar tópicos públicos**
    .attach_files = **Anexar arquivos**

## Preferences and settings

choices-saved = Cada escolha é salva na hora.
preferences-title = ### Suas preferências
prefer-language = Seu idioma: para respostas privadas e, se o servidor não tiver um, para suas partidas e publicações
    .auto = Como no Discord
prefer-look = Visual da sua mão e da sua tela do tabuleiro
    .auto = Como na mesa
    .picture = Imagens
    .emoji = Emojis
prefer-reminders = Quando você demorar para jogar
    .on = Quero lembrete
    .off = Sem lembrete
prefer-autoplay = Quando você só tiver uma jogada nas cartas
    .off = Esperar meu toque
    .on = Jogar por mim
prefer-confirm = No boop, ver a jogada antes de confirmar
    .auto = No ritmo diário
    .on = Sempre perguntar
    .off = Nunca perguntar
settings-title = ### Configurações do servidor
set-language = Idioma das mensagens públicas. Automático: o do servidor no Discord ou, se não houver, o de quem começa a partida ou pergunta
    .auto = Automático
set-look = Visual das novas partidas
    .picture = Imagens
    .emoji = Emojis
set-pace = Ritmo das novas partidas
    .casual = Tranquilo: 15 min
    .blitz = Relâmpago: 60 s
    .daily = Diário: 2 dias
    .rapid = Rápido: 5 min cada
set-channels = Canais onde as partidas podem começar, com seus tópicos
    .anywhere = Qualquer canal
