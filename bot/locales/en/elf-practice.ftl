## Practice

command-elf-practice = Learn Elf in a short private game against computers
elf-practice-heading = ### { elf-title } · practice, lap { $lap }
elf-coach-need =
    The game ends when somebody has four of a kind. Whoever holds the Joker then loses, and that is you right now!
    Players say what they are collecting, so that the others can help. **What will you ask for?** You have two Aces.
elf-coach-joker = With five cards, you offer one face down to { $receiver }. Try the Joker, or an honest card to win their trust. **Pick a card.**
elf-coach-give = No Joker, so help the game end: keep your rank, and offer { $receiver } what someone needs. **Pick a card.**
elf-coach-second = { $receiver } asks for another. Your first card stays on the table, and they may take either. **Pick a second card.**
elf-coach-third = { $receiver } refused both, so now they must take whatever you choose, unnamed. **Pick the third card.**
elf-coach-claim =
    You put down { $card }. { $rank ->
        [0] Nobody wants that, so lie! What does { $receiver } need?
       *[other] You may lie, but the truth helps the table.
    } **What do you say it is?**
elf-coach-choose-1 = It could be the Joker in disguise. **Take it, or ask for another.**
elf-coach-choose-2 = **Take either.** Or ask once more, and get a third card that you cannot refuse.
elf-practice-time = That is enough laps for a practice. Had someone made a set, whoever holds the Joker would lose.
elf-practice-done = That's Elf! `/elf start` opens a real table, for friends, computers or both.
