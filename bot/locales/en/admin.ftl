command-elf-admin = This server's settings and card packs
command-elf-admin-settings = Defaults, channels, threads, language and the scoreboard
command-elf-admin-packs = Add, switch, export and remove this server's cards
command-elf-admin-upload = Make a pack from any list of questions
command-elf-admin-suggestions = Approve or reject the cards that players suggest

admin-refused = That needs the **Manage Server** permission.
admin-heading = ### Server settings
admin-section = {""}**{ $name }**
admin-footnote = A host can still change the pace and options of their own table. Tables that are open keep theirs, and their language.
admin-tables-title = Tables
admin-speech-title = Language and questions
admin-channels-all = In any channel
admin-channels = Only in { $channels }
admin-threads = { $on ->
        [0] Played in the channel itself
       *[other] A new thread for each game
    }
admin-role-none = No role is pinged for a new lobby
admin-role = A new lobby pings { $role }
admin-language-auto = The server's language on Discord
admin-seasonal = { $on ->
        [0] No Christmas questions
       *[other] With Christmas questions
    }
admin-warning-channels = ⚠️ Every allowed channel has been deleted, so games can start in any channel. To choose again, tap **Change** beside **{ admin-tables-title }**.
admin-warning-threads = ⚠️ I lack **Create Public Threads** here, so games stay in the channel.
admin-warning-role = ⚠️ That role will not be notified until anyone may mention it (Server Settings, Roles).
admin-field-channels = Allowed channels
admin-about-channels = Leave it empty for all. A channel's threads count as that channel.
admin-field-threads = A thread for each game
admin-about-threads = Keeps the channel tidy, and lets several games run at once.
admin-field-role = Role to ping when a lobby opens
admin-about-role = At most once in ten minutes. Leave it empty for none.
admin-field-language = Language of the table and the cards
admin-about-language = Private screens follow each player's own language.
admin-field-seasonal = Christmas questions
admin-about-seasonal = Without them, both sides of Santa's card are for all year.
admin-reports-title = Reports
admin-reports = Players' reports go to { $channel }
admin-reports-none = No channel: players are told to turn to a moderator
admin-field-reports = Channel for players' reports
admin-about-reports = Pick one that only moderators read. Leave it empty for none.
admin-warning-reports = ⚠️ I cannot post in the channel for reports. Give me **View Channel** and **Send Messages** there, or pick another.
admin-warning-reports-deleted = ⚠️ The channel for reports has been deleted, so I cannot post them. Pick another.
admin-button-change = Change
admin-button-settings = Settings
admin-button-packs = Card packs
admin-button-suggestions = Suggestions: { $count }
admin-button-reset = Reset the scoreboard…
admin-button-sure = Yes, erase
admin-reset = Erase every score, streak and achievement on this server, in both games? This cannot be undone.
admin-was-reset = The scoreboard is empty. Games still in progress will count when they end.

refused-channel = On this server, games are played in { $channels }.
lobby-thread-name = { $title } · { $host }
lobby-in-thread = Your table is in { $thread }.
lobby-no-thread = I could not open a thread, so the table is here. I need **Create Public Threads** and **Send Messages in Threads** for that.
ping-lobby = { $people } a table of { $title } is open!
