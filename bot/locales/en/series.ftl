# The running score of a game and its rematches. Each message fits two small lines on a phone.

series-wins-begins = Game 1 of a series. Who will win the most? Tap **Rematch**.
series-wins =
    🏆 { $count ->
        [1] 1 game
       *[other] { $count } games
    }. Wins: { $score }
series-jokers-begins = Game 1 of a series. Who will be caught the most? Tap **Rematch**.
series-jokers =
    🃏 { $count ->
        [1] 1 game
       *[other] { $count } games
    }. Caught: { $score }
series-entry = { $name }{"\u00A0"}**×{ $count }**
series-more = { $count }{"\u00A0"}more
series-nobody = nobody here yet
