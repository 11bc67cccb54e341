command-help = Mira los juegos, y juega o practica uno
command-name-help = ayuda

welcome-opening = **¡Hola! Traigo juegos de fiesta.** Juega con tu gente, o a solas contra bots. La práctica es privada.
welcome-game = **{ $title }**
welcome-button-play = Jugar
welcome-button-practise = Practicar
welcome-elsewhere = Para jugar de verdad, ve a { $channels }.
welcome-commands = `/elf-night empezar` es para mucha gente. `/ayuda` muestra esto. Quien gestiona el servidor tiene `/elf-admin ajustes`.
