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
