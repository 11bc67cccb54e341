demo-server = Demo
demo-topic = “Viewing as” switches seats.
demo-player = Player { $number }
demo-ready =
    The demo is at { $url }
    A lobby is open. Add computers, or switch seats with "Viewing as" and Join. Then tap Start.
    For the other game, Leave and type /elf start or /imp start. Player 1 may use /elf-admin.
    Ctrl-C ends the demo.
