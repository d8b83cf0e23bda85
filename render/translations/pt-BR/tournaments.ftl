## Commands

command-tournament = torneio
    .about = Um torneio que monta as partidas e tem sua própria classificação
command-tournament-start = começar
    .about = Abrir as inscrições de um torneio neste canal
command-tournament-start-game = jogo
    .about = O que jogar
command-tournament-start-format = formato
    .about = Em branco: depende de quantos vierem
    .round-robin = Todos contra todos: uma vez cada, 3–10 pessoas
    .knockout = Mata-mata: quem perde sai, 3–128 pessoas
    .swiss = Suíço: algumas rodadas para todos, 4–128 pessoas
command-tournament-start-pace = ritmo
    .about = Quanto tempo uma jogada pode levar. Em branco: rápido
    .casual = Tranquilo: 15 min por jogada
    .blitz = Relâmpago: 60 s por jogada
    .daily = Diário, uma liga: 2 dias por jogada
    .rapid = Rápido: 5 min cada, +5 s por jogada
command-tournament-start-starts = início
    .about = Como 20min, 19:30 ou sex 19:30. Em branco: quando você tocar em Começar já
command-tournament-start-name = nome
    .about = Como ele vai se chamar
command-tournament-show = mostrar
    .about = Trazer o quadro do torneio para o fim do canal
command-tournament-leave = sair
    .about = Sair do torneio e desistir da sua partida nele
command-tournament-cancel = cancelar
    .about = Cancelar o torneio deste canal

## The card

tournament = Torneio
tournament-league = Liga
tournament-format = formato
    .round-robin = todos contra todos
    .knockout = mata-mata
    .swiss = suíço
tournament-rules = regras
    .open = Todo mundo joga em todas as rodadas.
    .round-robin = Todos se enfrentam uma vez.
    .knockout = Quem vence avança, quem perde sai.
    .swiss = A cada rodada, você enfrenta alguém com pontuação parecida.
tournament-starts = Início: { $time }, { $countdown }.
    .by-hand = Para começar, quem organiza toca em **Começar já**.
tournament-entrants = **Inscrições: { $count }**
tournament-sizes = { $fewest }–{ $most } pessoas
tournament-organiser = organizado por { $player }
tournament-round = Rodada { $round } de { $rounds }
    .final = Final
    .semi-finals = Semifinais
    .quarter-finals = Quartas de final
tournament-game = partida
    .soon = abrindo
    .playing = jogando
    .replay = desempate
    .forfeit = W.O.
    .bye = folga
    .by-seed = cabeça de chave
    .annulled = sem resultado
tournament-standings = **Classificação**
tournament-legend = pontos (desempate Sonneborn–Berger)
tournament-tiebreak = Empate em pontos; desempate: { $tiebreak }
    .forfeits = menos derrotas por W.O.
    .berger = vitórias sobre adversários mais fortes (Sonneborn–Berger)
    .mutual = confronto direto
    .wins = mais vitórias
    .earlier-rules = as regras da época
tournament-level = Empate em tudo, então o primeiro lugar é dividido.
tournament-no-game = Para ganhar medalha, é preciso jogar pelo menos uma partida.
tournament-latecomer = Você está dentro e joga a partir da próxima rodada.
tournament-withdrawn = saiu
tournament-button = botão
    .mine = Minha partida
    .all = Todo mundo
    .games = Partidas
    .go = Ir para a partida
tournament-alt = imagem
    .podium = Gatos em um pódio; o vencedor tem coroa e taça. Os nomes estão abaixo.
    .bracket = A chave, com um número para cada participante. Os confrontos estão listados abaixo.

## Notices

tournament-won = { $player } venceu! Parabéns a todo mundo.
    .shared = { $players } dividem o título! Parabéns a todo mundo.
tournament-corrected = A moderação anulou um resultado, e isso muda quem venceu.
tournament-void = Esta partida faz parte de { $tournament } e também será anulada lá.
    .winner = ⚠️ Isso muda quem venceu { $tournament }. O troféu iria para { $players }, e eu avisaria no canal.
    .no-winner = ⚠️ { $tournament } ficaria sem vencedor, e eu avisaria no canal.
tournament-no-winner = O torneio terminou sem vencedor.
tournament-stalled = ⏸️ Não consigo abrir os tópicos das partidas agora. Continuo tentando, e ninguém perde por W.O. enquanto isso.
    .permissions = ⏸️ Para abrir as próximas partidas, preciso de { $permissions } aqui. Continuamos assim que a moderação liberar.
tournament-cancelled = cancelado
    .asked = O torneio foi cancelado.
    .too-few = O torneio foi cancelado: menos de três pessoas se inscreveram.
    .never-started = O torneio foi cancelado: ninguém deu a largada em uma semana.
    .no-threads = O torneio foi cancelado: não consegui abrir as partidas.
tournament-left = Você saiu do torneio.
tournament-trophies = 🏆 **Torneios vencidos: { $count }**
ask-tournament-leave = Sair do torneio? Você desiste da sua partida nele e não pode voltar.
    .confirm = Sair
    .keep = Ficar

## Refusals

refused-tournament-organisers-only = Isso é para quem organiza o torneio ou tem **Gerenciar eventos** ou **Gerenciar servidor**.
refused-tournament-needs-channel = Comece em um canal de texto de um servidor, onde eu possa criar um tópico para cada partida.
refused-tournament-here = Este canal já tem um torneio: `/torneio mostrar`. Use outro canal ou cancele o torneio.
refused-tournament-none = Não há torneio aqui. Quem organiza abre um com `/torneio começar`.
refused-tournament-joined = Você já se inscreveu. Vou avisar você a cada partida.
refused-tournament-not-joined = Você não está neste torneio.
refused-tournament-full = Este torneio está lotado.
refused-tournament-begun = Este torneio já começou.
refused-tournament-over = Este torneio já acabou.
refused-tournament-too-few = São necessárias pelo menos { $count } pessoas.
