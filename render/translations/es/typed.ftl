# See en/typed.ftl. Animals have no initials here: C is always the cow, and would be taken for "cerdo".

typed-pig =
    cerdo cerdos cerda cerdas cerdito cerditos cerdita cerditas
    chancho chanchos chancha chanchito chanchitos puerco puercos puerquito puerquitos
    cochino cochinos cochinito cochinitos marrano marranos marranito marranitos
typed-hen =
    gallina gallinas gallinita gallinitas gallo gallos pollo pollos pollito pollitos
typed-sheep =
    oveja ovejas ovejita ovejitas obeja obejas
    cordero corderos corderito corderitos borrego borregos borreguito borreguitos
typed-cow = vaca vacas vaquita vaquitas baca

typed-1 = uno unos as ases
typed-2 = dos doses
typed-3 = tres treses
typed-4 = cuatro cuatros
typed-5 = cinco cincos
typed-6 = seis seises
typed-7 = siete sietes
typed-8 = ocho ochos
typed-9 = nueve nueves
typed-10 = diez dieces dies

typed-nothing = nada ninguna ninguno dejar dejo no cero
typed-and = y más
typed-equals = igual es son da dan suma suman hacen toma lleva
# "un" and "una" are articles far more often than numbers, as in "un siete" or "una vaca".
typed-ignored = el la los las un una de del a al se mi carta cartas número

typed-file-a = ah
typed-file-b = be
typed-file-c = ce se
typed-file-d = de
typed-file-e = eh
typed-file-f = efe

typed-keyboard = qwertyuiop asdfghjkl zxcvbnm
