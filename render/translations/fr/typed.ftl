# See en/typed.ftl. The letters P and C always mean pig and cow, never "poule" or "cochon".
# "Une" is only an article, so that "une vache" is the cow. The number is "un" or "as".

typed-pig =
    cochon cochons cochonne cochonnes cochonnet cochonnets porc porcs porcelet porcelets
    truie truies
typed-hen = poule poules poulet poulets poulette poulettes poussin poussins cocotte cocottes coq coqs
typed-sheep = m mouton moutons brebis agneau agneaux bélier béliers
typed-cow = v vache vaches vachette vachettes

typed-1 = un as
typed-2 = deux
typed-3 = trois
typed-4 = quatre
typed-5 = cinq
typed-6 = six
typed-7 = sept
typed-8 = huit
typed-9 = neuf
typed-10 = dix

typed-nothing = rien aucun aucune non zéro pose poser laisse laisser
typed-and = et plus avec
typed-equals = égal égale égalent font fait vaut valent prend
typed-ignored = le la les une de du des mon ma ça carte cartes numéro

typed-file-a = ah
typed-file-b = bé
typed-file-c = cé sé c’est
typed-file-d = dé
typed-file-e = eu euh
typed-file-f = ef eff effe

typed-keyboard = qwertyuiop asdfghjkl zxcvbnm

# Ce qu’on peut écrire comme heure. Le fichier anglais explique les listes.
time-weekdays = lun lundi, mar mardi, mer mercredi, jeu jeudi, ven vendredi, sam samedi, dim
    dimanche
time-months = janv janvier, fév févr février, mars, avr avril, mai, juin, juil juillet, août, sept
    septembre, oct octobre, nov novembre, déc décembre
time-numbers = une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze
time-20 = vingt
time-30 = trente
time-45 = quarante-cinq
time-a = un une
time-minutes = mn minute minutes
time-hours = heure heures
time-days = j jour jours
time-weeks = semaine semaines
time-quarter-hour = quart-d’heure quinze-minutes
time-half-hour = demi-heure
time-hour-and-half = {""}
time-in = dans d’ici
time-later = plus-tard
time-and = et
time-at = à vers
time-oclock = h heure heures
time-on = le la ce cette du de
time-next = prochain prochaine
time-th = er
time-year = {""}
time-today = aujourd’hui auj
time-tonight = ce-soir cette-nuit
time-tomorrow = demain
time-after-tomorrow = après-demain
time-morning = matin
time-afternoon = après-midi l’après-midi aprèm cet-après-midi cet-aprèm
time-evening = soir soirée
time-night = nuit
time-noon = midi
time-midnight = minuit
time-and-half = et-demie et-demi
time-and-quarter = et-quart
time-half-past = {""}
time-quarter-past = {""}
time-half-to = {""}
time-quarter-to = {""}
