command-elf-practice = Learn Elf in a short private game against computers
command-imp-practice = Learn Weird Little Elf in two private rounds against computers

## Elf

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

## Weird Little Elf

imp-practice-heading = ### { imp-title } · practice
imp-coach-point =
    { $santa } is Santa, and chants: *“The Imp is missing. Bless my beard!”*
    Everyone else points at someone, to spread suspicion. **Who is acting weird?**
imp-coach-answer = Santa has asked. Everyone answers, and no two answers may be the same. **Obey your rule without standing out.**
imp-coach-receipt = The referee checks your draft in private. **Edit it, or lock it in:**
imp-coach-reckoning = Santa gets one guess at the Imp. If that misses, the accused Elf gets one. Whoever is right wins the card; otherwise the Imp keeps it, if they obeyed the rule.
imp-coach-ask = Now you are Santa, and one of the others has a secret rule. **Choose a question.**
imp-coach-accuse = One of these obeys a secret rule. The others are only being odd. **Whom do you accuse?**
imp-button-be-santa = Now try Santa
imp-practice-done = That's the game! Santa moves on each round, and three cards win. `/imp start` opens a real table.

## A line of help in somebody's first real game

elf-help-offer = New here? Pick a card that someone needs. If it is the Joker, call it something else.
elf-help-skip = New here? Skipping gets a card straight to someone who needs it, or a Joker far away.
imp-help-opening = New here? Each round deals new roles. Three Imp cards win.
imp-help-pointing = New here? Pointing is just for show: pick anyone, unless a rule tells you whom.
imp-help-choosing = New here? Santa picks one of two questions, and everyone else answers it.
imp-help-drafting = New here? Short and silly is best. Nobody sees it until all have locked in.
imp-help-answering = New here? Look for an answer with something odd about its wording.
imp-help-accusing = New here? A right guess wins the Imp card. After two misses the Imp keeps it.
imp-help-disputing = New here? The Imp keeps the card only if they really obeyed the rule.
