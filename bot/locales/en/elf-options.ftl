## Options

elf-option-jokers =
    { $jokers ->
        [0] Jokers: one, or two from 7 players
       *[other] Jokers: { $jokers } (needs 7 players)
    }
elf-option-third-usual = Third card: { elf-choice-third-usual }
elf-option-third-any = Third card: { elf-choice-third-any }
elf-option-skipping-on = Skipping: on
elf-option-skipping-off = Skipping: off
elf-option-skipping-suggested = Now that you know the game, try skipping, under **More**
elf-field-jokers = Jokers
elf-about-jokers = More Jokers, more losers. Three or four need 7 players.
elf-field-third = Any third card
elf-about-third = The forced third card may be one that was already refused.
elf-field-skipping = Skipping
elf-about-skipping = Give to someone further round, if everyone in between agrees.
elf-chosen-jokers = { $jokers } Jokers
