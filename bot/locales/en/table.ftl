and = { $others } and { $last }

## Names

name-of-nobody = Nameless
name-of-namesake = { $name } ({ $number })
name-of-computer = { $name } (bot)
name-of-stand-in = { $name } (stand-in)
name-of-absentee = { $name } (left)
name-of-several = some players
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
        [13] Nutmeg
        [14] Pinecone
       *[other] Helper { $number }
    }

## Commands

command-table = The game in this channel
command-table-show = Bring the table to the bottom of the channel
command-table-join = Take your seat back, take over an empty one, or join the next round
command-table-leave = Leave the game
command-table-pause = Stop the clock
command-table-resume = Start the clock again
command-table-kick = Vote to remove a player
command-table-stop = Vote to stop the game without a result

## Buttons

button-join = Join
button-leave = Leave
button-rules = How to play
button-rematch = Rematch
button-what-next = What next?
button-stop = Stop it
button-keep = Keep playing
button-more = More
button-move-on = Move on
button-more-time = More time
button-pause = Pause
button-resume = Resume
button-sit = I'm back
button-ask-stop = Stop the game…
button-ask-kick = Remove a player…
button-agree = Agree
menu-take = Take over the seat of…
button-table = Go to the table
button-replay = Replay
button-details = Details
button-fresh-panel = Refresh
button-first = First
button-last = Last
button-this-month = This month
button-all-time = All time
button-people = People only
button-computers = With computers
button-edit = Edit
button-back = Back
button-next = Next

## The table

table-deadline = Time is up { $when }.
table-over = The game is over. The table shows how it ended.
table-standings = `/{ $game } scores` has the standings.
replay-gone = This game is no longer stored. A game is deleted { $days } days after it ends, or sooner if one of its players asks to be forgotten.
replay-step = Step { $step } of { $steps }
guessers = 👀 **From the gallery:** { $guessers }
guesser = { $name } guessed { $right } of { $guesses }
stop-lobby = Close this lobby?
stop-game = Stop this game for everyone? It takes most of the players, or one moderator. All secrets are then shown, and nothing is scored.
stop-game-at-night = Stop this game for everyone? It takes most of the players, or one moderator. It then counts for the night as it stands.
kick-title = Remove a player
kick-field = Who
kick-about = It takes most of the players, or one moderator. They cannot rejoin.
table-about = Host: { $host }. { $pace }.
table-time-limit = ⏱️ The game's time is up { $when }.
table-last-round = ⏱️ Time is up: this is the last round.
table-clock-stopped = The clock is stopped.
table-paused = ⏸️ **Paused** · resumes { $when }
table-all-paused = ⏸️ **The game night is paused.**
table-barred = ⏸️ **Paused**, because I could not write in this channel. Once I can, tap **Resume**. The game is dropped { $when }.
table-deserted = **Nobody is at the table.** The game ends { $when } unless someone comes back.
poll-stop = 🗳️ **Stop the game?** { $ayes } of { $needed } votes. Closes { $when }.
poll-remove = 🗳️ **Remove { $name }?** { $ayes } of { $needed } votes. Closes { $when }.
notice-missed = Time ran out for { $name }, so the game moved on.
notice-seat-empty =
    { $stand_in ->
        [0] They drop out after this round.
       *[other] A stand-in has the seat{ $fixed ->
            [0] , until someone takes it under **More**.
           *[other] .
        }
    }
notice-absent = { $name } missed two moves. { notice-seat-empty }
notice-left = { $name } left. { notice-seat-empty }
notice-removed = { $name } was removed. { notice-seat-empty }
notice-back = { $name } is back.
notice-joined = { $name } has joined.
notice-stopped-by-vote = Stopped by the players' vote.
notice-stopped-by-moderator = Stopped by a moderator.
done-left = You have left the table. While it is open, you can come back under **More**.
done-paused = The clock is stopped. **Resume**, on the table, starts it again.
done-resumed = The clock is running.
done-voted = That is counted. The table never shows who voted.
done-guessed = Your guess is noted, in secret. You have one each lap or round, and the end tells how you did.
done-moving-on =
    { $paused ->
        [0] The game moves on { $when }. Until then, the others still have their time.
       *[other] The game is paused. It will move on after it is resumed.
    }
