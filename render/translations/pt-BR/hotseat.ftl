## Several people on one phone

hotseat = { $players ->
    [2] 📱 Somos dois
    [3] 📱 Somos três
   *[4] 📱 Somos quatro
}
hotseat-about = Joguem um de cada vez neste celular, sem relógio e sem ranking.
hotseat-terms = 📱 em um celular
hotseat-taken-back = ↩️ A última jogada foi desfeita.
hotseat-resign = Quem desiste? Isso encerra a partida.

side = Jogador { $number }
side-boop-1 = Laranja
side-boop-2 = Cinza
side-farm-1 = Cenoura
side-farm-2 = Tomate
side-farm-3 = Milho
side-farm-4 = Brócolis
