## Options

imp-way-text = Text: answers are typed
imp-way-voice = Voice: answers are spoken
imp-option-one = One Imp a round
imp-option-two = Two Imps a round (needs 8 players)
imp-option-suggested = One Imp a round. With this many, two Imps under **Options** halve the game.
imp-jolliest = First Santa: drawn from the jolliest, { $names }
imp-jolliest-nobody = First Santa: whoever claims to be the jolliest
imp-field-way = Way to play
imp-about-way = Type your answers here, or say them on a call or in one room.
imp-field-two = Two Imps
imp-about-two = Each has their own rule, and neither knows the other. Needs 8 players.
imp-button-jolliest = I'm the jolliest
