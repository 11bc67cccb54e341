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
lobby-dms = Joining brings your role by DM. `/elf-me notify` turns DMs off.
lobby-closes = If nothing happens, the lobby closes { $when }.
lobby-roll-call = **{ $awaited }**, still there? Tap **I'm here**. The game starts { $when } without anyone who does not.
lobby-seated = You have a seat.
lobby-hosting = You are the host.
options-title = Options
lobby-minutes = Length: about { $minutes } minutes
lobby-days = Length: about { $days } days
level-field = Computer players
level-easy = Computers: easy
level-normal = Computers: normal
level-hard = Computers: hard
pace-field = Pace
pace-about = How long a player has for a move, before the bot makes it for them.
pace-quick = Quick: 45 seconds a move
pace-relaxed = Relaxed: 2 minutes a move
pace-slow = Slow: 12 hours a move
button-start = Start
button-options = Options
button-add-computers = Add computers
button-remove-computer = Remove one
button-here = I'm here
