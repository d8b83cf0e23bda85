## Streaks

streak-days = 🔥 { $count ->
    [one] **{ $count }** dia
   *[other] **{ $count }** dias seguidos
}
streak-none = Sem sequência agora
streak-best = recorde: { $best }
streak-of =
    .puzzle = 🧩 Enigmas: { $streak }
    .sums = 🧮 Somas: { $streak }
    .shared = 🏡 Todos juntos: { $streak }
stats-champion = 👑 Títulos em { $game }: { $months }
and-others = { $shown } e mais { $rest }

## Announcements

morning-title = ### ☀️ Bom dia! Hoje é { $day }
morning-solvers =
    .puzzle = 🧩 Enigma de ontem: { $players }
    .sums = 🧮 Somas de ontem: { $players }
morning-keep = Basta uma pessoa resolver para a sequência continuar.
morning-begin = Resolva o enigma de hoje e comece uma sequência para todos nós!
morning-button = 🧩 Enigma de hoje
week-title = ### 🏆 Classificação da semana, por vitórias
champions-title = ### 👑 Campeões de { $month }
champions-rule = Leva o título quem vence mais partidas contra pessoas.
champions-role = O cargo { $role } vai para quem levou o título.
champions-no-role = Não consegui passar o cargo de campeão. `/admin configurações` diz o motivo, em Anúncios.
note-forgotten-role = Já esqueci você, mas ainda preciso tirar seu cargo de campeão. Guardo seu ID só para isso e o apago assim que o cargo sair. As mensagens já publicadas ficam.

## Their settings

zone-button = 🕘 Fuso horário
zone-now = Fuso horário: **{ $zone }** (agora { $time })
zone-form = Fuso horário do servidor
    .about = Dia, semana e mês viram à meia-noite desse fuso. Com uma cidade, vale o horário de verão.
announcements-button = 📣 Anúncios
announcements-in = Anúncios: { $channel }
announcements-off = Anúncios: **desligados**
announcements-title = ### 📣 Anúncios
announcements-channel = Canal
    .about = Às 9h: o enigma do dia, a classificação da semana e os campeões do mês. Ninguém é notificado.
    .none = Sem anúncios
announcements-role = Cargo de campeão
    .about = Passa para os campeões de cada mês. Você e eu precisamos de Gerenciar cargos.
    .none = Sem cargo
    .name = Campeão
    .new = Criar um cargo novo
    .confirm = Conferi: usar esse cargo
announcements-back = Voltar
refused-form-late = Demorei demais para abrir o formulário. Toque de novo, por favor.
refused-server-unknown = O Discord ainda não me falou deste servidor. Tente de novo em um minuto.
refused-announcements-gone = Esse canal não existe mais ou não é de texto. Escolha outro.
refused-announcements-not-yours = Escolha um canal em que você também possa escrever.
refused-announcements-closed = Não consigo escrever em { $channel }: preciso de **Ver canal** e **Enviar mensagens** lá.
refused-role-gone = Esse cargo não existe mais. Escolha outro.
refused-role-automatic = O Discord dá esse cargo sozinho. Escolha um cargo comum.
refused-role-powerful = Esse cargo tem poderes de moderação, no servidor ou em um canal, então não pode ser um prêmio.
refused-role-unvouched = Quem escolheu o cargo não está mais aqui. Tire o cargo e escolha de novo.
refused-role-above-moderator = Quem escolhe o cargo precisa poder dá-lo: isso exige **Gerenciar cargos** e um cargo acima dele.
refused-role-needs-permission = Preciso de **Gerenciar cargos** para dar um cargo. Ative no meu cargo em Config. do servidor → Cargos.
refused-role-above-bot = Esse cargo não está abaixo do meu. Arraste o meu para cima dele em Config. do servidor → Cargos.
refused-role-unchecked = Não vejo todos os canais (ocultos: { $count }), então não sei o que { $role } pode fazer neles. Deixe que eu crie um cargo novo, ou confira se este não dá poderes de moderação nem acesso privado lá.
refused-role-not-made = O Discord não me deixou criar um cargo. Talvez o servidor tenha cargos demais. Tente mais tarde.
