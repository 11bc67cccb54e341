command-elf-me = Your own record
command-elf-me-stats = Your games, streaks and achievements on this server

record-heading = ### Your record on this server
record-game = **{ $title }**
record-none = No finished game yet. `/{ $game } practice` teaches it.
record-line =
    { $computers ->
        [0] With people
       *[other] With computers
    }: won { $won } of { $played } · streak { $streak }, best { $best }
elf-record = -# Bluffs landed: { $bluffs }, from { $lies } lies
imp-record = -# Imps caught: { $caught } · cards kept as the Imp: { $kept }
button-feats = Achievements: { $earned } of { $possible }
feat-earned = 🏅 { $feat }
feats-ahead = Still to earn:

## Elf

feat-four-of-a-kind = **Four of a kind**: end a game with your set
feat-matchmaker = **Matchmaker**: hand over the last card of the winning set
feat-clean-hands = **Clean hands**: win without ever holding a Joker
feat-great-escape = **Great escape**: be dealt a Joker, and win
feat-hot-potato = **Hot potato**: get a Joker and pass it straight on
feat-boomerang = **Boomerang**: have a Joker come back to you
feat-just-what-you-wanted = **Just what you wanted**: pass a Joker as the card they asked for
feat-fair-warning = **Fair warning**: call a Joker a Joker, and have it taken
feat-no-returns = **No returns**: give a Joker as the third card
feat-buzzer-beater = **Buzzer beater**: win by passing a Joker on the last turn
feat-sixth-sense = **Sixth sense**: turn down a Joker
feat-pants-on-fire = **Pants on fire**: tell five lies in one game
feat-nice-list = **Nice list**: win with four or more claims, all true
feat-shortcut = **Shortcut**: be allowed to skip ahead

## Weird Little Elf

feat-he-sees-you = **He sees you**: catch an Imp as Santa
feat-tables-turned = **Tables turned**: be wrongly accused, then catch the Imp
feat-got-away = **Got away with it**: keep a card as the Imp
feat-by-the-book = **By the book**: keep a card with the referee's blessing
feat-silver-tongue = **Silver tongue**: keep a card against the referee's verdict
feat-plain-sight = **In plain sight**: keep a card with two fingers pointing at you
feat-called-it = **Called it**: point at the Imp as an Elf
feat-red-herring = **Red herring**: be wrongly accused twice in one game
feat-double-catch = **Double catch**: catch two Imps in one round
feat-all-rounder = **All-rounder**: win a card as Santa, Elf and Imp in one game
