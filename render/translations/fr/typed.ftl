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
