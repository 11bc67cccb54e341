## The preview of an upload

upload-heading = {""}**{ $name }** · { $cards ->
        [0] nothing to import
       *[other] not imported yet
    }
upload-unnamed = New pack
upload-counts = Questions: { $questions } · rules: { $rules }{ $voice ->
        [0] {""}
       *[other] {" "}· voice: { $voice }
    }
upload-example = { $kind ->
       *[question] 🎅
        [text-rule] 😈
        [voice-rule] 🗣️
    } { $text }
upload-ignored = Ignored columns: { $columns }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
upload-left-out = {""}**Left out: { $count }**{ $file ->
        [0] {""}
       *[other] {" "}· the file has them all
    }
upload-headings = Headings, not cards: { $headings }
upload-in-sheet = “{ $sheet }”: { $cause }
upload-replaces = You already have **{ $name }**, with { $has ->
        [one] 1 card
       *[other] { $has } cards
    }.
upload-going = { $count ->
        [0] **Replace** loses none.
        [one] 1 is not in this list, so **Replace** removes it.
       *[other] { $count } are not in this list, so **Replace** removes them.
    }
upload-changing = { $count ->
        [one] 1 card gets
       *[other] { $count } cards get
    } the season, samples and check that this list gives, even if it gives none.
upload-changed-meanwhile = ⚠️ The pack has changed since the preview, so nothing was replaced. Please look again.
upload-which = I can't tell which pack to replace. Choose one, or create **{ $name }**.
upload-no-room = A server can have { $most } packs. Choose one to replace, or erase one first.
upload-menu-replace = Replace a pack…
upload-button-import = Import
upload-button-create = Create
upload-button-replace = Replace
upload-button-keep-both = Keep both
upload-button-cancel = Cancel
upload-button-keep-doubtful = { $count ->
        [one] Not a heading: keep it
       *[other] Keep { $count } possible headings too
    }
upload-button-drop-doubtful = { $count ->
        [one] Leave the heading out
       *[other] Leave the { $count } headings out
    }

## After the tap

upload-created = ✅ Created **{ $name }**
upload-replaced = ✅ Replaced **{ $name }**
upload-dealt = { $on ->
        [0] The pack is switched off, so it is not dealt.
       *[other] It is dealt from the next round.
    }
upload-button-open = See its cards
upload-cancelled = Nothing was imported.
upload-refused-gone = That preview was answered already, or has expired. `/elf-admin packs` shows what you have.

## Pasting

upload-button-paste = Paste a list
upload-paste-title = Paste a list
upload-field-name = The pack's name
upload-field-text = Questions, one on each line
upload-about-text = To add rules, write “Secret rules” on a line, and put them under it.