done-stopped = Stopped.
done-kept = The game goes on.
ping-begun = { $people } { $title } has begun!
ping-still-there = { $people } { $title } is about to start. Tap **I'm here** on the table to keep your seat.
ping-your-move = { $people } it's your move in { $title }. Time is up { $when }.

## A player's private panel

panel-no-seat = You no longer have a seat at this table.
panel-away =
    { $stand_in ->
        [0] 💤 **You are away**, and the game goes on without you.
       *[other] 💤 **A stand-in is playing your seat** while you are away.
    }
panel-expired = I can no longer keep this message up to date. Tap **Refresh** to see where you stand.
panel-refusal = ⚠️ { $refusal }
panel-won = ### 🎉 You won!
panel-lost = ### You lost this one
panel-not-won = ### No win for you this time

## Direct messages

letter-secret = { $title } in **{ $server }**, { $channel }: your secret role for this round is inside.
letter-nudge = { $title } in **{ $server }**, { $channel }: the table is waiting for you.
letter-turn-off = To turn DMs off, use `/elf-me notify` in the server.
letter-some-server = your server

## Scores

scores-heading = ### { $title } · scores
scores-empty = No game has been finished here yet. `/{ $game } start` begins one.
scores-none-match = No finished game matches this choice. The buttons below show the others.
scores-page = Page { $page } of { $pages }. The number is wins above the table's average, per 100 games.
scores-period = This calendar month, or all time
scores-scope =
    { $monthly ->
        [0] All time
       *[other] This month
    } · { $computers ->
        [0] games between people
       *[other] games with computers
    }

## Refusals

refused-no-table = There is no game here. `/elf start` or `/imp start` opens one.
refused-erased = This game was erased, because one of its players asked to be forgotten.
refused-channel-busy = This channel already has a table. `/table show` brings it down here, or you can start another in a thread.
refused-over = That table is closed. `/{ $game } start` opens a new one.
refused-begun = The game has already begun. You can watch, or look for a seat under **More**.
refused-moved-on = The game had already moved on, so that changed nothing. The table shows what is next.
refused-not-seated =
    { $status ->
        [lobby] You have no seat at this table. Tap **Join** to take one.
        [fixed] You are not in this game. Under **More** you can make a secret guess.
       *[other] You are not in this game. Under **More** you can make a secret guess, or look for a seat.
    }
refused-already-seated = You already have a seat. The host, { $host }, starts the game.
refused-not-host = Only the host, { $host }, can do that.
refused-full = This table is full at { $most } players. You can start another in a thread, or a night for up to 100 with `/elf-night start`.
refused-too-few = The game needs at least { $fewest } players. Wait for friends to tap **Join**{ $computers ->
        [0] .
       *[other] , or tap **Add computers**.
    }
refused-no-computers = Computers cannot play with these options. Remove them, or change the options.
refused-rematch-gone = That rematch has come and gone. Use the start command to open a new table.
refused-not-begun = The game has not begun, so there is no clock to stop.
refused-roll-call = The game starts as soon as everyone has said that they are here.
refused-away = You are marked as away. Tap **I'm back** to play on.
refused-banned = You were removed from this table, and cannot rejoin it.
refused-no-seat = No seat is free just now. You can watch, and join the rematch.
refused-players-fixed = This table is part of a game night, so it takes no new players.
refused-one-hand = You have seen a hand in this game, so you can only go back to that seat, when it is free.
refused-no-guess = That guess can't be made now. Spectators can guess under **More** while there is a secret to find.
refused-vote-running = A vote to remove someone is already open. Wait for it to close.
refused-vote-over = That vote has closed, so nothing changed.
refused-too-many-tables = This server has as many tables open as it can. Please try again when one has finished.
refused-too-fast = That is faster than I can keep up with. Please wait a few seconds.
refused-set-aside = Sorry, this game's record is damaged, and it cannot go on. The channel is free for a new one.
refused-permissions = I need { $permissions } in this channel to run a game. Ask a server admin to allow that, or try another channel.
permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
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
