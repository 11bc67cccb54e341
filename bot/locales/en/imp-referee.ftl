## The referee's reasons. The Imp and the whole table read the same sentence.
## $quoted is in quotation marks already. $kind is "these" if the rule names letters or gestures.

imp-reason-quote = “{ $text }”
imp-reason-or = { $others } or { $last }
imp-reason-last-remark = Last remark: { $reason }

imp-reason-no-answer = There is no answer.
imp-reason-no-remark = There is no remark.
imp-reason-no-words = I find no words in it.
imp-reason-two-readings = I'm not sure how to count { $quoted }.

## Letters

imp-reason-has-letter = { $quoted } has the letter { $letters }.
imp-reason-letters =
    { $count ->
        [0] I find no { $letters }.
        [one] I find { $letters } once.
       *[other] I find { $letters } { $count } times.
    }
imp-reason-starts = It starts with { $quoted }.
imp-reason-ends = It ends with { $quoted }.
imp-reason-doubles =
    { $count ->
        [0] I find no word
        [one] I count 1 word
       *[other] I count { $count } words
    } with a double { $kind ->
        [these] { $letters }
       *[any] letter
    }.
imp-reason-hidden =
    { $count ->
        [0] No longer word hides “{ $letters }”.
       *[other] I find “{ $letters }” in { $quoted }.
    }
imp-reason-endings =
    { $count ->
        [0] I find no word
        [one] I count 1 word
       *[other] I count { $count } words
    } ending in -{ $letters }.

## Counts

imp-reason-words =
    { $count ->
        [one] I count 1 word.
       *[other] I count { $count } words.
    }
imp-reason-longest =
    The longest word, { $quoted }, has { $count ->
        [one] 1 letter
       *[other] { $count } letters
    }.
imp-reason-initials =
    { $count ->
        [0] No two words in a row start
        [one] No two words in a row start
       *[other] I count { $count } words in a row that start
    } with { $kind ->
        [these] { $letters }
       *[any] the same letter
    }.
imp-reason-repeats =
    { $count ->
        [0] No word is repeated.
       *[other] I find { $quoted } { $count } times.
    }
imp-reason-capitals =
    { $count ->
        [0] I find no word
        [one] I count 1 word
       *[other] I count { $count } words
    } in capitals.

## Particular words

imp-reason-found = I find { $quoted }.
imp-reason-unsure = I'm not sure that { $quoted } counts.
imp-reason-too-few = I find only { $quoted }.
imp-reason-missing =
    I find { $topic ->
        [number] no number that counts
        [weekday] no day of the week
        [date] no weekday or month
       *[other] none of the rule's words
    }.
imp-reason-unknown =
    { $topic ->
        [animal] I don't recognise any animal.
        [colour] I don't recognise any colour.
        [relative] I don't recognise any relative.
        [food] I don't recognise any food.
        [weather] I don't recognise any weather word.
        [job] I don't recognise any job.
        [body] I don't recognise any part of the body.
        [clothing] I don't recognise any clothing.
        [vehicle] I don't recognise any vehicle.
        [instrument] I don't recognise any instrument.
        [hedge] I don't recognise any word of doubt.
        [apology] I don't recognise any apology.
        [thanks] I don't recognise any thanks.
       *[other] I find nothing that is on my list.
    }
imp-reason-borrowed =
    { $count ->
        [0] No word of the question counts here.
        [one] I count 1 word from the question.
       *[other] I count { $count } words from the question.
    }
imp-reason-unnamed = I don't find the name that the rule asks for.

## Marks

imp-reason-no-end-mark = It doesn't end with “{ $letters }”.
imp-reason-marks =
    { $count ->
        [0] I find no { $letters }.
        [one] I find { $letters } once.
       *[other] I find { $letters } { $count } times.
    }
imp-reason-brackets =
    { $count ->
        [0] Nothing is in brackets.
        [one] I count 1 pair of brackets.
       *[other] I count { $count } pairs of brackets.
    }
imp-reason-emoji =
    { $count ->
        [0] I find no emoji.
       *[other] I count { $count } emoji.
    }

## Actions

imp-reason-pointed-rightly = The finger points at the right player.
imp-reason-pointed-wrongly = The finger points at the wrong player.
imp-reason-not-pointed = The finger points at nobody.
imp-reason-gestures =
    { $count ->
        [0] I see no gesture
        [one] I count 1 gesture
       *[other] I count { $count } gestures
    }{ $kind ->
        [these] {" "}of the right kind
       *[any] {""}
    }.
imp-reason-in-order = I see { $count } of { $wanted } gestures in the right order.
imp-reason-copied = I see a gesture copied.
imp-reason-not-copied = I see no gesture copied.
imp-reason-none-to-copy = There is no gesture to copy, so any will do.
imp-reason-remarks =
    { $count ->
        [0] There is no remark.
        [one] I count 1 remark.
       *[other] I count { $count } remarks.
    }
