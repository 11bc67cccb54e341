demo-server = Demo
# "Viewing as" is the preview page's own control, which is in English.
demo-topic = «Viewing as» cambia de asiento.
demo-bot = Elfo
demo-player =
    { $number ->
        [1] Ana
        [2] Bruno
        [3] Carmen
        [4] Diego
        [5] Elena
        [6] Félix
        [7] Gema
       *[8] Hugo
    }
demo-to-dms = ✉️ MD ({ $count })
demo-to-channel = Volver a { $channel }
demo-ready =
    La demo está en { $url }
    Hay una sala abierta. Añade bots, o cambia de asiento con "Viewing as" y pulsa Unirse. Luego pulsa Empezar.
    Para el otro juego, pulsa Salir y escribe /elf empezar o /imp empezar. { $owner } puede usar /elf-admin.
    Ctrl-C cierra la demo.
demo-dm-ready =
    La demo está en { $url }
    Eres { $owner }, en un MD con el bot. Hay una sala abierta, con bots en los demás asientos. Pulsa Empezar.
    Para el otro juego, pulsa Más y Salir, y escribe /elf empezar o /imp empezar. También funciona /elf practicar.
    Ctrl-C cierra la demo.
demo-night-ready =
    La demo está en { $url }
    Hay cuatro personas apuntadas a una noche. Con "Viewing as" pueden unirse más: con ocho hay final.
    Como { $owner }, pulsa Empezar. Juegas en todos los asientos, y /elf-night saltar corta una partida.
    Ctrl-C cierra la demo.
