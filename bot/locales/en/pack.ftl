pack-at-row = Row { $row }: { $cause }

## Files

pack-large-file = That file is larger than { $most } KiB. Remove any pictures and save it as CSV, or split it into smaller packs.
pack-other-format = I can't read that kind of file. Save it as plain text, CSV, or .xlsx without a password. Or copy its text into **Paste a list**, under `/elf-admin packs`.
pack-broken-workbook = That workbook is damaged. Open it and save it again as .xlsx or CSV UTF-8.
pack-large-workbook = That workbook holds far more than a pack needs, perhaps empty cells with formatting. Copy only the cards to a new one, or save it as CSV UTF-8.
pack-hidden-sheet = It is hidden. Unhide it if its cards belong in the pack.
pack-unclear-sheet = I can't tell what it holds. If it has cards, call it “Questions” or “Rules”.
pack-broken-json = The pack's JSON is broken near line { $line }. Check the commas, quotes and brackets there, or export it again.
pack-not-a-pack = I find no list of cards in that JSON. Give a list, such as ["Why?", "Who?"], and each key only once.
pack-many-lists = That JSON has several lists ({ $quoted }), and I can't tell which to take. Call one “questions”.
pack-newer-format = That pack is in format { $found }, and I only know format { $known }. Export it as CSV instead, or have the bot updated.
pack-not-a-card = That is not a card. Write it as a text, or as an object with a "question" or a "rule".
pack-not-text = The value of “{ $quoted }” is not text. Write it between double quotes.
pack-no-cards = I find no cards in that. Put one question on each line.
pack-many-cards = A pack holds at most { $most } cards. Split the list into several.
pack-card-twice = “{ $quoted }” is already in row { $first }.
pack-heading = “{ $quoted }” is a heading.
pack-may-be-a-heading = “{ $quoted }” looks like a heading.

## Rows and columns

pack-no-header = There are several columns, and I can't tell which has the cards. Write “Question” or “Rule” above it.
pack-unknown-column = A card has no “{ $quoted }”.
pack-column-twice = The column “{ $quoted }” means the same as an earlier one. Keep only one of them.
pack-many-columns = This row has more than { $most } cells. Give each card a row of its own.
pack-above-header = This looks like a card, but the header is below it, in row { $header }. Move the header to the top, or delete this row if it is a title.
pack-stray-cell = “{ $quoted }” is in a column without a header. Name the column or, if a comma split the text, put the text in double quotes.
pack-two-cards = This row has two cards, and I can't tell which one its other cells belong to. Give each card a row of its own.
pack-other-type = The type “{ $quoted }” disagrees with the header over the card's text. Rename that column “text”.
pack-open-quote = A double quote opens a cell here and does not close it. Put the whole cell in double quotes, and write each quote inside it twice.
pack-long-cell = The cell “{ $quoted }” has over { $most } characters. Shorten it, or look for a quote that is not closed.
pack-garbled = Some characters of “{ $quoted }” were damaged on saving. Retype them if they look wrong, and save as CSV UTF-8 or .xlsx.
pack-formula = A cell holds a formula, or a formula's error. Paste it as a value, or retype it with an apostrophe in front.
pack-converted = The spreadsheet made a cell into a date, a time, an amount or a true/false value. Format the cell as text and type it again.

## Cards

pack-kind =
    { $kind ->
       *[question] A question
        [text-rule] A text rule
        [voice-rule] A voice rule
    }
pack-column =
    { $column ->
       *[season] season
        [samples] samples
        [when] when
        [check] check
        [count] number
        [letters] letters
        [words] words
        [who] who
    }
pack-no-type = The card has no type. Write question, rule or voice-rule.
pack-bad-type = “{ $quoted }” is not a type of card. Write question, rule or voice-rule.
pack-no-text = The card has no text. Write its question or its rule.
pack-long-text = “{ $quoted }” has { $length } characters. Shorten it to { $most }.
pack-large-card = The card holds too much in all. Remove some of its samples or words.
pack-bad-season = “{ $quoted }” is not a season. Write christmas or all-year, or leave it empty.
pack-bad-when = “{ $quoted }” does not say when the rule applies. Write answer or round, or leave it empty.
pack-many-samples = A question takes at most { $most } sample answers. Remove some.
pack-long-sample = The sample “{ $quoted }” has over { $most } characters. Shorten it, and put a | between samples.
pack-unused-by-type = { pack-kind } does not use “{ pack-column }”. Leave that empty, or change the type.

## Checks

