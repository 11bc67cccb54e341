## Why a computer accused. Each is said aloud, and should fit one line of a phone or little more.

imp-why =
    { $name }: “{ $place ->
        [remark] That remark! { $said }
       *[answer] { $said }
    }”
imp-why-nor = { $others } or { $last }

imp-why-hunch =
    { $variant ->
        [0] Just a feeling in my bells.
        [1] No proof. Shifty hat, though.
       *[2] Honestly? I'm guessing.
    }
imp-why-confession =
    { $variant ->
        [0] Well, you did confess.
        [1] I'll take you at your word.
       *[2] That sounded like a confession.
    }
imp-why-cried-wolf =
    { $whom ->
        [accused] You cried wolf before. Maybe it's true now.
       *[other] I'm not falling for { $name } again.
    }
imp-why-performance =
    { $variant ->
        [0] That was quite a performance.
        [1] Nobody really talks like that.
       *[2] You're playing a part.
    }
imp-why-wordy =
    { $variant ->
        [0] Why dress it up like that?
        [1] You said more than you had to.
       *[2] Why all the extra words?
    }
imp-why-remark =
    { $variant ->
        [0] That remark came out of nowhere.
        [1] Nobody asked for that remark.
       *[2] Funny moment to speak up.
    }
imp-why-quiet = Nobody is that normal by accident.

## Letters and words

imp-why-avoid-letter = Not one { $letters }. Very careful.
imp-why-use-letter =
    { $count ->
        [one] That { $letters } looks planted.
       *[other] Why so much { $letters }?
    }
imp-why-first-letter = Who starts with { $letters }?
imp-why-last-letter = You made sure to end on { $letters }.
imp-why-word-count =
    { $count ->
        [one] Just one word? Suspicious.
       *[other] Exactly { $count } words. You counted.
    }
imp-why-long-word = Such a long word. Who's it for?
imp-why-short-words = All those tiny words.
imp-why-alliteration = Same first letter, side by side.
imp-why-double-letter = I'm seeing double letters.
imp-why-hide = I see ‘{ $detail }’ hiding in there.
imp-why-word-ending = That -{ $detail } looks planted.
imp-why-repeat-word = You're repeating yourself.
imp-why-smuggle =
    { $detail ->
        [animal] Why bring animals into it?
        [colour] Why mention the colour?
        [number] Why the number?
        [relative] Why bring family into it?
        [food] Why bring food into it?
        [weather] Who asked about the weather?
        [job] Why mention that job?
        [body] Why bring body parts into it?
        [clothing] Why bring clothes into it?
        [vehicle] Who parked that vehicle there?
        [instrument] Why the musical instrument?
        [weekday] Why name the day?
        [date] Why the calendar?
       *[other] One of those words was smuggled in.
    }
imp-why-phrase =
    { $known ->
        [yes] ‘{ $detail }’? That looks planted.
       *[no] That turn of phrase looks planted.
    }
imp-why-opening =
    { $known ->
        [yes] ‘{ $detail }’? Funny way to begin.
       *[no] Funny way to begin.
    }
imp-why-closing =
    { $known ->
        [yes] ‘{ $detail }’? Funny way to finish.
       *[no] Funny way to finish.
    }
imp-why-borrow = You borrowed from the question.
imp-why-name-player = Why drop a name?

## Marks

imp-why-end-mark = Why end with ‘{ $detail }’?
imp-why-punctuation =
    { $detail ->
        [accents] So many accents.
        [quotes] Why the quotation marks?
       *[other] Very fancy typing, that ‘{ $detail }’.
    }
imp-why-emoji =
    { $count ->
        [one] That emoji is hiding something.
       *[other] Those emoji are hiding something.
    }
imp-why-shout = Why the CAPITALS?

## Actions

imp-why-point-at = You had to point at { $name }, didn't you?
imp-why-gesture =
    { $count ->
        [one] That gesture looked rehearsed.
       *[other] You can't keep still.
    }
imp-why-gesture-sequence = Those gestures looked like a routine.
imp-why-copy-gesture = That gesture looked like an order.
imp-why-remark-count = { $count } remarks? Very chatty.
