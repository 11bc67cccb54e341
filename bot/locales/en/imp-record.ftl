## The record that a finished round leaves in the channel

imp-record-crowned = 👑 **{ $name }** { $answer } { $votes ->
        [one] `1 vote`
       *[other] `{ $votes } votes`
    }
imp-record-crowned-aloud = 👑 **{ $name }** gave the funniest answer { $votes ->
        [one] `1 vote`
       *[other] `{ $votes } votes`
    }

## For any game that leaves records

table-goes-on = The game goes on below.
take-down-record-not-edited = That is taken down from the game, but I could not edit the game's earlier messages in this channel. If one still shows it, please delete that message.
