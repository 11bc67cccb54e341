demo-server = Demo
demo-topic = Tap Add computers, then Start. “Viewing as” switches seats.
demo-player = Player { $number }
demo-ready =
    The demo is at { $url }
    A lobby is open: tap Add computers, then Start. "Viewing as" switches seats. Ctrl-C ends it.
