## Several people on one phone

hotseat = { $players ->
    [2] 📱 We dwoje
    [3] 📱 We troje
   *[4] 📱 We czworo
}
hotseat-about = Gracie na zmianę na tym telefonie, bez zegara i bez rankingu.
hotseat-terms = 📱 na jednym telefonie
hotseat-taken-back = ↩️ Ostatni ruch został cofnięty.
hotseat-resign = Kto się poddaje? To kończy grę.

side = Gracz { $number }
side-boop-1 = Rudy
side-boop-2 = Szary
side-farm-1 = Marchewka
side-farm-2 = Pomidor
side-farm-3 = Kukurydza
side-farm-4 = Brokuł
