command-help = See the games, and play or practise one
command-name-help = help

welcome-opening = **Hello! I run party games.** Play with friends, or alone against computers. Practice is private.
welcome-game = **{ $title }**
welcome-button-play = Play
welcome-button-practise = Practise
welcome-elsewhere = To play for real, go to { $channels }.
welcome-commands = `/elf-night start` is for a crowd. `/help` shows this. Server managers have `/elf-admin settings`.
