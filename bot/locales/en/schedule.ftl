## Commands

command-elf-night-next = See the next scheduled night, and ask for a reminder
command-elf-admin-schedule = Schedule a game night in this channel, once or every week
command-elf-admin-nights = List, change or cancel the scheduled game nights
command-name-next = next
command-name-schedule = schedule
command-name-nights = nights
command-name-day = day
command-name-time = time
command-name-zone = zone
command-name-repeat = repeat
schedule-about-day = A weekday or a date, such as Friday or 24 December
schedule-about-time = When the first game starts, such as 8pm or 20:30
schedule-about-zone = Your country or time zone, such as UK, India or Pacific Time
schedule-about-repeat = Every week, or just once
schedule-choice-weekly = Every week
schedule-choice-once = Just once
schedule-today = Today
schedule-tomorrow = Tomorrow
# Not offered, but read as today.
schedule-tonight = tonight
# Read as times. Commas separate the wordings.
schedule-noon = noon, 12 noon, midday
schedule-midnight = midnight, 12 midnight
# Ignored in a time zone's name.
schedule-zone-filler = time zone timezone standard daylight summer

## A scheduled night

schedule-where = { $when }, in { $channel }
schedule-weekly = Every { $day } at { $time }, { $city } time
schedule-once = { $day } at { $time }, { $city } time
schedule-clocks-change = The clocks skip that time on this date, so it starts at { $time }.
schedule-limit = At most { $minutes } minutes a game
schedule-sign-up = The sign-up opens { $minutes } minutes before.
schedule-will-remind =
    🔔 I will { $dm ->
        [0] ping you
       *[other] send you a DM
    } when the sign-up opens, { $minutes } minutes before{ $weekly ->
        [0] .
       *[other] , every week.
    }
schedule-on-now = A night is open now, in { $channels }.
schedule-none = No game night is scheduled. `/elf-night start` opens one at any time.
schedule-menu-all = All { $count } scheduled nights
schedule-button-remind = Remind me
schedule-button-unremind = Do not remind me
schedule-button-event = Event

## For owners

schedule-none-for-owner = No game night is scheduled. Use `/elf-admin schedule` in the channel where you want one.
schedule-for-owner = The sign-up opens { $minutes } minutes before. Members ask for a reminder with `/elf-night next`{ $count ->
        [0] .
        [one] , and 1 has.
       *[other] , and { $count } have.
    }
schedule-added = ✅ Scheduled.
schedule-changed = ✅ Changed.
schedule-cancelled = ✅ That night is cancelled.
schedule-week-off = ✅ That week is off. This is the next one.
schedule-no-event = To list it among the server's events, my role needs { $permissions }.
schedule-event-lost = This date has no Discord event: it was deleted, or Discord refused it. The night still opens.
schedule-cancel =
    { $weekly ->
        [0] Cancel the night of { $when }?
       *[other] Cancel only the night of { $when }, or every week's?
    }
schedule-button-ask-when = Time…
schedule-button-ask-games = Games…
schedule-button-ask-cancel = Cancel…
schedule-button-again = Change it
schedule-button-skip = Only this one
schedule-button-cancel =
    { $weekly ->
        [0] Cancel the night
       *[other] Every week's
    }
schedule-when-title = When is the next night?
schedule-games-title = What is played?
schedule-field-day = Day
schedule-field-time = Time
schedule-field-zone = Time zone
schedule-field-repeat = How often
schedule-field-game = Game
schedule-field-games = Games before the final
schedule-field-pace = Pace
schedule-field-minutes = Each game's time limit
schedule-choice-automatic = To suit the game and the tables
schedule-choice-minutes = { $count } minutes

## In the channel, by DM, and on the event

schedule-event-name = Game night
schedule-event-text = The sign-up opens in { $channel }, { $minutes } minutes before the start. Tap Interested, and I will remind you then.
schedule-reminder-ping = 🔔 The sign-up for game night is open. Tap **Join** to play!
schedule-reminder-dm = 🔔 The sign-up for game night is open: { $url }
    -# You asked for this with `/elf-night next` or **Interested** on the event, and can take it back there.
schedule-held-up = I cannot open the sign-up for the scheduled game night yet. { $cause } I will keep trying until { $until }.
schedule-trouble-busy = Another night is using { $channel }.
schedule-trouble-permissions = I need { $permissions } in { $channel }.
schedule-trouble-not-allowed = { $channel } is not among the allowed channels in `/elf-admin settings`.
schedule-trouble-no-channel = Its channel has been deleted.
schedule-skipped =
    The game night of { $when } was skipped, because { $trouble ->
        [busy] another night was using its channel.
        [permissions] I lacked permissions in its channel.
        [not-allowed] games were not allowed in its channel.
       *[offline] I was offline.
    }
schedule-no-channel = The game night of { $when } and any after it are cancelled, because their channel was deleted. `/elf-admin schedule` sets up another.

## Refusals

schedule-refused-day = I could not read that day. Type a weekday, or a date with its month's name, such as `Friday` or `24 December`.
schedule-refused-time = I could not read that time. Type it as `8pm`, `8:30pm` or `20:30`.
schedule-refused-half-of-day = Is that morning or evening? Add `am` or `pm`, or type it as `20:30` or `08:30`.
schedule-refused-zone = I do not know that time zone. Type your country, such as `India` or `United States`. An offset would not follow daylight saving.
schedule-refused-zone-in-time = Type only the time, such as `8pm`. The time zone goes in its own option.
schedule-refused-zones = That could be several time zones. Type the place whose clocks are yours, such as: { $cities }.
schedule-refused-too-soon = That time has passed, or is less than { $minutes } minutes away. `/elf-night start` opens a night now.
schedule-refused-too-far = That is more than a year away. Choose an earlier day.
schedule-refused-too-many = A server can have { $most } scheduled nights. Cancel one in `/elf-admin nights` first.
schedule-refused-same-time = That channel already has a night at that time. `/elf-admin nights` can change it.
schedule-refused-gone = That night is no longer scheduled: it has opened, or was cancelled.
schedule-refused-moved-on = The next night is no longer on that day, so nothing changed.
