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

# Lo que se puede escribir como hora. El archivo inglés explica las listas.
time-weekdays = lu lun lunes, ma mar martes, mi mié miércoles, ju jue jueves, vi vie viernes, sá sáb
    sábado, do dom domingo
time-months = ene enero, feb febrero, mar marzo, abr abril, may mayo, jun junio, jul julio, ago
    agosto, sep sept septiembre setiembre, oct octubre, nov noviembre, dic diciembre
time-numbers = una uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
time-20 = veinte
time-30 = treinta
time-45 = cuarenta-y-cinco
time-a = un una
time-minutes = minuto minutos
time-hours = hs hora horas hrs
time-days = día días
time-weeks = semana semanas
time-quarter-hour = cuarto-de-hora quince-minutos
time-half-hour = media-hora
time-hour-and-half = {""}
time-in = en dentro dentro-de
time-later = más-tarde
time-and = y
time-at = a al la las sobre
time-oclock = en-punto hs
time-on = el la de del este esta
time-next = próximo próxima que-viene
time-th = {""}
time-year = {""}
time-today = hoy
time-tonight = esta-noche
time-tomorrow = mañana
time-after-tomorrow = pasado-mañana
time-morning = de-la-mañana por-la-mañana en-la-mañana esta-mañana madrugada
time-afternoon = tarde por-la-tarde en-la-tarde
time-evening = {""}
time-night = noche por-la-noche en-la-noche
time-noon = mediodía del-mediodía
time-midnight = medianoche
time-and-half = y-media
time-and-quarter = y-cuarto
time-half-past = {""}
time-quarter-past = {""}
time-half-to = {""}
time-quarter-to = {""}
