command-elf-me = Your own record
command-elf-me-stats = Your games, streaks and achievements on this server

record-heading = ### Your record on this server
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

command-elf-me-notify = Choose how you are reminded that it is your move
command-elf-me-language = Choose the language of your private screens
command-elf-me-export = Get everything that the bot has stored about you
command-elf-me-forget = Erase everything that the bot has stored about you

me-nudge = {""}**When a table is waiting for you**
me-menu-nudge-ping = Ping me in the channel
me-menu-nudge-dm = Send me a DM
me-menu-nudge-off = Do not remind me
me-language = {""}**Your private screens**
me-menu-language-auto = The language of my Discord
me-everywhere = A choice is saved at once, for every server. A DM reaches you only if yours are open.
me-exported = Everything that I have stored about you, on every server. Games are kept for { $days } days after they end, and scores for longer.
me-forget = Erase your scores, achievements, preferences, suggestions and old games, on every server? This cannot be undone.
    -# Those games lose their **Replay**. Other players keep their scores. Messages already in Discord stay there.
me-button-keep = Keep it
me-button-forget = Erase everything
me-kept = Nothing was erased.
me-forgotten = { $tables ->
        [0] Done. I have nothing stored about you.
       *[other] Done, but for the tables that you are part of just now ({ $tables }). Each is erased soon after it ends, with your result.
    }