pack-no-check = “{ pack-column }” is filled in, but the rule has no check. Choose a check, or leave that empty.
pack-bad-family = “{ $quoted }” is not a check. Leave it empty to let the players judge, or write one of these: { $choices }.
pack-unused-by-check = The card's check does not use “{ pack-column }”. Leave that empty, or choose another check.
pack-needed-by-check = The card's check needs “{ pack-column }”. Fill that in.
pack-deed-in-answer = The card's check is about the whole round, not the answer. Set “when” to round, or leave it empty.
pack-bad-count = “{ $quoted }” won't do as the number for this check. Write a whole number from { $least } to { $most }.
pack-bad-letter = “{ $quoted }” is not a single letter. This check takes just one.
pack-bad-letters = “{ $quoted }” is not a choice of letters. Write up to { $most } letters and nothing else, like “aei” or “a, e, i”.
pack-bad-run = “{ $quoted }” is not part of a word. Write one run of up to { $most } letters, like “ing”.
pack-bad-marks = “{ $quoted }” is not a choice of punctuation. Write up to { $most } marks side by side, like “?!”.
pack-bad-end-mark = The referee can't check that a text ends on “{ $quoted }”. Write one ending of up to { $most } marks, like “?” or “...”, but not a quote, a round bracket or an emoji.
pack-bad-word = The referee can't look for “{ $quoted }”. Write words or phrases of up to { $most } characters, with a | or a comma between them.
pack-many-words = A check takes at most { $most } words or phrases. Remove some.
pack-no-room = That many of those words won't fit in the { $most } characters that a player has. Lower the number, or add shorter words.
pack-bad-gesture = “{ $quoted }” is not a gesture. Choose from: { $choices }.
pack-many-gestures = A player has only { $most } gestures a round. Shorten the sequence.
pack-bad-who = “{ $quoted }” won't do as “who” for this check. Write one of these: { $choices }.

## Families, as the labels of a menu

pack-family-avoid-letter = Uses none of some letters (letters)
pack-family-use-letter = Uses one letter at least so many times (letters; optional number)
pack-family-first-letter = Begins with one of some letters (letters)
pack-family-last-letter = Ends with one of some letters (letters)
pack-family-word-count = Is exactly so many words long (number)
pack-family-long-word = Has a word at least so long (number)
pack-family-short-words = Has no word over a certain length (number)
pack-family-alliteration = Has words in a row with the same initial (number; optional letters)
pack-family-double-letter = Has words with a doubled letter (optional number, letters)
pack-family-hide = Hides some letters inside a longer word (letters)
pack-family-word-ending = Has words with a certain ending (letters; optional number)
pack-family-repeat-word = Uses some word so many times (number)
pack-family-smuggle = Mentions things from a list, plurals too (words; optional number)
pack-family-phrase = Has one of some phrases (words)
pack-family-opening = Begins with one of some phrases (words)
pack-family-closing = Ends with one of some phrases (words)
pack-family-borrow = Borrows words from the question (optional number)
pack-family-name-player = Names a player (who, such as Santa)
pack-family-end-mark = Ends on certain punctuation, such as ? or ... (letters)
pack-family-punctuation = Has at least so many of some punctuation marks (letters; optional number)
pack-family-emoji = Has exactly so many emoji (optional number)
pack-family-shout = Has exactly so many words in capitals (optional number)
pack-family-point-at = Points at a player (who)
pack-family-gesture = Makes so many gestures, of any kind or those named (optional number, words)
pack-family-gesture-sequence = Makes the named gestures in order (words)
pack-family-copy-gesture = Copies a player's gesture (who)
pack-family-remark-count = Makes exactly so many remarks (number)

## What a file may call each column and value, with commas between. Every language is accepted.

pack-names-type = type, kind, card type
pack-names-text = text, card text
pack-names-season = season
pack-names-samples = samples, sample answers, answers, examples
pack-names-when = when
pack-names-check = check, family
pack-names-count = count, number
pack-names-letters = letters, letter
pack-names-words = words
pack-names-who = who
pack-names-notes = notes, note, comments, comment, remarks, author, id, #
pack-names-other = timestamp, date, time, no, nr, num, n, index, category, topic, theme, tag, tags, name, email, email address, submitted by, by, source, level, difficulty, rating, score, status
pack-names-question = question, questions, prompt, prompts, icebreaker, icebreakers
pack-names-text-rule = rule, rules, text rule, text rules, secret rule, secret rules, imp rule, imp rules
pack-names-voice-rule = voice rule, voice rules
pack-names-voice = voice, spoken
pack-names-christmas = christmas, xmas
pack-names-all-year = all year, all year round
pack-names-answer = answer
pack-names-round = round
