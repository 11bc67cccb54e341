imp-title = 😈 Weird Little Elf
imp-pitch = Answer Santa's silly questions, and spot the Imp who is obeying a secret rule.
imp-rules =
    ### { imp-title } in a minute
    {""}**Goal:** be first to three Imp cards.

    Each round one of you is **Santa**. The rest are Elves, but for a secret **Imp** with a rule to obey, such as "answer in five words".

    Santa chants, you all point at someone, and Santa asks a question. Everyone answers. No repeats!

    Santa **accuses** one player, and wins the card if it is the Imp. If not, that Elf gets a guess. Two misses and the Imp keeps it, unless the Elves vote that the rule was broken.
    -# `/imp start` opens a table for 4 to 15, typing or talking. `/imp practice` walks you through it.
imp-standing =
    `{ $rank }` **{ $name }** { $rating }
    -# won { $won } of { $played } · Imp cards: { $as_santa } as Santa, { $as_elf } as Elf, { $as_imp } as Imp

## Commands

command-imp = Weird Little Elf: find the Imp who is obeying a secret rule
command-imp-start = Open a table of Weird Little Elf in this channel
command-imp-rules = Learn Weird Little Elf in a minute
command-imp-scores = This server's Weird Little Elf scoreboard

## The table

imp-heading =
    { $round ->
        [0] ### { imp-title }
       *[other] ### { imp-title } · round { $round }
    }
imp-heading-over = ### { imp-title } · game over
imp-question-red = 🔴 Christmas: **{ $question }**
imp-question-blue = 🔵 All year: **{ $question }**
imp-newcomers = Joining for the next round: { $names }
imp-santa = **{ $name }** 🎅 Santa
imp-seat = **{ $name }**
imp-cards-held =
    { $count ->
        [1] `1 card`
       *[other] `{ $count } cards`
    }
imp-points-at = 👉 { $target }
imp-quoted = “{ $text }”
imp-silent = said nothing
imp-spoken = has answered
imp-earlier = { $count } earlier, under **Log**
imp-remarked = **{ $name }**: “{ $remark }”
imp-pointed = **{ $name }** points at { $target }.
imp-gestured =
    {""}**{ $name }** { $gesture ->
       *[wave] waves 👋
        [wink] winks 😉
        [shrug] shrugs 🤷
        [yawn] yawns 🥱
        [clap] claps 👏
        [giggle] giggles 🤭
        [gasp] gasps 😮
        [bow] bows 🙇
        [whistle] whistles 😗
        [jingle] jingles 🔔
    }
imp-gesture =
    { $gesture ->
       *[wave] 👋 Wave
        [wink] 😉 Wink
        [shrug] 🤷 Shrug
        [yawn] 🥱 Yawn
        [clap] 👏 Clap
        [giggle] 🤭 Giggle
        [gasp] 😮 Gasp
        [bow] 🙇 Bow
        [whistle] 😗 Whistle
        [jingle] 🔔 Jingle
    }
imp-prompt-opening =
    { $round ->
        [0] **{ $name }**, you are the first Santa. Tap **Chant** to deal the secret roles. Three Imp cards win.
       *[other] **{ $name }**, you are the next Santa. Tap **Chant** when everyone is ready.
    }
imp-prompt-waiting = **Waiting for players:** a round needs four. Anyone can join under **More**.
imp-prompt-pointing =
    { $santa }: *“The Imp is missing. Bless my beard!”*
    {""}**Everyone else**, tap **Point** to read your role and point at someone.
imp-prompt-choosing =
    All together: *“Look! That Elf is acting weird!”*
    {""}**{ $name }**, tap **Ask** to choose the question.
imp-prompt-drafting = **Everyone but Santa**, tap **Answer**, then lock it in. The answers appear once all are in.
imp-prompt-presenting = Next to answer: { $name }…
imp-prompt-redrafting = **{ $name }**, someone has already said that! Tap **Answer** to try another.
imp-prompt-speaking = **{ $name }**, answer aloud, then tap **Answered**. No repeats!
imp-prompt-accusing =
    { $accusations ->
        [0] **{ $name }**, who is the Imp? Tap **Accuse**.
       *[other] **{ $name }**, it's your guess now. Tap **Accuse**.
    }
imp-prompt-objecting = { $imp } keeps the card, unless someone doubts that the rule was obeyed and taps **Dispute**.
imp-prompt-voting = **Elves**, did { $imp } obey the rule? Tap **Dispute** to vote.
imp-prompt-tied = The Elves are split. **{ $name }**, tap **Dispute** to settle it.
imp-menu-guess = Guess: who is the Imp?
imp-menu-gesture = Make a gesture…
imp-button-chant = Chant
imp-button-point = Point
imp-button-ask = Ask
imp-button-answer = Answer
imp-button-answered = Answered
imp-button-accuse = Accuse
imp-button-dispute = Dispute
imp-button-remark = Remark
imp-button-role = My role
imp-button-log = Log
imp-button-red = Ask red
imp-button-blue = Ask blue
imp-button-lock = Lock in
imp-button-sure = Yes, accuse
imp-button-obeyed = Obeyed
imp-button-broken = Broke it

## The reveal

