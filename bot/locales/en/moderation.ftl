command-name-report = report
command-name-takedown = takedown
command-table-report = Report an answer or remark to this server's moderators
command-table-takedown = For moderators: take down an answer or remark

## Choosing a text

button-ask-report = Report…
button-ask-take-down = Take down…
button-report = Report it
button-take-down = Take it down
button-earlier-game = Earlier game
menu-text = Pick an answer or remark…
moderation-quoted = {""}**{ $name }**: “{ $text }”
moderation-no-texts = This game has no answer or remark to choose.
moderation-no-game = I found no game with answers or remarks in this channel. For anything else, tell a moderator.
moderation-oldest = No earlier game is stored for this channel.
refused-text-gone = That has been taken down already.

## Takedowns

moderation-mark = [taken down]
take-down-which = {""}**What should be taken down?** The newest is first.
take-down-sure = Take this down from the table, its round's record, the log and Replay? It cannot be undone. The referee's verdict stays the same.
take-down-done = That is taken down.
take-down-not-edited = That is taken down from Replay, but I could not edit the game's last message. If it is still shown there, please delete that message.
refused-not-moderator = Only a moderator (anyone with **Manage Messages**) can take that down. You can report it with `/table report`.

## Reports

report-which = {""}**What do you want to report?** The newest is first.
report-sure = Report this? The moderators see your name. The table does not.
report-whom = Tell a moderator (anyone with **Manage Messages**) or the server's owner. A moderator can take it down with `/table takedown`.
report-sent = Your report went to this server's moderators, in { $channel }.
report-already-sent = That has already been reported to this server's moderators, in { $channel }.
report-too-many = You have sent several reports just now, so this one was not sent. You can try again in ten minutes. { report-whom }
report-failed = I could not post in this server's channel for reports, so nothing was sent. { report-whom }
report-no-channel = This server has no channel for reports, so nothing was sent. { report-whom }
report-message =
    🚩 **{ $reporter }** (`{ $reporter_id }`) reports what **{ $writer }** (`{ $writer_id }`) wrote in a game in { $channel }:
    ||“{ $text }”||
    -# To take it down, use `/table takedown` in that channel.

## Players who may not write

refused-muted = You may not send messages in this channel, so I cannot post your words here. You can still play with the other buttons.

## Leaving, and votes that cannot be held

button-leave-and-end = Leave and end it
refused-last-person = You are the last person at the table, so going now ends the game for good, and it can count as a loss. To take a break, pause it instead.
refused-remove-self = You cannot remove yourself. To go, use `/table leave`.
refused-nobody-to-remove = There is nobody else to remove.
refused-nobody-to-vote = You are the last person at the table, so there can be no vote. A moderator can remove a player without one.
done-left-closed = You have left, and the table is closed.
