demo-server = Demo
demo-topic = “Viewing as” switches seats.
demo-bot = Elf
demo-player =
    { $number ->
        [1] Ana
        [2] Ben
        [3] Chloe
        [4] Dev
        [5] Emma
        [6] Farid
        [7] Grace
       *[8] Hugo
    }
demo-to-dms = ✉️ DMs ({ $count })
demo-to-channel = Back to { $channel }
demo-ready =
    The demo is at { $url }
    A lobby is open. Add computers, or switch seats with "Viewing as" and Join. Then tap Start.
    For the other game, Leave and type /elf start or /imp start. { $owner } may use /elf-admin.
    Ctrl-C ends the demo.
demo-dm-ready =
    The demo is at { $url }
    You are { $owner }, in a DM with the bot. A lobby is open, with computers in the other seats. Tap Start.
    For the other game, tap More and Leave, then type /elf start or /imp start. /elf practice works here too.
    Ctrl-C ends the demo.
demo-night-ready =
    The demo is at { $url }
    Four have signed up for a night. More can Join, through "Viewing as": eight also play a final.
    As { $owner }, tap Start. You play every seat, and /elf-night skip ends a game early.
    Ctrl-C ends the demo.
