command-elf-me = Your own record
command-elf-me-stats = Your games, streaks and achievements here

record-heading = ### Your record here
record-game = **{ $title }**
record-none = No finished game yet. `/{ $game } practice` teaches it.
record-none-start = No finished game yet. `/{ $game } start` begins one.
record-line =
    { $computers ->
        [0] With people
       *[other] With computers
    }: won { $won } of { $played } · streak { $streak }, best { $best }
button-feats = Achievements: { $earned } of { $possible }
feat-earned = 🏅 { $feat }
feats-ahead = Still to earn:

command-elf-me-notify = Choose how you are reminded that it is your move, and turn DMs on or off
command-elf-me-language = Choose the language of your private screens
command-elf-me-export = Get everything that the bot has stored about you
command-elf-me-forget = Erase everything that the bot has stored about you
command-elf-me-privacy = Read the privacy policy

me-nudge = {""}**When a table is waiting for you**
me-menu-nudge-ping = Ping me in the channel
me-menu-nudge-dm = Send me a DM
me-menu-nudge-off = Do not remind me
me-dms = {""}**Direct messages**
    -# With DMs off, your secret role is under **My role** on the table.
me-menu-dms-on = DMs on
me-menu-dms-off = DMs off: never send me one
me-language = {""}**Your private screens**
me-menu-language-auto = The language of my Discord
me-everywhere = A choice is saved at once, for every server. A DM reaches you only if yours are open.
me-exported = Everything that I have stored about you, on every server. Games are kept for { $days } days after they end, and scores for longer.
me-forget = Erase your scores, achievements, preferences, suggestions, reminders and old games, on every server? This cannot be undone.
    -# You drop out of any open game night, and lose your titles and any champion's role.
    -# Those games lose their **Replay**, and in servers that have me their rounds are deleted from the channel. Other players keep their scores. Other messages already in Discord stay there.
me-forget-dms = Your choice to have no DMs is erased too, so they will be on again.
me-button-keep = Keep it
me-button-forget = Erase everything
me-kept = Nothing was erased.
me-forgotten = { $tables ->
        [0] Done. I have nothing stored about you.
       *[other] Done, but for the tables that you are part of just now ({ $tables }). Your part in each is erased soon after it ends, with your result.
    }

# The same policy as docs/privacy.md, which also lists every column.
me-privacy = ### Privacy policy
    I store what I need to run games and scoreboards. It stays in the database of whoever hosts me, and is sent to nobody but Discord. I cannot read your chat, and my log holds no names, answers or hands.

    {""}**What I keep, and for how long**
    - Games: the Discord ids and display names of players and guessers, and their languages, hands, roles, drafts, answers, remarks and votes. A game is deleted { $game_days } days after it ends.
    - Game nights: your id, display name, language and points, for { $game_days } days after the night. A reminder that you ask for, until you take it back, and that you hold a champion's role, until it passes on.
    - Your scores, achievements and nights won, with your display name, until the server resets its scoreboard.
    - Your language, reminder and DM settings, and the id of our DM channel.
    - A card that you suggest, with your language and the verdict, until { $verdict_days } days after that verdict. An approved card belongs to the server, and is then no longer linked to you.
    - A server's settings, cards and scores, until { $server_days } days after I am removed from it.
    - The scores of a DM, or of a server that has not added me, until { $place_days } days after its last game.

    {""}**Your choices**
    - `/elf-me notify` turns DMs off. Otherwise I send your secret roles and some reminders by DM, in games that you have joined.
    - `/elf-me export` gives you a file of everything stored about you, on every server.
    - `/elf-me forget` erases it. Every game that you played in is deleted entirely, because other people's answers may name you. An open game is deleted soon after it ends. The other players keep their scores. You drop out of an open night and its standings at once.

    The rounds of an erased game are deleted from its channel, if that is in a server that has me. None of this deletes other messages in Discord, or the host's backups.
me-privacy-host = The host's own policy: { $url }
