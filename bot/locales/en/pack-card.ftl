## A check, as a sentence. $listed holds $size letters, phrases or gestures.

card-check =
    The referee's check: { $subject ->
       *[answer] the answer must
        [round] one of the Imp's remarks must
        [imp] the Imp must
    } { $must }.
card-whole-phrase = the whole phrase { $phrase }
card-more = one of { $count } more
card-whom =
    { $who ->
       *[anyone] any other player
        [self] the Imp themselves
        [santa] Santa
        [neighbour] a player listed just before or after the Imp
        [left] the player listed after the Imp
        [right] the player listed before the Imp
        [santas-neighbour] a player listed just before or after Santa
        [stranger] a player who is not listed next to the Imp
    }
card-times =
    { $count ->
        [1] {""}
       *[other] {" "}at least { $count } times
    }
card-words =
    { $count ->
        [1] 1 word
       *[other] { $count } words
    }
card-must-avoid-letter =
    { $size ->
        [1] not have the letter { $listed }
       *[other] have none of these { $size } letters: { $listed }
    }
card-must-use-letter = have the letter { $listed }{ card-times }
card-must-first-letter =
    start with { $size ->
        [1] the letter { $listed }
       *[other] one of these { $size } letters: { $listed }
    }
card-must-last-letter =
    end with { $size ->
        [1] the letter { $listed }
       *[other] one of these { $size } letters: { $listed }
    }
card-must-word-count = have exactly { card-words }
card-must-long-word = have a word of at least { $count } letters
card-must-short-words =
    have no word longer than { $count ->
        [1] 1 letter
       *[other] { $count } letters
    }
card-must-alliteration =
    have at least { $count } words in a row that start with { $size ->
        [0] the same letter
       *[other] { $listed }
    }
card-must-double-letter =
    have at least { card-words } with a double { $size ->
        [0] letter
       *[other] { $listed }
    }
card-must-hide = hide { $listed } inside a longer word
card-must-word-ending = have at least { card-words } ending in { $listed }
card-must-repeat-word = use the same word at least { $count } times
card-must-smuggle = mention { $listed }{ card-times } (plurals count)
card-must-phrase = contain { $listed }
card-must-opening = start with { $listed }
card-must-closing = end with { $listed }
card-must-borrow = use at least { card-words } from the question
card-must-name-player = name { $who }
card-must-end-mark = end with { $listed }
card-must-punctuation = contain { $listed }{ card-times }
card-must-emoji = have exactly { $count } emoji
card-must-shout = have exactly { card-words } in capitals
card-must-point-at = point at { $who }
card-must-gesture =
    make at least { $count ->
        [1] 1 gesture
       *[other] { $count } gestures
    }{ $size ->
        [0] {" "}of any kind
       *[other] , counting only { $listed }
    }
card-must-gesture-sequence = make these gestures, in this order: { $listed }
card-must-copy-gesture = copy a gesture made by { $who }, or make any gesture if there is none to copy
card-must-remark-count =
    make exactly { $count ->
        [1] 1 remark
       *[other] { $count } remarks
    }

## What an owner picks or types in a form. A gesture's name is one word.

card-who =
    { $who ->
       *[anyone] Anyone
        [self] Themselves
        [santa] Santa
        [neighbour] A neighbour
        [left] Next player
        [right] Previous player
        [santas-neighbour] Santa's neighbour
        [stranger] Not a neighbour
    }
card-gesture =
    { $gesture ->
       *[wave] wave
        [wink] wink
        [shrug] shrug
        [yawn] yawn
        [clap] clap
        [giggle] giggle
        [gasp] gasp
        [bow] bow
        [whistle] whistle
        [jingle] jingle
    }

## A form's refusals. $field is a field's label, and $check a choice of its menu.

card-refused-unused-by-type = The referee cannot hear voice play. Under **{ packs-field-check }**, choose “{ packs-unchecked }” and empty the two fields below it. Or choose text play under **{ packs-field-kind }**.
card-refused-no-check = {""}**{ $field }** is filled in, but **{ packs-field-check }** is “{ packs-unchecked }”. Choose a check, or empty that field.
card-refused-unused-by-check = “{ $check }” does not use **{ $field }**. Empty that field, or choose another check.
card-refused-needed-by-check = “{ $check }” needs **{ $field }**. Fill that in.
card-refused-deed-in-answer = “{ $check }” is not about the answer. Tap **{ button-edit }** for the form that suits it.
card-refused-bad-count = “{ $quoted }” won't do in **{ $field }**. For “{ $check }”, write a whole number from { $least } to { $most }.
card-refused-bad-who = “{ $quoted }” won't do in **{ $field }**. For “{ $check }”, use one of these: { $choices }.
card-refused-bad-gesture = “{ $quoted }” is not a gesture. In **{ $field }**, write any of these: { $choices }.
card-refused-many-samples = {""}**{ $field }** takes at most { $most }. Remove some.
card-refused-long-sample = In **{ $field }**, “{ $quoted }” has over { $most } characters. Shorten it, and put a | between answers.
card-refused-large-card = The card holds too much in all. Shorten **{ $field }**.
card-refused-garbled = Some characters of “{ $quoted }” look damaged. Type them again.
card-refused-formula = That looks like a spreadsheet's error message. Write something else.

## One card

card-in-pack = In { $name }
card-saved = ✅ Saved. It is dealt like this from the next round.
card-button-remove = Remove
card-button-try = Try it out
card-try-title = Try it on the referee
card-try-field-text =
    { $when ->
       *[answer] An answer that the Imp might give
        [round] A remark that the Imp might make
    }
card-try-field-target = The Imp points at
card-try-field-remarks = Remarks that the Imp makes
card-try-field-model = Who gestures first
card-try-field-theirs = Their gesture
card-try-field-copy = The Imp's gesture
card-try-field-gesture = Gesture { $number }
card-try-no-gesture = No gesture
card-try-question = What did you find under the sofa?
card-try-players = Nick, Holly, Ivy, Robin, Noel
card-try-order = In this example the list is { $order }. { $santa } is Santa, and { $imp } is the Imp.
card-try-unsure = In a game, anyone could then call a vote on it.
