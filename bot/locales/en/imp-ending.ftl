## Titles, and the last round in short

imp-award-funniest = 👑 **Funniest player:** { $names } ({ $count ->
        [one] 1 crown
       *[other] { $count } crowns
    })
imp-award-sharpest = 🔎 **Sharpest eye:** { $names } ({ $count ->
        [one] 1 right guess
       *[other] { $count } right guesses
    })
imp-award-suspected = 😇 **Most wrongly suspected:** { $names } ({ $count ->
        [one] once
       *[other] { $count } times
    })
imp-award-sneakiest = 🎭 **Sneakiest Imp:** { $names } (fooled { $count })
imp-was-imp = **{ $name } was { $imps ->
        [1] the
       *[other] an
    } Imp.**

## The picture. Its font has no emoji.

imp-picture-game = Weird Little Elf
imp-picture-winners =
    { $count ->
        [0] We have a winner!
        [1] { $winners } wins!
       *[other] { $winners } win!
    }
imp-picture-over = Game over
imp-picture-rounds =
    { imp-picture-game } · { $rounds ->
        [one] 1 round
       *[other] highlights of { $rounds } rounds
    }
imp-picture-votes =
    { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    }
imp-picture-unquoted = funniest answer
imp-picture-obeying = Imp's rule: { $rule }
imp-picture-rule = The secret rule of round { $round }
imp-picture-kept = the Imp who got away
imp-picture-caught = the Imp, caught
imp-picture-voted-away = the Imp, voted down
imp-picture-funniest = Funniest
imp-picture-sharpest = Sharpest eye
imp-picture-suspected = Wrongly suspected
imp-picture-sneakiest = Sneakiest Imp

## Statistics

imp-standing =
    `{ $rank }` **{ $name }** { $rating }
    -# won { $won } of { $played } · Imp cards: { $as_santa } as Santa, { $as_elf } as Elf, { $as_imp } as Imp · crowns: { $crowned } · right guesses: { $guessed_right }
imp-record =
    -# Imps caught: { $caught } · cards kept as the Imp: { $kept }
    -# Answers crowned: { $crowned } · side guesses right: { $right } of { $guesses }
