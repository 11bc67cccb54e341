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
        [0] off
       *[other] on
    }
packs-stock-kind = { $kind ->
       *[question] Questions
        [text-rule] Text rules
        [voice-rule] Voice rules
    }
packs-stock-short = ⚠️ **{ packs-stock-kind }**: { $count ->
        [0] you have none, so the bot's are dealt.
       *[other] you have only 1. Each game deals it first, and is then topped up with the bot's.
    }
packs-stock-few = {""}**{ packs-stock-kind }**: only your { $count } are dealt, so they may repeat in a game.
packs-stock-full = {""}**{ packs-stock-kind }**: only your { $count } are dealt.
packs-stock-computers = Computer players can obey too few of your rules, so theirs are topped up too.
packs-home = Our cards
packs-none = This server has no cards of its own yet.
packs-upload = For many at once, paste a list, or give `/elf-admin upload` any list of questions: text, a spreadsheet or JSON.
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
packs-judged = the players judge
packs-unchecked = None: the players judge
packs-caught = The Imp was caught { $caught } of { $dealt ->
        [1] 1 time.
       *[other] { $dealt } times.
    }
packs-added = ✅ Added.
packs-put-back = ✅ The card is back in its place.
packs-removed = 🗑️ Removed: { $text }
packs-exported = {""}**{ $name }**, as a spreadsheet and as a pack file. Edit either, and give it to `/elf-admin upload` with `replace`.
packs-remove = Erase **{ $name }**, with its cards ({ $count })? **Export** keeps a copy. Rounds in progress keep theirs.
packs-menu-open = Open a pack…
packs-menu-card = Edit or try a card…
packs-menu-take-out = Remove a card…
packs-button-on = Switch on
packs-button-off = Switch off
packs-button-question = New question
packs-button-rule = New rule
packs-button-action = New action rule
packs-button-undo = Undo
packs-button-all = All packs
packs-button-export = Export
packs-button-remove = Erase…
packs-button-approve = Approve
packs-button-reject = Reject

packs-invitation = Write a card for { imp-title }. Whoever manages this server sees it with your name, and decides whether it is dealt.
packs-suggested = Thank you! Your card is waiting for approval. { $dms ->
        [0] `/imp suggest` will show the verdict.
       *[other] I will send you the verdict by DM, and `/imp suggest` will show it too.
    }
packs-yours = {""}**Your latest suggestions**
packs-fate = { $fate ->
       *[waiting] ⏳ Waiting
        [approved] ✅ Approved
        [rejected] ❌ Not taken
    }: { $text }
packs-dm = { $approved ->
        [0] The card that you suggested in **{ $server }** was not taken this time
       *[other] The card that you suggested in **{ $server }** was approved
    }: “{ $text }”
packs-verdict-approved = ✅ Approved: “{ $text }” is in **{ $name }**{ $on ->
        [0] , which is switched off, so it is not dealt yet.
       *[other] .
    }
packs-verdict-rejected = ❌ Rejected: “{ $text }”
packs-verdict-late = ⚠️ Another owner was first, and has already { $approved ->
        [0] rejected
       *[other] approved
    } “{ $text }”. Your tap changed nothing.
packs-verdict-withdrawn = That suggestion is no longer there. Nothing was changed.
packs-suggestion = {""}**Suggested by** { $player } · { $count } waiting
packs-no-suggestions = No suggestion is waiting. Players make them with `/imp suggest`, and approved ones go to **{ packs-home }**.

packs-title-question = A question for Santa
packs-title-rule = A secret rule for the Imp
packs-title-action = A rule about gestures or pointing
packs-field-question = Question
packs-about-question = One with many short, funny answers. Up to 100 characters.
packs-field-season = Season
packs-about-season = A server can switch Christmas questions off.
packs-field-samples = Answers for computer players
packs-about-samples = Optional. A few short ones, with | between them.
packs-field-rule = Rule
packs-about-rule = As the Imp will read it. Up to 140 characters.
packs-field-kind = For
packs-about-kind = For gestures, pointing or the number of remarks, use “New action rule” instead.
packs-field-check = The referee's check
packs-about-check = Only for text play.
packs-field-detail = The check's letters, words or player
packs-about-detail = If it needs any. Such as: e · or: cat, dog, fish · or: santa
packs-field-count = The check's number
packs-about-count = If it needs one. Such as: 5
packs-field-action = What the referee checks
packs-about-action = In text play, at any time in the round.
packs-field-who = Which player
packs-about-who = Only for pointing and copying. Neighbours are next to each other in the list.
packs-field-gestures = Gestures, if the check names any
packs-about-gestures = With commas between: wave, wink, shrug, yawn, clap, giggle, gasp, bow, whistle, jingle
packs-field-times = How many
packs-about-times = Only for a number of gestures or remarks. Such as: 2
packs-about-file = A list of questions: text, CSV, xlsx or JSON. You get a preview first
packs-about-name = The pack's name. Default: the file's
packs-about-replace = Update the pack that has this name, or that this file was exported from

packs-refused-name = A pack's name needs 1 to { $most } characters. Nothing was imported.
packs-refused-name-taken = There is already a pack called “{ $quoted }”. Give another `name`, or set `replace` to True.
packs-refused-too-many = A server can upload { $most } packs. Erase one first.
packs-refused-twice = That card is in this pack already.
packs-refused-full = This pack is full at { $most } cards. Remove one first.
packs-refused-gone = That pack has been erased. `/elf-admin packs` lists the others.
packs-refused-fetch = Discord did not hand over the file, so nothing was imported. Please try again.
packs-refused-card-gone = That card has been changed or removed. `/elf-admin packs` shows the pack as it is now.
packs-refused-undo = I no longer have that card. A removed card is kept for a day.
packs-refused-built-in = That is one of the bot's own cards already, so it was not sent.
packs-refused-in-a-pack = This server has that card already, so it was not sent.
packs-refused-suggested = Somebody has suggested that card already.
packs-refused-own-queue = You have { $most } cards waiting. Try again once they have been looked at.
packs-refused-queue = This server has { $most } cards waiting. Try again once they have been looked at.
