## Commands

command-elf-night = Game night: many tables, one champion
command-elf-night-start = Open the sign-up for a night of several games, for 4 to 100 people
command-elf-night-show = Bring up the night's sign-up or standings
command-elf-night-join = Join the night, from its next game
command-elf-night-leave = Leave the night
command-elf-night-pause = Organiser: stop every clock
command-elf-night-resume = Organiser: start the clocks again
command-elf-night-skip = Organiser: end this game early, or skip ahead
command-elf-night-end = Organiser: end the night
command-elf-night-kick = Organiser: remove a player from the night
command-name-game = game
command-name-games = games
command-name-minutes = minutes
command-name-player = player
command-name-skip = skip
command-name-end = end
night-about-game = Which game. Both in turn, unless you say
night-about-games = How many games before the final. 3, unless you say
night-about-pace = How long a player has for a move. Quick, unless you say
night-about-minutes = Each game's time limit. Unless you say, it suits the game and the tables
night-about-player = Who leaves the night and its standings, for good
night-choice-all = Both in turn

## The sign-up

night-heading = ### 🏆 Game night
night-length =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $final ->
        [0] {""}
       *[other] {" "}and a final
    }
night-pitch = Every game earns points, and one of you ends the night as champion.
night-and-more = and { $count } more
night-signed-up = **{ $count } signed up.**
night-needs = Needs { $missing } more.
night-organiser-starts = { $name } starts it.
night-moderator-starts = A moderator starts it.
night-starts-itself = It starts { $when }.
night-no-picture = The sign-up is open. Without { $permissions } in this channel, the night will have no pictures and no podium.

## While it is on

night-game = Game { $number } of { $count }: { $title }
night-final = The final: { $title }
night-thread-name = Table { $number } · game night
night-next = **{ $game }** starts { $when }.
night-table-playing = **{ $game }** is on in { $channel }.
night-playing-here = **{ $game }** is on.
night-tables-playing =
    {""}**{ $game }**
    { $count } of { $tables } tables { $count ->
        [one] is
       *[other] are
    } playing. **My night** takes you there.
night-game-over = **{ $game }** is over.
night-short = **Too few are in.** The night closes { $when }, unless more join.
night-paused = ⏸️ **Paused.** The night closes { $when }, unless it is resumed.
night-barred = ⏸️ **Paused**, because I could not make a thread or write in one. `/elf-admin check` tells what I need. The night closes { $when }, unless it is resumed.
night-best-go-on = { $players } players. The best { $count } play the final.
night-most-points-win = { $players } players. The most points win.
night-final-decides = The finalists. One game decides their places.
night-place = {""}**{ $place }**
night-standing = { $place } { $name } · { $points } pts{ $playing ->
        [0] {""}
       *[other] , still playing
    }
night-standing-finalist = { $place } { $name } · { $final } in the final
night-ties-in-final = Finalists who draw keep their order from the standings.
night-standings-heading =
    {""}**Standings**{ $pages ->
        [1] {""}
       *[other] {" "}· page { $page } of { $pages }
    }
night-ties = Ties go to the better latest game, then to the stronger opponents, then by lot.
night-ping-sign-up = { $people } the sign-up for a game night is open!
night-ping-table = { $people } this is your table. **{ $game }**, for at most { $minutes } minutes.
night-ping-final = { $people } you are the finalists! **{ $game }**, for at most { $minutes } minutes. Everybody else can guess in secret, under **More**.
night-result = 📊 **Points:** { $points }
night-result-dropped = { $people } you were away, so you are sitting out. `/elf-night join` brings you back.
night-result-next =
    { $games ->
        [0] When every table is done, the night goes on in { $channel }.
       *[other] When every table is done, I will ping you at your next one.
    }
night-ping-audience = 🏆 The final is on in { $channel }. Come and watch, and guess in secret.

## The end

night-champion = ### 🏆 { $name } is the champion!
night-summary = { $players } players · { $length }
night-ended-early = The night ended early.
night-closed-idle = This sign-up has closed.
night-closed-unscored = The night ended before anybody had earned a point, so it has no champion.
night-picture-title = Game night
night-picture-points = { $points } points
night-picture-final = { $points } in the final
night-picture-alt = The podium. From first place: { $names }.

