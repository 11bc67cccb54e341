imp-title = 😈 Weird Little Elf
imp-pitch = Answer Santa's silly questions, and spot the Imp who is obeying a secret rule.
imp-rules =
    ### { imp-title } in a minute
    {""}**Goal:** be first to three Imp cards.

    Each round one of you is **Santa**. The rest are Elves, but for a secret **Imp** with a rule to obey, such as "answer in five words".

    Santa chants, you all point at someone, and Santa asks a question. Everyone answers. No repeats!

    Santa **accuses** one player, and wins the card if it is the Imp. If not, that Elf gets a guess. Two misses and the Imp keeps it, unless the Elves vote that the rule was broken.

    Meanwhile, the others **guess** in secret, and crown the funniest answer.
    -# `/imp start` opens a table for 4 to 15, typing or talking. `/imp practice` walks you through it.

## Commands

command-imp = Weird Little Elf: find the Imp who is obeying a secret rule
command-imp-start = Open a table of Weird Little Elf in this channel
command-imp-rules = Learn Weird Little Elf in a minute
command-imp-scores = The scoreboard of Weird Little Elf in this server or DM

## The table

imp-heading =
    { $round ->
        [0] **{ imp-title }**
       *[other] **Round { $round }**
    }
imp-two = 2 Imps
imp-question = **{ $question }**
imp-question-red = 🔴 Christmas: **{ $question }**
imp-question-blue = 🔵 All year: **{ $question }**
imp-newcomers = Joining for the next round: { $names }
imp-seat = **{ $name }**
imp-cards-held =
    { $count ->
        [1] `1 card`
       *[other] `{ $count } cards`
    }
imp-points-at = 👉 { $target }
imp-holder = { $name } { $count }
imp-standings = Cards: { $holders }
imp-answered = **{ $name }** { $answer }
imp-quoted = “{ $text }”
imp-quoted-remark = 💬 “{ $text }”
imp-silent = *said nothing*
imp-spoken = *has answered*
imp-earlier = { $count } more in **Log**
imp-remarked = **{ $name }**: “{ $remark }”
imp-pointed = **{ $name }** points at { $target }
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
        [0] -# The first to three Imp cards wins.
            {""}**{ $name }**, you are Santa. Chant to deal the secret roles
       *[other] **{ $name }**, you are the next Santa
    }
imp-prompt-waiting = **Waiting for players:** a round needs four. Anyone can join under **More**
imp-prompt-pointing =
    -# *“The Imp is missing. Bless my beard!”*
    {""}**Everyone but Santa**, point at someone
imp-prompt-choosing =
    -# *“Look! That Elf is acting weird!”*
    {""}**{ $name }**, choose the question
imp-prompt-drafting = **Everyone but Santa**, answer
imp-prompt-all-in = **All in!** The answers show
imp-progress = { $done } of { $everyone } done
imp-prompt-presenting = Next to answer: { $name }…
imp-prompt-redrafting = **{ $name }**, that was a repeat. Answer again
imp-prompt-speaking = **{ $name }**, answer aloud. No repeats!
imp-prompt-accusing =
    -# Not your turn? **Guess** in secret.
    {""}**{ $name }**, { $imps ->
        [1] who is the Imp?
       *[other] { $caught ->
            [0] who is one of the two Imps?
           *[other] who is the other Imp?
        }
    }
imp-prompt-objecting = { $imp } keeps the card, unless someone disputes it
imp-prompt-voting =
    -# Only the totals are shown, so a unanimous vote is no secret.
    {""}**Elves**, did { $imp } obey the rule?
imp-prompt-tied = **{ $name }**, break the tie: did { $imp } obey the rule?
imp-menu-guess = Guess: who is the Imp?
imp-menu-accuse = { $name } accuses…
imp-button-chant = Chant
imp-button-point = Point
imp-button-ask = Ask
imp-button-answer = Answer
imp-button-answered = Answered
imp-button-accuse = Accuse
imp-button-dispute = Dispute
imp-button-guess = Guess
imp-button-act = Act
imp-button-role = My role
imp-button-log = Log
imp-button-red = Ask red
imp-button-blue = Ask blue
imp-button-lock = Lock in
imp-button-reword = Reword

## The reveal

imp-accused-rightly = { $accuser } accused { $accused }: an Imp!
imp-accused-wrongly = { $accuser } accused { $accused }: just an Elf.
imp-suspected =
    { $count ->
        [0] nobody suspected { $name }
       *[other] { $first ->
            [1] 🔎 { $count } of you suspected { $name }
           *[other] { $count } suspected { $name }
        }
    }
