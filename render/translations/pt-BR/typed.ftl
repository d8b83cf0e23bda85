# See en/typed.ftl. Accents are ignored, so "é" is "e" and cannot also stand for equals.
# "o" is an article, so it is not the initial of "ovelha".

typed-pig =
    porco porcos porca porcas porquinho porquinhos porquinha porquinhas
    leitão leitões leitoa óinc
typed-hen =
    g galinha galinhas galinhazinha galo galos frango frangos
    pintinho pintinhos pintinha piu
typed-sheep =
    ovelha ovelhas ovelhinha ovelhinhas carneiro carneiros carneirinho carneirinhos
    cordeiro cordeiros cordeirinho
typed-cow = v vaca vacas vaquinha vaquinhas boi mu

typed-1 = um uma
typed-2 = dois duas
typed-3 = três
typed-4 = quatro
typed-5 = cinco
typed-6 = seis meia
typed-7 = sete
typed-8 = oito
typed-9 = nove
typed-10 = dez

typed-nothing = nada nenhum nenhuma não deixar deixo deixa zero
typed-and = e mais com
typed-equals = igual dá dão são faz fazem pega pego pegar
typed-ignored = o a os as de do carta cartas número

typed-file-a = á
typed-file-b = bê
typed-file-c = cê
typed-file-d = dê
typed-file-e = é
typed-file-f = efe

typed-keyboard = qwertyuiop asdfghjkl zxcvbnm

# O que se pode digitar como horário. O arquivo em inglês explica as listas.
time-weekdays = seg segunda segunda-feira, ter terça terça-feira, qua quarta quarta-feira, qui
    quinta quinta-feira, sex sexta sexta-feira, sáb sábado, dom domingo
time-months = jan janeiro, fev fevereiro, mar março, abr abril, mai maio, jun junho, jul julho, ago
    agosto, set setembro, out outubro, nov novembro, dez dezembro
time-numbers = uma, duas dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze
time-20 = vinte
time-30 = trinta
time-45 = quarenta-e-cinco
time-a = um uma
time-minutes = minuto minutos
time-hours = hs hora horas hrs
time-days = dia dias
time-weeks = semana semanas
time-quarter-hour = quinze-minutos
time-half-hour = meia-hora
time-hour-and-half = {""}
time-in = em daqui daqui-a dentro-de
time-later = mais-tarde
time-and = e
time-at = às à ao pelas
time-oclock = h hora horas hs
time-on = na no de da do dia nesta neste esta este
time-next = próxima próximo que-vem
time-th = o
time-year = {""}
time-today = hoje
time-tonight = esta-noite
time-tomorrow = amanhã
time-after-tomorrow = depois-de-amanhã
time-morning = manhã madrugada
time-afternoon = tarde
time-evening = {""}
time-night = noite
time-noon = meio-dia
time-midnight = meia-noite
time-and-half = e-meia
time-and-quarter = {""}
time-half-past = {""}
time-quarter-past = {""}
time-half-to = {""}
time-quarter-to = {""}