imp-accused-rightly = { $accuser } accused { $accused }: an Imp!
imp-accused-wrongly = { $accuser } accused { $accused }: just an Elf.
imp-unmasked = 😈 **{ $name } was the Imp:** { $rule }
imp-verdict-obeyed = ✅ Referee: obeyed.
imp-verdict-broken = ❌ Referee: not obeyed.
imp-verdict-judgement = A rule of judgement: the referee has no say.
imp-votes = The vote: { $obeyed } for obeyed, { $broken } for broken.
imp-no-votes = Nobody voted.
imp-fate-caught = Caught! { $name } wins the card.
imp-fate-kept = { $name } keeps the card.
imp-fate-voted-away = Nobody gets the card.
imp-winners =
    { $count ->
        [1] 🏆 **{ $winners } wins** with three Imp cards!
       *[other] 🏆 **{ $winners } share the win**, with three Imp cards each!
    }
imp-short-handed = Too few players were left, so nobody wins. The Imp cards won still count.
imp-recap = `{ $round }` 😈 **{ $name }**: { $rule }
imp-rounds-hidden = { $count } earlier rounds are in the replay.
imp-stopped = The game was stopped, so nothing is scored.

## In private

imp-round = Round { $round }
imp-you-imp =
    😈 **You are the Imp.** Your secret rule:
    {""}**{ $rule }**
imp-rule-answer = Obey it in your answer, without being noticed.
imp-rule-round = Carry it out before the accusations are over, without being noticed.
imp-rule-checked = The referee checks it.
imp-rule-judged = It is a rule of judgement: no referee, but the Elves may vote.
imp-you-elf = 🧝 **You are an Elf.** You have no rule. A hint, if you want one:
imp-you-plain-elf = 🧝 **You are an Elf.** You have no rule.
imp-hint = *{ $hint }*
imp-elf-aim = Look a little weird: if Santa accuses you, you get a guess at the card. Watch for the Imp.
imp-you-santa = 🎅 **You are Santa.** Watch for anyone acting weird.
imp-you-between = You get your next role when Santa chants.
imp-your-point = You are pointing at { $target }. It shows when everyone has pointed.
imp-your-draft = **Your answer.** Lock it in when you are happy:
imp-your-locked = **Your answer is locked in:**
imp-muted = You may not send messages in this channel, so I cannot post an answer for you. You say nothing this round, and can still point, gesture, accuse and vote.
imp-your-repeat = Someone gave the same answer before your turn came. Try another.
imp-obeying-answer = ✅ This obeys your rule.
imp-not-obeying-answer = ❌ This breaks your rule. Edit it, or risk it.
imp-obeying-round = ✅ You have carried out your rule.
imp-not-obeying-round = ⏳ You have not carried out your rule yet.
imp-ballot = **Did { $imp } obey the rule?** Nobody sees how you vote.
imp-voted-obeyed = You voted that { $imp } obeyed the rule.
imp-voted-broken = You voted that { $imp } broke the rule.
imp-order = The circle: { $order }
imp-point-title = Look! That Elf is acting weird!
imp-point-field = Point at
imp-answer-title = Answer Santa
imp-answer-field = Your answer
imp-answer-about = Up to { $longest } characters. You can edit it before you lock it in.
imp-remark-title = Make a remark
imp-remark-field = What you say
imp-remark-about = Up to { $longest } characters. Left this round: { $left }.
imp-whom = **Who is the Imp?**
imp-menu-suspect = Pick a suspect…
imp-sure = Accuse **{ $name }**?
imp-log-heading = **This round so far**
imp-log-empty = Nobody has said anything yet.
imp-log-answer = **{ $name }** answered: “{ $answer }”

## Refusals

imp-refused-too-few-for-two = Two Imps need at least 8 players. Wait for more, or change it under **Options**.
imp-refused-not-another-player = Point at another player in this round.
imp-refused-not-a-suspect = That player is Santa, or has been accused already. Tap **Accuse** to pick another.
imp-refused-empty = There was nothing to read in that. Tap **Edit** to try again.
imp-refused-long-answer = That is { $length } characters, and an answer can have { $answer }. Tap **Edit** to shorten it:
imp-refused-long-remark = That is { $length } characters, and a remark can have { $remark }. Tap **Edit** to shorten it:
imp-refused-repeated = Someone has already given that answer. Tap **Edit** to change it:
imp-refused-no-draft = Write an answer first: tap **Answer**.
imp-refused-no-remarks-left = You have no remarks left until the next round.
imp-refused-no-gestures-left = You have no gestures left until the next round.
imp-refused-own-card = That is your own card, so sit tight.
imp-refused-elves-only = Only this round's Elves vote. Santa votes to break a tie.

## Practice

command-imp-practice = Learn Weird Little Elf in two private rounds against computers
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

imp-help-opening = New here? Each round deals new roles. Three Imp cards win.
imp-help-pointing = New here? Pointing is just for show: pick anyone, unless a rule tells you whom.
imp-help-choosing = New here? Santa picks one of two questions, and everyone else answers it.
imp-help-drafting = New here? Short and silly is best. Nobody sees it until all have locked in.
imp-help-answering = New here? Look for an answer with something odd about its wording.
imp-help-accusing = New here? A right guess wins the Imp card. After two misses the Imp keeps it.
imp-help-disputing = New here? The Imp keeps the card only if they really obeyed the rule.

## Statistics and achievements

imp-record = -# Imps caught: { $caught } · cards kept as the Imp: { $kept }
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