## In private

night-mine-signed-up = **You are signed up.** I will ping you at your table.
night-mine-not-in = **You are not playing.**
night-mine-sitting-out = **You are sitting out.** Tap **Join** to play the next game.
night-mine-playing = **You have a seat in this game.**
night-mine-waiting = **You are in the next game.** I will ping you at your table.
night-mine-done = **You have played your last game.** The podium will be in { $channel }.
night-mine-before-final = **The best { $count } play the final**, once every table is done.
night-mine-finalist = **You are in the final!** It will be in { $channel }.
night-mine-audience = **You can watch the final** in { $channel }, and guess in secret under **More**.
night-mine-over = **The night is over.** Its result is in { $channel }.
night-mine-earned = This game: { $points } points.
night-mine-score = You are number **{ $place }** of { $players }, with **{ $points }** in all.
night-watch = 👀 Watch a table:
night-show-hint = `/elf-night show` brings the night up again.
night-rules =
    {""}**How a night works**
    - I split you into tables, ping you at yours, and mix you anew after each game.
    - A game earns 0 to 100 points: the share of your table that you beat. In Elf, the set comes first and the Joker last. In Weird Little Elf, more Imp cards are better.
    - At its time limit, a game is scored as it stands.
    - A game that you miss or leave earns 0. You can join until the last one begins.
    - With { $crowd } or more, the best { $finalists } play a final for the top places.
    -# The rules of the games:
night-leave-table = Leave the night, and your table too? This game would earn you no points.
night-skip-call = Every table is scored as it stands. A round that is on is played out first.
night-skip = **Skip ahead?**
night-skip-to-final = Skipping to the final also drops the games before it.
night-skip-to-end = Skipping the rest also drops the games to come.
night-skip-cut = The tables are in their last round. This scores them at once, as they stand.
night-skip-next = The break ends, and the night goes on with whatever comes next.
night-end =
    { $result ->
        [0] End the night? No game is over yet, so it will have no champion.
       *[other] End the night? A game that is still on is stopped and earns no points. Whoever leads is the champion.
    }
night-done-skipped = Skipping ahead.
night-done-ended = The night has ended.
night-done-removed = They are out of the night, and cannot rejoin it.

night-button-join = Join
night-button-leave = Leave
night-button-start = Start
night-button-mine = My night
night-button-standings = Standings
night-button-rules = Rules
night-button-again = Another night
night-button-next = Next night
night-button-pause = Pause
night-button-resume = Resume
night-button-ask-skip = Skip…
night-button-ask-end = End…
night-button-end = End the night
night-button-skip-call = End this game
night-button-skip-cut = End it now
night-button-skip-next = Go on now
night-button-skip-to-final = Skip to the final
night-button-skip-to-end = Skip the rest

## Refusals

night-refused-none = There is no game night here. `/elf-night start` opens one.
night-refused-channel-busy = A game night is using this channel. You can join it, or play in another channel.
night-refused-over = That night is over. `/elf-night start` opens a new one.
night-refused-begun = The night has already begun.
night-refused-not-begun = The night has not begun. **Start** is on its sign-up.
night-refused-moved-on = The night had already moved on, so that changed nothing.
night-refused-full = The night is full, at { $most } players. You can watch any table.
night-refused-too-few = Too few are in. A night takes { $fewest } people to start, and 2 to go on.
night-refused-too-late = The last game has begun, so it is too late to join. You can still watch.
night-refused-not-in = You are not playing tonight, so nothing changed.
night-refused-not-an-entrant = That person has not signed up, so nothing changed.
night-refused-removed = You were removed from this night, and cannot rejoin it.
night-refused-not-organiser = Only the organiser or a moderator can do that.
night-refused-not-yours-to-start = The organiser or a moderator starts it. So can anybody who has signed up, once nobody has joined for 10 minutes.
night-refused-place = A night makes threads for its tables, so it needs an ordinary text channel. Please start it in one.
night-refused-permissions = I need { $permissions } in this channel to run a night. Ask a server admin to allow that, or try another channel.
night-refused-muted = You cannot send messages in this channel, so you cannot open a night here.
