# The running score of a game and its rematches. Each message fits two small lines on a phone.

series-wins-begins = Partida 1 de la serie. ¿Quién ganará más? Toca **Revancha**.
series-wins =
    🏆 { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }. Victorias: { $score }
series-jokers-begins = Partida 1 de la serie. ¿Quién perderá más veces? Toca **Revancha**.
series-jokers =
    🃏 { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }. Derrotas: { $score }
series-entry = { $name }{"\u00A0"}**×{ $count }**
series-more = { $count }{"\u00A0"}más
series-nobody = nadie de esta mesa
