when-day = EEE d MMM
when-wait =
    .minutes = dans { $count } min
    .hours = dans { $count } h
    .days = dans { $count } jours
when-question = Tu parles de quelle heure ?
    .one = C’est bien cette heure-là ?
    .cancel = Annuler
    .answered = 🏆 Début : { $time }.
refused-time-answered = Tu as déjà répondu.
refused-time-ambiguous = Cela peut désigner plusieurs heures. Ajoute la date, comme `23.10 19:30`.
refused-time-unreadable = Je ne comprends pas cette heure. Essaie `20min`, `19:30` ou `ven 19:30`.
refused-time-word = Je ne comprends pas le mot « { $word } » dans une heure. Essaie `20min`, `19:30` ou `ven 19:30`.
refused-time-missing = À quelle heure ? Ajoute-la, comme dans `ven 19:30` ou `demain 20h`.
refused-time-past = Cette heure est déjà passée. Le fuseau du serveur est { $zone }, où il est { $time }. Essaie `20min` ou `demain 19:30`.
refused-time-far = C’est dans plus de { $days } jours. Essaie `20min`, `19:30` ou `ven 19:30`.

zone-field = Ville, pays ou heure locale
    .example = Paris, Belgique, UTC-5, 14:30
zone-ask-time = Je ne connais pas ce lieu. **Quelle heure y est-il ?**
    .hours = L’heure là-bas
    .others = Une autre heure
zone-ask-place = {"**"}Quel lieu a la même heure que toi ?** Choisis le plus proche.
    .menu = Choisis un lieu
zone-again = Saisir à nouveau
zone-back = Retour
own-zone-form = Ton fuseau horaire
    .about = Hors des serveurs, l’énigme et les calculs changent à minuit dans ce fuseau.
refused-zone-ends-streak = Là-bas, c’est déjà un autre jour, et une série s’arrêterait. Finis d’abord le défi du jour, puis change de fuseau. { $kind ->
    [puzzle] `/{ command-puzzle }`
   *[sums] `/{ command-sums }` { $badge }
}
