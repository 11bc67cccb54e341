elf-title = 🃏 Elf
elf-pitch = Pass cards, lie about them, and don't be left with the Joker.
elf-rules =
    ### { elf-title } in a minute
    {""}**Goal:** don't hold a Joker when the game ends. Everyone else wins.

    {""}**Giving.** With five cards, offer one face down to the next player and name it. You may lie.
    {""}**Receiving.** Take it, or ask for a second and take either. Ask once more and you get a third, unnamed, like it or not. Now you have five, and give.

    {""}**The end.** Pass a card and be left with four of a kind: the game ends when play comes back round to you.

    {""}**No Joker?** Say what you need, and help others to their sets.
    {""}**Got it?** Look helpful, and slip it to your neighbour.
    -# `/elf start` opens a table for 4 to 13. `/elf practice` walks you through a game.
elf-standing =
    `{ $rank }` **{ $name }** { $rating }
    -# won { $won } of { $played } · lost { $lost } · lies told { $lies }

## Commands

command-elf = Elf: pass cards, lie about them, don't be left with the Joker
command-elf-start = Open a table of Elf in this channel
command-elf-rules = Learn Elf in a minute
command-elf-scores = The scoreboard of Elf in this server or DM
elf-choice-third-usual = one of the three not yet offered
elf-choice-third-any = any of the five

## Cards. Rank 0 is the Joker.

