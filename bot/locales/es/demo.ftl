demo-server = Demo
# "Viewing as" is the preview page's own control, which is in English.
demo-topic = «Viewing as» cambia de asiento.
demo-player = Persona { $number }
demo-ready =
    La demo está en { $url }
    Hay una sala abierta. Añade bots, o cambia de asiento con "Viewing as" y pulsa Unirse. Luego pulsa Empezar.
    Para el otro juego, pulsa Salir y escribe /elf empezar o /imp empezar. El primer asiento puede usar /elf-admin.
    Ctrl-C cierra la demo.
