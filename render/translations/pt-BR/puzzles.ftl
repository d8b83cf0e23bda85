command-puzzle = enigma
    .about = O enigma de boop de hoje, e quantos mais você quiser

## Solving

puzzle-title = 🧩 Enigma { $number }
    .daily = 🧩 Enigma do dia, { $day }
    .game = 🧩 Um enigma da partida
    .own = 🧩 Uma vitória que você deixou passar
puzzle-kittens = só gatinhos
puzzle-side =
    .orange = Sua cor é laranja.
    .grey = Sua cor é cinza.
puzzle-goal = **Vença em { $count ->
    [one] uma jogada
   *[other] { $count } jogadas
}.**
puzzle-right = ✅ Isso! **{ $count ->
    [one] Agora vença.
   *[other] Agora vença em { $count } jogadas.
}**
puzzle-choose = Agora escolha quem cresce.
puzzle-tap =
    .kitten = Toque numa casa para pôr um **gatinho**.
    .cat = Toque numa casa para pôr um **gato**.
puzzle-replying = 🤖 O computador responde…
puzzle-wrong =
    .defended = ❌ Essa não: agora não dá para vencer a tempo.
    .losing = ❌ Essa não: agora o computador vence na próxima.
    .lost = ❌ Essa não: o computador venceu.
puzzle-hint = 💡 Coloque um **{ $piece ->
    [cat] gato
   *[kitten] gatinho
}** { $idea }
    .where = 💡 Coloque um **{ $piece ->
        [cat] gato
       *[kitten] gatinho
    }** em algum lugar do canto { $corner }.
    .any-group = 💡 Deixe na cama as peças necessárias para vencer.
    .group = 💡 A peça em **{ $cells }** deve crescer.
    .move = 💡 Jogue **{ $move }**.
puzzle-price = Com dica, seu rating não sobe
    .move = Ver a jogada baixa seu rating
puzzle-idea =
    .line = para completar uma linha.
    .boop = para empurrar uma peça sua e formar uma linha.
    .keep = onde ele não desmanche sua linha.
    .eight = de modo que os oito fiquem na cama.
    .graduate = para que alguém cresça.
    .threat = para ficar a um passo de vencer.
    .quiet = de mansinho: a ameaça vem na jogada seguinte.
ask-solution = Quer ver a solução? Este enigma não vai mais contar para a sua sequência.
    .confirm = Ver a solução
    .keep = Tentar mais
puzzle-solution = Solução, { $step } de { $steps }: { $move }

## Results

puzzle-solved = 🎉 **Resolvido!**
    .shown = 👀 Você viu a solução, então este não conta.
puzzle-comes-back = Ele volta daqui a uma semana.
puzzle-first-try = De primeira
puzzle-mistakes = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
puzzle-hints = { $count ->
    [one] { $count } dica
   *[other] { $count } dicas
}
puzzle-rating = Rating nos enigmas: { $rating } ({ $change })
    .same = Seu rating nos enigmas continua em { $rating }
puzzle-shared = { $player } descobriu como vencer em { $count ->
    [one] uma jogada
   *[other] { $count } jogadas
}!
puzzle-stats = **{ $title }** · rating **{ $rating }** · resolvidos: **{ $solved }**
    .standard = 🧩 Enigmas
    .kittens = 🐣 Enigmas para crianças

## Learning from a game

retry-goal = { $side } **Ache uma jogada melhor** que { $played }.
retry-judged =
    .expert = 🎉 **Isso!** É a jogada do mestre.
    .as-good = 🎉 **Isso!** Tão boa quanto a do mestre, { $better }.
    .as-played = ❌ Essa foi a jogada da partida.
    .worse = ❌ Existe uma jogada melhor.
retry-solution = 💡 O mestre joga **{ $better }**.
record-position = Começa em `{ $position }`
note-playing-from-here = Você já está jogando a partir desta posição: { $game }

## Buttons

button-try-again = Tentar de novo
button-show-move = Ver jogada
button-solution = Solução
button-see-reply = Ver resposta
button-another = Outro
button-more-puzzles = Mais enigmas
button-for-kids = Para crianças
button-my-mistakes = Meus erros
button-share-solve = Compartilhar
button-todays-puzzle = Enigma de hoje
button-to-step = Ver na partida
button-from-here = Jogar daqui

refused-nothing-solved = Primeiro resolva o enigma, depois você pode compartilhar.
refused-puzzle-is-gone = Este enigma já fechou. Abra outro com `/enigma`.
refused-no-mistakes-due = Não há erros para rever agora. Uma vitória que você deixa passar volta aqui no dia seguinte.
refused-cannot-start-here = Não dá para começar uma partida nesta posição.
