## The end

elf-heading-over = ### { elf-title } · fin de la partida
elf-losers =
    { $count ->
        [1] Pierde { $losers }
       *[other] Pierden { $losers }
    }
elf-no-losers = Fin de la partida
elf-winners =
    { $ending ->
        [deserted] No gana nadie.
       *[other] El resto gana.
    }
elf-ended-set = { $name } juntó un cuarteto de { $cards }.
elf-ended-called = La mayoría votó por cortar la partida.
elf-ended-out-of-time = Se acabó el tiempo.
elf-ended-deserted = Todo el mundo dejó la mesa, así que la partida acabó tal como estaba.
elf-ended-stopped = La partida se paró, así que no entra en la clasificación.
elf-came-round = El turno volvió a llegar a { $finisher }, y eso acabó la partida.
elf-no-last-turn = ¿Por qué { $giver } no tuvo un último turno? La siguiente carta era para { $finisher }, que ya tenía su cuarteto. Eso acaba la partida antes de ofrecer nada.
elf-shown-loser = { $cards } **{ $name }** · pierde
elf-shown-set = { $cards } **{ $name }** · el cuarteto
elf-shown-other = { $cards } { $name }

elf-stand-in = Suplente (asiento { $seat })
elf-honesty-earlier = verdades de { $name }, antes: { $true } de { $claims }
elf-honesty =
    Asiento { $seat } · { $claims ->
        [0] no anunció ninguna carta
       *[other] verdades: { $true } de { $claims }
    }
elf-journey =
    {""}**A { $name } le tocó un Comodín en el reparto**{ $hops ->
        [0] , y de ahí no se movió.
       *[other] .
    }
elf-hops-hidden =
    { $count ->
        [one] 1 pase anterior
       *[other] { $count } pases anteriores
    }, en el repaso…
elf-hop = { $giver } → { $receiver }: «es { $claim }»
elf-hop-third = { $giver } → { $receiver }: la tercera carta, obligada
elf-picture-alt = Las manos finales alrededor de la mesa, con una flecha por cada vez que un Comodín cambió de manos. { $routes } { $hands }
elf-picture-hand = { $name }: { $cards }.
elf-picture-route = La ruta de un Comodín: { $route }.
elf-picture-lie = Comodín pasado con mentira
elf-picture-other = sin mentira
elf-picture-still =
    { $jokers ->
        [one] El Comodín no se movió
       *[other] Los Comodines no se movieron
    }
elf-picture-seat = Asiento { $seat }
elf-award-liar = 🤥 **Nariz más larga:** { $name } ({ $count })
elf-award-dodger = 🛡️ **Más Comodines esquivados:** { $name } ({ $count })
elf-award-helper = 🎁 **Más deseos cumplidos:** { $name } ({ $count })
elf-award-gullible = 🎣 **Más anzuelos mordidos:** { $name } ({ $count })

## Looking back

elf-replay-deal = **El reparto**
elf-replay-skipped = ⏭️ { $giver } saltó hasta { $receiver }.
elf-replay-not-skipped = ⛔ A { $giver } no le permitieron saltar hasta { $receiver }.
elf-replay-changed = { $cards } **{ $name }**
elf-replay-turn = **{ $giver } le da a { $receiver }**
elf-replay-teller = { $name }: { $offer }
elf-replay-taken =
    { $taken ->
        [0] rechazada
       *[other] **aceptada**
    }
elf-replay-true = Dijo { $claim }, y lo era · { elf-replay-taken }
elf-replay-lie = Dijo { $claim }, pero era { $card } · { elf-replay-taken }
elf-replay-third = La tercera era { $card } · { elf-replay-taken }
elf-notebook-heading = **Tu libreta**, de lo más antiguo a lo más reciente
elf-notebook-cut = Las primeras páginas están arrancadas.
elf-notebook-empty = Todavía no has dado ni recibido ninguna carta.
elf-note-got =
    { $name } te dio { $card }{ $lie ->
        [0] .
       *[other] , y **mintió**: «es { $claim }».
    }
elf-note-gave =
    Le diste { $card } a { $name }{ $lie ->
        [0] .
       *[other] , diciendo que era { $claim }.
    }
