## Several people on one phone

hotseat = { $players ->
    [2] 📱 Somos dos
    [3] 📱 Somos tres
   *[4] 📱 Somos cuatro
}
hotseat-about = Se juega por turnos en este teléfono, sin reloj y sin puntuar.
hotseat-terms = 📱 en un teléfono
hotseat-taken-back = ↩️ Se deshizo el último turno.
hotseat-resign = ¿Quién se rinde? Así termina la partida.

side = Jugador { $number }
side-boop-1 = Naranja
side-boop-2 = Gris
side-farm-1 = Zanahoria
side-farm-2 = Tomate
side-farm-3 = Maíz
side-farm-4 = Brócoli