elf-card =
    { $rank ->
        [0] Joker
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
elf-a-card =
    { $rank ->
        [1] an { elf-card }
        [8] an { elf-card }
       *[other] a { elf-card }
    }
elf-cards = { elf-card }s

## The table

elf-heading = **{ elf-title } · lap { $lap }**
elf-goal =
    Four of a kind starts the last lap. Whoever ends with { $jokers ->
        [1] the Joker
       *[other] one of the { $jokers } Jokers
    } loses.
elf-removed =
    Taken out: { $count ->
        [1] one { $card }
        [2] two { $cards }
       *[3] three { $cards }
    }, so { $cards } can't make a set.
elf-seat-awaited = 👉 **{ $name }**
elf-seat-other = { $name }
elf-has = has { $card }
elf-needs = needs { $card }
elf-offers-1 = { $giver } offers { $back } **“{ $first }”**
elf-offers-2 = 1st { $back } **“{ $first }”** · 2nd { $back } **“{ $second }”**
elf-prompt-give-1 = **{ $giver }** is giving to { $receiver }
elf-prompt-give-2 = { $receiver } wants another card from **{ $giver }**
elf-prompt-give-3 = **{ $giver }** picks a third card that { $receiver } must take
elf-prompt-choose-1 = **{ $receiver }**, do you take it?
elf-prompt-choose-2 = **{ $receiver }**, take one, or get a third that you can't refuse
elf-prompt-skip = { $giver } wants to skip ahead to { $further }. **{ $awaited }**, do you allow it?
elf-news-took-1-of-1 = { $receiver } took “{ $first }” from { $giver }.
elf-news-took-1-of-2 = { $receiver } took “{ $first }” and left “{ $second }”.
elf-news-took-2-of-2 = { $receiver } left “{ $first }” and took “{ $second }”.
elf-news-took-3-of-2 = { $receiver } left “{ $first }” and “{ $second }” for a third.
elf-news-skipped = { $giver } skipped ahead to { $receiver }.
elf-news-not-skipped = { $giver } was not allowed to skip ahead to { $receiver }.
elf-menu-guess = Guess: who has a Joker?
elf-button-offer = Offer
elf-button-hand = My hand
elf-button-take = Take it
elf-button-take-1 = Take 1st
elf-button-take-2 = Take 2nd
elf-button-ask = Another
elf-button-third = Third
elf-button-allow = Allow
elf-button-refuse = Refuse
elf-button-call = Call the game

## In private

elf-button-need = I need…
elf-button-have = I have…
elf-button-skip = Skip…
elf-button-truth = Truth
elf-button-give = Give it
elf-button-other = …
elf-button-nothing = Nothing
elf-button-notebook = Notebook
elf-button-play-on = Withdraw my vote
elf-hand = **Your hand** { $cards }
elf-dealt-joker = **You were dealt the Joker!** { $card }
elf-got-joker = ## { $card } You got the Joker!
elf-you-start = You have five cards, so you give first.
elf-you-got = { $giver } gave you { $card }, as promised.
elf-you-got-a-lie = { $giver } said { $claim }, but gave you { $card }!
elf-you-got-third = { $giver }'s third card was { $card }.
elf-you-gave = { $receiver } got { $card } from you.
elf-you-offered = You offered { $offers }.
elf-offered-as = { $card } as { $claim }
elf-pick-card =
    { $offered ->
        [0] **Tap a card** to offer { $receiver }
        [1] **Tap another** to offer { $receiver }
       *[2] **Tap the card** that { $receiver } must take
    }.
elf-they-need = { $receiver } needs { $card }.
elf-others-need = Others need { $cards }
elf-pick-claim = **Say what it is.** You may lie.
elf-pick-third = A third card is given unnamed.
elf-pick-need = **Tell the table:** I need…
elf-pick-have = **Tell the table:** I have… (you may lie)
elf-advice-ready = ✨ **Four of a kind!** The game ends when play comes back to you.
elf-advice-joker = Pass the Joker on under another name.
elf-advice-talk = Collect one rank. Ask for it with “I need…”.
elf-advice-collect = Keep your rank, and pass on the rest.
elf-calling = You voted, in secret, to call the game. It ends once most players have.
elf-form-title-1 = Offer a card
elf-form-title-2 = Offer a second card
elf-form-title-3 = Give a third card, unnamed
elf-form-to = You are giving to **{ $receiver }**.
elf-form-down = Refused: { $card } that you called { $claim }.
elf-form-needs = **Needs:** { $needs }
elf-form-need = { $name }: { $card }
elf-form-wanted = { $name } asks for this
elf-form-card = Your card
elf-form-then = Below, you can say that it is something else.
elf-form-say = What you say it is
elf-form-lie = Only the player who takes it finds out.
elf-form-truth = The truth
elf-form-claim = “It's { $card }”
elf-skip-title = Skip ahead
elf-skip-field = Give to
elf-skip-about = Everyone in between must agree. You can ask once a turn.

## What the first six computers say over an offer, whatever the card

elf-patter = { $name }: *{ $line }*
elf-patter-1 =
    { $line ->
        [0] I picked this one just for you, dear.
        [1] Would I lie? At Christmas?
        [2] Go on, it will do you good.
       *[3] I wrapped it myself.
    }
elf-patter-2 =
    { $line ->
        [0] Take it, take it, take it!
        [1] Ooh, this is my favourite bit!
        [2] Best card ever! Probably!
       *[3] Quick, before I change my mind!
    }
elf-patter-3 =
    { $line ->
        [0] It pains me to part with it, darling.
        [1] Behold!
        [2] Only the finest for you.
       *[3] Do try to deserve it.
    }
elf-patter-4 =
    { $line ->
        [0] It's a card. Take it or don't.
        [1] I haven't got all night.
        [2] Hmph.
       *[3] In my day we just took the first.
    }
elf-patter-5 =
    { $line ->
        [0] Statistically, you should trust me.
        [1] I have run the numbers.
        [2] This offer is within tolerances.
       *[3] Do not read anything into this pause.
    }
elf-patter-6 =
    { $line ->
        [0] …
        [1] Cold hands, warm card.
        [2] Choose wisely. Or quickly.
       *[3] I know something you don't.
    }

## Refusals

elf-refused-too-few-for-jokers = Three or four Jokers need at least 7 players. Add players, or change the Jokers under **Options**.
elf-refused-not-in-hand = You can't offer that card now. **My hand** shows the ones you can.
elf-refused-not-in-deck = That rank is not in this deck. Pick one from the list.
elf-refused-cannot-skip = You can ask to skip once a turn, before your first offer.
elf-refused-too-early-to-call = The game can only be called from the tenth lap.

## A line of help in somebody's first real game

elf-help-skip = New here? Skipping gets a card straight to someone who needs it, or a Joker far away.

## Statistics and achievements

elf-record =
    -# Bluffs landed: { $bluffs }, from { $lies ->
        [one] 1 lie
       *[other] { $lies } lies
    }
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
