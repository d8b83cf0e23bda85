when-day = EEE d 'de' MMM
when-wait =
    .minutes = em { $count } min
    .hours = em { $count } h
    .days = em { $count } dias
when-question = Qual horário você quis dizer?
    .one = Você quis dizer este horário?
    .cancel = Cancelar
    .answered = 🏆 Início: { $time }.
refused-time-answered = Você já respondeu a isso.
refused-time-ambiguous = Isso pode ser mais de um horário. Digite com a data, como `23.10 19:30`.
refused-time-unreadable = Não entendi esse horário. Tente `20min`, `19:30` ou `sex 19:30`.
refused-time-word = Não entendi a palavra “{ $word }” no horário. Tente `20min`, `19:30` ou `sex 19:30`.
refused-time-missing = A que horas? Acrescente, como em `sex 19:30` ou `amanhã às 19h`.
refused-time-past = Esse horário já passou. O fuso deste servidor é { $zone }, onde o relógio marca { $time }. Tente `20min` ou `amanhã 19:30`.
refused-time-far = Faltam mais de { $days } dias para isso. Tente `20min`, `19:30` ou `sex 19:30`.

zone-field = Cidade, país ou a hora de lá agora
    .example = São Paulo, Portugal, UTC-3, 14:30
zone-ask-time = Não conheço esse lugar. **Que horas são lá agora?**
    .hours = A hora de lá
    .others = Outra hora
zone-ask-place = {"**"}Qual lugar tem o mesmo horário que o seu?** Escolha o mais próximo.
    .menu = Escolha um lugar
zone-again = Digitar de novo
zone-back = Voltar
own-zone-form = Seu fuso horário
    .about = Fora dos servidores, o enigma e as somas mudam à meia-noite desse fuso.
refused-zone-ends-streak = Lá já é outro dia, e isso quebraria uma sequência. Resolva primeiro o de hoje e depois mude o fuso. { $kind ->
    [puzzle] `/{ command-puzzle }`
   *[sums] `/{ command-sums }` { $badge }
}
