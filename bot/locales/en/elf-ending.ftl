## The end

elf-heading-over = ### { elf-title } · game over
elf-losers =
    { $count ->
        [1] { $losers } loses
       *[other] { $losers } lose
    }
elf-no-losers = Game over
elf-winners =
    { $ending ->
        [deserted] Nobody wins.
       *[other] Everyone else wins.
    }
elf-ended-set = { $name } collected four { $cards }.
elf-ended-called = A majority voted to call the game.
elf-ended-out-of-time = Time was up.
elf-ended-deserted = Everyone left the table, so the game ended where it stood.
elf-ended-stopped = The game was stopped, so it is not on the scoreboard.
elf-came-round = Play came back round to { $finisher }, which ended the game.
elf-no-last-turn = Why no last turn for { $giver }? The next card would have gone to { $finisher }, who already had a set. That ends the game before any offer.
elf-shown-loser = { $cards } **{ $name }** · loses
elf-shown-set = { $cards } **{ $name }** · the set
elf-shown-other = { $cards } { $name }

elf-stand-in = Stand-in (seat { $seat })
elf-honesty-earlier =
    { $name }, earlier: honest { $true } of { $claims ->
        [one] 1 time
       *[other] { $claims } times
    }
elf-honesty =
    Seat { $seat } · { $claims ->
        [0] made no claim
        [one] honest { $true } of 1 time
       *[other] honest { $true } of { $claims } times
    }
elf-journey =
    {""}**A Joker was dealt to { $name }**{ $hops ->
        [0] , and never moved.
       *[other] .
    }
elf-hops-hidden = { $count } earlier, in the replay…
elf-hop = { $giver } → { $receiver }: “it's { $claim }”
elf-hop-third = { $giver } → { $receiver }: the forced third card
elf-picture-alt = The final hands round the table, with an arrow for each time that a Joker changed hands. { $routes } { $hands }
elf-picture-hand = { $name }: { $cards }.
elf-picture-route = A Joker's route: { $route }.
elf-picture-lie = Joker passed by a lie
elf-picture-other = without a lie
elf-picture-still =
    { $jokers ->
        [one] The Joker never moved
       *[other] The Jokers never moved
    }
elf-picture-seat = Seat { $seat }
elf-award-liar = 🤥 **Biggest fibber:** { $name } ({ $count })
elf-award-dodger = 🛡️ **Most Jokers dodged:** { $name } ({ $count })
elf-award-helper = 🎁 **Most wishes granted:** { $name } ({ $count })
elf-award-gullible = 🎣 **Most lies swallowed:** { $name } ({ $count })

## Looking back

elf-replay-deal = **The deal**
elf-replay-skipped = ⏭️ { $giver } skipped ahead to { $receiver }.
elf-replay-not-skipped = ⛔ { $giver } was not allowed to skip ahead to { $receiver }.
elf-replay-changed = { $cards } **{ $name }**
elf-replay-turn = **{ $giver } gives to { $receiver }**
elf-replay-teller = { $name }: { $offer }
elf-replay-taken =
    { $taken ->
        [0] refused
       *[other] **taken**
    }
elf-replay-true = Said { $claim }, the truth · { elf-replay-taken }
elf-replay-lie = Said { $claim }, really { $card } · { elf-replay-taken }
elf-replay-third = Third card { $card } · { elf-replay-taken }
elf-notebook-heading = **Your notebook**, oldest first
elf-notebook-cut = The earliest pages are torn out.
elf-notebook-empty = You have not given or got a card yet.
elf-note-got =
    Got { $card } from { $name }{ $lie ->
        [0] .
       *[other] , who **lied**: “it's { $claim }”.
    }
elf-note-gave =
    Gave { $card } to { $name }{ $lie ->
        [0] .
       *[other] , calling it { $claim }.
    }
