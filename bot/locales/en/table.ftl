and = { $others } and { $last }

## Names

name-of-nobody = Nameless
name-of-namesake = { $name } ({ $number })
name-of-computer = { $name } (bot)
computer-name =
    { $number ->
        [1] Holly
        [2] Jingle
        [3] Tinsel
        [4] Nutmeg
        [5] Bauble
        [6] Frost
        [7] Sprout
        [8] Ginger
        [9] Mitten
        [10] Cocoa
        [11] Pudding
        [12] Sleigh
       *[other] Helper { $number }
    }

## Commands

command-table = The game in this channel
command-table-show = Bring the table to the bottom of the channel
command-table-stop = Stop the game without a result

## Buttons

button-join = Join
button-leave = Leave
button-start = Start
button-options = Options
button-rules = How to play
button-add-computers = Add computers
button-remove-computer = Remove one
button-rematch = Rematch
button-stop = Stop it
button-keep-playing = Keep playing
button-table = Go to the table
button-back = Back
button-next = Next

## The lobby

lobby-heading = ### { $title }
lobby-rematch = ### { $title } · rematch
lobby-count = **Players: { $seated } of { $most }**
lobby-seat = • { $name }
lobby-host = • { $name } (host)
lobby-missing = Tap **Join** to play. The game needs { $missing } more{ $computers ->
        [0] .
       *[other] : friends, or computers that the host adds.
    }
lobby-ready = Tap **Join** to play. The host taps **Start** when everyone is in.
lobby-closed = This lobby is closed. `/{ $game } start` opens a new one.
lobby-joined = You have a seat in the rematch.
options-title = Options

## The table

table-deadline = Time is up { $when }.
table-over = The game is over. The table shows how it ended.
table-again = Again, with new seats?
    -# `/{ $game } scores` has the standings.
stop-lobby = Close this lobby?
stop-game = Stop this game for everyone? All secrets are shown, and nothing is scored.
stop-done = Stopped.
stop-cancelled = The game goes on.
ping-your-move = { $people } it's your move in { $title }.

## Direct messages

letter-secret = { $title } in **{ $server }**: your secret role for this round is inside.
letter-some-server = your server

## Scores

scores-heading = ### { $title } · scores
scores-empty = No game has been finished here yet. `/{ $game } start` begins one.
scores-page = Page { $page } of { $pages }

## Refusals

refused-no-table = There is no game here. `/elf start` or `/imp start` opens one.
refused-channel-busy = This channel already has a table. `/table show` brings it down here, or you can start another in a thread.
refused-over = That table is closed. `/{ $game } start` opens a new one.
refused-begun = The game has already begun. You can watch, and join the rematch.
refused-moved-on = The game had already moved on, so that changed nothing. The table shows what is next.
refused-not-seated =
    { $status ->
        [lobby] You have no seat at this table. Tap **Join** to take one.
       *[other] You are not in this game. You can watch, and join the rematch.
    }
refused-already-seated = You already have a seat. The host, { $host }, starts the game.
refused-not-host = Only the host, { $host }, can do that.
refused-full = This table is full at { $most } players. You can start another in a thread.
refused-too-few = The game needs at least { $fewest } players. Wait for friends to tap **Join**{ $computers ->
        [0] .
       *[other] , or tap **Add computers**.
    }
refused-no-computers = Computers cannot play with these options. Remove them, or change the options.
refused-rematch-gone = That rematch has come and gone. Use the start command to open a new table.
refused-may-not-stop = Only the host, { $host }, or a moderator can stop this game.
refused-not-your-move =
    { $waiting ->
        [0] There is nothing for you to do just now. The table shows what is next.
       *[other] It's not your move: the table is waiting for { $awaited }.
    }
refused-not-now = That can't be done just now. The table shows what is next.
refused-unchanged = That is already so, and nothing changed.
refused-unknown = That button is from an older message and no longer works. `/table show` brings up the table.
refused-storage = I couldn't save that, so nothing changed and the game is safe. Please try again in a moment.
refused-slow-form = I was too slow to open the form. Please tap the button again.
refused-error = Something went wrong on my side. The game is safe, and `/table show` brings it up.
