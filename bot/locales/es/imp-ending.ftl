## Titles, and the last round in short

imp-award-funniest = 👑 **Alma de la fiesta:** { $names } ({ $count ->
        [one] 1 corona
       *[other] { $count } coronas
    })
imp-award-sharpest = 🔎 **Ojo de lince:** { $names } ({ $count ->
        [one] 1 acierto
       *[other] { $count } aciertos
    })
imp-award-suspected = 😇 **Cara de culpable:** { $names } ({ $count ->
        [one] 1 sospecha injusta
       *[other] { $count } sospechas injustas
    })
imp-award-sneakiest = 🎭 **As del disimulo:** { $names } (despistó a { $count })
imp-was-imp = **{ $name } era { $imps ->
        [1] el
       *[other] un
    } Diablillo.**

## The picture. Its font has no emoji.

imp-picture-game = Elfo Rarito
imp-picture-winners =
    { $count ->
        [0] ¡Hay victoria!
        [1] ¡Gana { $winners }!
       *[other] ¡Ganan { $winners }!
    }
imp-picture-over = Fin de la partida
imp-picture-rounds =
    { imp-picture-game } · { $rounds ->
        [one] 1 ronda
       *[other] lo mejor de { $rounds } rondas
    }
imp-picture-votes =
    { $votes ->
        [one] 1 voto
       *[other] { $votes } votos
    }
imp-picture-unquoted = la respuesta más graciosa
imp-picture-obeying = regla de Diablillo: { $rule }
imp-picture-rule = La regla secreta de la ronda { $round }
imp-picture-kept = el Diablillo que escapó
imp-picture-caught = el Diablillo, atrapado
imp-picture-voted-away = el Diablillo, sin carta por votación
imp-picture-funniest = Alma de la fiesta
imp-picture-sharpest = Ojo de lince
imp-picture-suspected = Cara de culpable
imp-picture-sneakiest = As del disimulo

## Statistics

imp-standing =
    `{ $rank }` **{ $name }** { $rating }
    -# ganó { $won } de { $played } · cartas: { $as_santa } como Santa, { $as_elf } como Elfo, { $as_imp } como Diablillo · coronas: { $crowned } · aciertos: { $guessed_right }
imp-record =
    -# Diablillos atrapados: { $caught } · cartas conservadas como Diablillo: { $kept }
    -# Respuestas coronadas: { $crowned } · sospechas acertadas: { $right } de { $guesses }
