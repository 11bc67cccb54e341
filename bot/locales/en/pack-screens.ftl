command-imp-suggest = Suggest a question or a secret rule for this server
imp-field-rules = Secret rules
imp-about-rules = By how often each has been caught in finished games.
imp-rules-any = Any secret rules
imp-rules-subtle = Subtle rules: seldom caught
imp-rules-obvious = Obvious rules: often caught
imp-question-red-any = 🔴 **{ $question }**
imp-question-blue-any = 🔵 **{ $question }**

packs-heading = ### Card packs · { imp-title }
packs-built-in = {""}**The bot's own cards** · { $on ->
        [0] off, unless your packs have too few
       *[other] on
    }
packs-home = Our cards
packs-none = This server has no cards of its own yet.
packs-upload = For many at once, `/elf-admin upload` takes a spreadsheet (CSV, TSV or xlsx) with the columns `type` and `text`.
packs-pack = {""}**{ $name }** · { $on ->
        [0] off
       *[other] on
    }
packs-contents = Questions: { $questions } · rules: { $rules }
packs-page = Page { $page } of { $pages }
packs-season = { $christmas ->
        [0] A question for all year
       *[other] A Christmas question
    }
packs-kind-text-rule-answer = Text play: about the answer
packs-kind-text-rule-round = Text play: at any time in the round
packs-kind-voice-rule-answer = Voice play: about the answer
packs-kind-voice-rule-round = Voice play: at any time in the round
packs-checked = checked by `{ $family }`
packs-unchecked = None: the players judge
packs-caught = caught { $caught } of { $dealt } times
packs-exported = {""}**{ $name }**, as a spreadsheet and as a pack file. `/elf-admin upload` takes either, here or on another server.
packs-remove = Erase **{ $name }**, with its cards ({ $count })? **Export** keeps a copy. Rounds in progress keep theirs.
packs-menu-open = Open a pack…
packs-menu-take-out = Remove a card…
packs-button-on = Switch on
packs-button-off = Switch off
packs-button-question = New question
packs-button-rule = New rule
packs-button-all = All packs
packs-button-export = Export
packs-button-remove = Erase…
packs-button-approve = Approve
packs-button-reject = Reject

packs-invitation = Write a card for { imp-title }. Whoever manages this server sees it with your name, and decides whether it is dealt.
packs-suggested = Thank you! Your card is waiting for approval.
packs-suggestion = {""}**Suggested by** { $player } · { $count } waiting
packs-no-suggestions = No suggestion is waiting. Players make them with `/imp suggest`, and approved ones go to **{ packs-home }**.

packs-title-question = A question for Santa
packs-title-rule = A secret rule for the Imp
packs-field-question = Question
packs-about-question = One with many short, funny answers. Up to 100 characters.
packs-field-season = Season
packs-about-season = A server can switch Christmas questions off.
packs-field-samples = Answers for computer players
packs-about-samples = Optional. A few short ones, with | between them.
packs-field-rule = Rule
packs-about-rule = As the Imp will read it. Up to 140 characters.
packs-field-kind = For
packs-about-kind = Gestures and pointing are for any time in the round.
packs-field-check = The referee's check
packs-about-check = Only for text play.
packs-field-detail = The check's letters, words or player
packs-about-detail = If it needs any. Such as: e · or: cat, dog, fish · or: santa
packs-field-count = The check's number
packs-about-count = If it needs one. Such as: 5
packs-about-file = CSV, TSV, xlsx, or a pack file that the bot exported
packs-about-name = The pack's name. Default: the file's
packs-about-replace = Replace the cards of the pack that has this name

packs-refused-name = A pack's name needs 1 to { $most } characters. Nothing was imported.
packs-refused-name-taken = There is already a pack called “{ $quoted }”. Give another `name`, or set `replace` to True.
packs-refused-too-many = A server can upload { $most } packs. Erase one first.
packs-refused-twice = That card is in this pack already.
packs-refused-full = This pack is full at { $most } cards. Remove one first.
packs-refused-gone = That pack has been erased. `/elf-admin packs` lists the others.
packs-refused-fetch = Discord did not hand over the file, so nothing was imported. Please try again.
packs-refused-suggested = Somebody has suggested that card already.
packs-refused-own-queue = You have { $most } cards waiting. Try again once they have been looked at.
packs-refused-queue = This server has { $most } cards waiting. Try again once they have been looked at.
