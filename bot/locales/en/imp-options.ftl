## Options

imp-way-text = Text: answers are typed
imp-way-voice = Voice: answers are spoken
imp-option-one = One Imp a round
imp-option-two = Two Imps a round (needs 8 players)
imp-option-suggested = With this many, two Imps (under **More**) halve the game
imp-jolliest = Jolliest, for first Santa: { $names }
imp-field-way = Way to play
imp-about-way = Type your answers here, or say them on a call or in one room.
imp-field-two = Two Imps
imp-about-two = Each has their own rule, and neither knows the other. Needs 8 players.
imp-button-jolliest = I'm the jolliest: Santa first
imp-chosen-voice = Spoken answers
imp-chosen-subtle = Subtle rules
imp-chosen-obvious = Obvious rules
imp-field-themes = Themes
imp-about-themes = Every other round asks a question from the theme.
imp-themes-none = No theme
imp-themes-games = Theme: games and the internet
imp-themes-work = Theme: work and school
imp-themes-both = Both themes
