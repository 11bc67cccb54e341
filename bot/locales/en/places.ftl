## DMs, and servers that do not have the bot

table-held-quiet = ⏸️ **Paused** until somebody taps. The game is dropped { $when }.
table-paused-elsewhere = ⏸️ **Paused.** The game is dropped { $when }.
tap-the-table = I cannot update the table from here. Tap any button on the table itself, and it catches up.
left-behind = There is an unfinished table of **{ $title }** here. Go back to it, or end it with no score and start **{ $wanted }**?
button-back-to-it = Back to it
button-start-instead = End it and start
refused-still-in-use = Its players may still be there, so I have not ended it. That works once it has been paused for ten minutes.
stop-game-in-group = Stop this game for everyone? It takes most of the players. All secrets are then shown, and nothing is scored.
stop-game-in-own-dm = Stop this game? All secrets are then shown, and nothing is scored.
lobby-closed-elsewhere = This lobby is closed.
button-new-table = New table
lobby-alone =
    { $missing ->
        [0] **You against computers.** Ready to start.
       *[other] **Needs { $missing } more.** Only computers can join you here.
    }
lobby-dms-if-possible = Your secret role is under **My role**, and comes by DM too if it can.
letter-secret-elsewhere = { $title }: your secret role for this round is inside.
letter-nudge-elsewhere = { $title }: the table is waiting for you.
letter-turn-off-elsewhere = To turn DMs off, tap **More** on the table, then **My data**.
welcome-commands-elsewhere = `/help` shows this. Game nights and your own cards take a server that has added me.

## For players who do not have the commands

button-table-down = Move down
button-scores = Scores
button-my-data = My data
me-menu = {""}**Your record, your settings, and what I store about you**
me-button-stats = My record
me-button-preferences = DMs and language
me-button-export = Export
me-button-ask-forget = Forget me…
me-button-privacy = Privacy policy

## What cannot work there

refused-forced-private = Discord would show the table to you alone, so I have not posted it. In this channel you need **Use External Apps** and **Send Messages**. Ask a server admin for those, ask a friend who has them, or play in a group DM.
refused-slow-here = The slow pace takes a server that has added me. Here I can keep a table up to date for only a few minutes after a tap. Please start again with another pace.
refused-needs-people = Computers cannot play with those options, and nobody else can join in this DM. Start again without them, or play in a server or a group DM.
refused-channel-busy-elsewhere = There is already a table here. `/table show` brings it down.
refused-full-elsewhere = This table is full at { $most } players. You can watch, and join the rematch.
suggest-no-packs = Only a server that has added me has cards of its own. Suggest your card there.
moderation-not-in-dms = A DM has no moderators, so nothing can be reported or taken down here. The players can vote somebody out with **Remove a player…**, under **More**.
report-without-the-bot = This server has not added me, so I cannot reach its moderators. Please tell one yourself. They can take a text down under **More**, or delete the message.