imp-crowned = 👑 Funniest: **{ $names }** { $answer } { $votes ->
        [one] `1 vote`
       *[other] `{ $votes } votes`
    }
imp-unmasked = **{ $name } was { $imps ->
        [1] the
       *[other] an
    } Imp:** { $rule }
imp-none-remarked = *made no remark*
imp-none-gestured = *made no gesture*
imp-none-pointed = *pointed at nobody*
imp-verdict-obeyed = ✅ Referee: obeyed.
imp-verdict-broken = ❌ Referee: not obeyed.
imp-verdict-unsure = 🤔 Referee: not sure.
imp-votes = Votes: { $obeyed } obeyed, { $broken } broke it.
imp-no-votes = Nobody voted.
imp-fate-caught = Caught! { $name } wins the card.
imp-fate-kept = { $name } keeps the card.
imp-fate-voted-away = Nobody gets the card.
imp-winners =
    { $count ->
        [1] ### 🏆 { $winners } wins!
       *[other] ### 🏆 { $winners } share the win!
    }
imp-winners-called =
    { $count ->
        [1] ### ⏱️ { $winners } wins on time!
       *[other] ### ⏱️ { $winners } win on time!
    }
imp-no-leader = **Time was up, and nobody at the table had won a card.**
imp-short-handed = **Too few players were left, so nobody wins.** The Imp cards won still count.
imp-rounds-hidden =
    { $count ->
        [one] 1 earlier round is
       *[other] { $count } earlier rounds are
    } in the replay.
imp-stopped = **The game was stopped**, so it is not on the scoreboard.

## In private

imp-round = Round { $round }
imp-you-imp = **You are { $imps ->
        [1] the Imp
       *[other] one of two Imps
    }.** { $rule }
imp-rule-answer = Obey it in your answer, unnoticed.
imp-rule-round = Do it before the accusations end.
imp-rule-pointing = It counts only if you do it when you point, before the question.
imp-rule-checked = The referee checks it.
imp-rule-judged = It is a rule of judgement: the Elves may vote on it.
imp-you-elf = **You are an Elf.**
imp-hint = A hint, if you want one: { $hint }
imp-elf-aim = You have no rule. Look a little weird: if Santa accuses you, you get a guess at { $imps ->
        [1] the Imp.
       *[other] the two Imps.
    }
imp-you-santa = **You are Santa.**
imp-you-were-imp =
    { $imps ->
        [1] You were the Imp.
       *[other] You were one of two Imps.
    }
imp-you-were-elf = You were an Elf.
imp-you-between = Your role comes with the chant.
imp-point-below = 👉 Point at:
imp-your-point = You are pointing at { $target }.
imp-your-draft = Your answer: “{ $text }”
imp-your-answer = You are in: “{ $text }”
imp-muted = You may not send messages in this channel, so I cannot post an answer for you. You say nothing this round, and can still point, gesture, accuse and vote.
imp-your-repeat = Someone said that first. Change your answer.
imp-your-guess = { $over ->
        [0] 🔎 You suspect { $name }
       *[other] 🔎 You suspected { $name }
    }
imp-your-guess-right = 🔎 You were right about { $name }!
imp-your-guess-late = 🔎 Too late to name the Imp
imp-your-laugh = 😂 Your funniest: { $name }
imp-guess-title = Your side guess
imp-guess-about = Secret, and just for titles: it wins no card.
imp-guess-funniest = Which answer is the funniest?
imp-guess-noted = { $late ->
        [0] Noted, in secret. It counts in this round's reveal.
       *[other] It was too late to name that player, but your vote for the funniest counts.
    }
imp-acts-left = { $remarks ->
        [one] 1 remark
       *[other] { $remarks } remarks
    } and { $gestures ->
        [one] 1 gesture
       *[other] { $gestures } gestures
    } left
imp-obeying-answer = ✅ This obeys your rule.
imp-not-obeying-answer = ❌ This breaks your rule.
imp-obeying-pointing = ✅ This obeys your rule.
imp-not-obeying-pointing = ❌ This breaks your rule. Point again!
imp-obeying-round = ✅ You have carried out your rule.
imp-not-obeying-round = ⏳ You have not carried out your rule.
imp-obeying-so-far = ⏳ You obey your rule for now, but what the others do may change that.
imp-not-obeying-unsure = 🤔 This may break your rule: the table will judge.
imp-voted-obeyed = You voted that { $imp } obeyed the rule.
imp-voted-broken = You voted that { $imp } broke the rule.
imp-order = The list: { $order }
imp-point-title = Look! That Elf is acting weird!
imp-point-field = Point at
imp-answer-title = Answer Santa
imp-answer-field = Your answer
imp-answer-about = Up to { $longest } characters. You get a moment to reword it.
imp-act-title = Say or do something
imp-remark-field = A remark
imp-remark-about = Up to { $longest } characters. Left this round: { $left }.
imp-gesture-field = A gesture
imp-gesture-about = Left this round: { $left }.
imp-accuse-title = Accuse
imp-accuse-field =
    { $imps ->
        [1] Who is the Imp?
       *[other] { $caught ->
            [0] Who is one of the two Imps?
           *[other] Who is the other Imp?
        }
    }
