## The lobby

lobby-heading = **{ $title }** · { $length }
lobby-rematch = **{ $title }** · rematch
lobby-minutes = about { $minutes } min
lobby-days =
    { $days ->
        [one] about a day
       *[other] about { $days } days
    }
lobby-seat = • { $name }
lobby-host = • { $name } (host)
lobby-missing = **Needs { $missing } more.** Wait for friends{ $computers ->
        [0] .
       *[other] , or play with computers.
    }
lobby-ready = **{ $seated } of { $most } players.** Ready to start.
lobby-full = **{ $seated } players.** The table is full.
lobby-unwanted-computers = **Computers cannot play with these options.** The host can change either under **More**.
lobby-roll-call = **{ $awaited }**, still there? Tap **I'm here**. The game starts { $when } without anyone who does not.
lobby-closes = Closes { $when } if idle.
lobby-dms = Your secret role comes by DM. `/elf-me notify` turns DMs off.
lobby-closed = This lobby is closed. `/{ $game } start` opens a new one.
lobby-pace-quick = Quick pace
lobby-pace-slow = 12 hours a move
lobby-level-easy = Easy computers
lobby-level-hard = Hard computers
button-start = Start
button-add-computers = Add computers
button-here = I'm here

## A seated player's panel

lobby-seated = You have a seat.
lobby-hosting = You are the host.
lobby-private = Your secrets will appear here.
button-options = Options
lobby-button-computers = Computers

## Forms

options-title = Options
pace-field = Pace
pace-about = How long a player has for a move, before the bot makes it for them.
pace-quick = Quick: 45 seconds a move
pace-relaxed = Relaxed: 2 minutes a move
pace-slow = Slow: 12 hours a move
lobby-computers-title = Computer players
lobby-field-computers = How many
lobby-about-computers = At a full table, a person who joins takes a computer's seat.
lobby-choice-computers =
    { $count ->
        [0] None
       *[other] { $count }
    }
level-field = How well computers play
level-easy = Computers: easy
level-normal = Computers: normal
level-hard = Computers: hard