imp-choice-silent = (said nothing)
imp-ballot-title = Vote
imp-ballot-field = Was the rule obeyed?
imp-ballot-about = The table sees the totals, not names. A unanimous result shows how everyone voted.
imp-tie-about = Your vote decides, so everyone will know what it was.
imp-choice-obeyed = Obeyed
imp-choice-broken = Broke it
imp-log-heading = **This round so far**
imp-log-empty = Nobody has said anything yet.

## Refusals

imp-refused-too-few-for-two = Two Imps need at least 8 players. Wait for more, or change it under **Options**.
imp-refused-not-another-player = Point at another player in this round.
imp-refused-not-a-suspect = That player is Santa, or has been accused already. Pick another.
imp-refused-empty = There was nothing to read in that. Tap **Edit** to try again.
imp-refused-long-answer = That is { $length } characters, and an answer can have { $answer }. Tap **Edit** to shorten it:
imp-refused-long-remark = That is { $length } characters, and a remark can have { $remark }. Tap **Edit** to shorten it:
imp-refused-repeated = Someone has already given that answer. Tap **Edit** to change it:
imp-refused-no-draft = Write an answer first: tap **Answer**.
imp-refused-no-remarks-left = You have no remarks left until the next round.
imp-refused-no-gestures-left = You have no gestures left until the next round.
imp-refused-no-acts-left = You have no remarks or gestures left until the next round.
imp-refused-late-answer = The game had moved on, so this did not count:
imp-refused-own-card = That is your own card, so sit tight.
imp-refused-elves-only = Only this round's Elves vote. Santa votes to break a tie.
imp-refused-too-late-to-guess = It is too late to guess in that round. You can guess again while the next Santa thinks.
imp-refused-not-anothers-answer = Pick another player who answered in this round.

## Practice

command-imp-practice = Learn Weird Little Elf in three private rounds against computers
imp-coach-point-imp = **Practice 1 of 3.** Santa has dealt the secret roles, and yours is below. Tap a name to spread suspicion.
imp-coach-answer-imp = Santa has asked. Tap **Answer**, and obey your rule without standing out.
imp-coach-lock = Nobody has seen it yet, so you can still reword it. A real game goes on by itself in a few seconds.
imp-coach-over-imp = Santa gets one guess. If it misses, the accused Elf gets one. After two misses, an Imp who obeyed keeps the card.
imp-coach-point-elf = **Practice 2 of 3.** Now you are an Elf, and somebody else has a secret rule. Tap a name to point.
imp-coach-answer-elf = Tap **Answer**, and be a little weird: if Santa accuses you, you get a guess.
imp-coach-accuse-elf = Santa accused you, so it is your guess. Pick the Imp to win the card.
imp-coach-vote = The referee says that the rule was broken, but the players decide. Cast your vote.
imp-coach-over-elf = An Elf wins a card by being wrongly accused, and then finding the Imp.
imp-coach-ask = **Practice 3 of 3.** Now you are Santa. You have chanted, and they have pointed. Choose a question.
imp-coach-act = Anyone can make remarks and gestures, and some rules ask for them. Tap **Act**, and make a remark.
imp-coach-accuse-santa = One of them obeys a secret rule. The others are only being odd. Pick one to accuse.
imp-coach-over-santa = **That's the game!** Santa moves on each round, and three cards win.
imp-you-wrote = You wrote:
imp-button-go-on = Go on
imp-button-be-elf = Now be an Elf
imp-button-be-santa = Now be Santa

## A line of help in somebody's first real game

imp-help-opening = New here? Each round deals new roles.
imp-help-pointing = New here? Pointing is just for show: pick anyone, unless a rule tells you whom.
imp-help-choosing = New here? Santa picks one of two questions, and everyone else answers it.
imp-help-drafting = New here? Short and silly is best. Nobody sees it until all have answered.
imp-help-answering = New here? Look for an answer with something odd about its wording.
imp-help-accusing = New here? A right guess wins the card. After two misses, an Imp who was not found keeps it.
imp-help-disputing = New here? An Imp keeps the card only if they really obeyed the rule.

## Statistics and achievements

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
