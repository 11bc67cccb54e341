## The lobby

lobby-heading = ### { $title }
lobby-rematch = ### { $title } · revancha
lobby-count = **Participantes: { $seated } de { $most }**
lobby-seat = • { $name }
lobby-host = • { $name } (anfitrión)
lobby-missing =
    Pulsa **Unirse** para jugar. { $missing ->
        [one] Falta 1 participante
       *[other] Faltan { $missing } participantes
    }{ $computers ->
        [0] .
       *[other] : tu gente, o bots que añada el anfitrión.
    }
lobby-ready = Pulsa **Unirse** para jugar. El anfitrión pulsa **Empezar** cuando no falte nadie.
lobby-closed = Esta sala está cerrada. `/{ $game } empezar` abre otra.
lobby-dms = Si te unes, tu rol llega por mensaje directo. Desactívalo con `/elf-me avisos`.
lobby-closes = Si no pasa nada, la sala se cierra { $when }.
lobby-roll-call = **{ $awaited }**: ¡pasamos lista! Pulsa **Aquí estoy**. La partida empieza { $when }, sin quien no lo haga.
lobby-seated = Ya tienes sitio.
lobby-hosting = Organizas tú.
options-title = Opciones
lobby-minutes = Duración: unos { $minutes } minutos
lobby-days =
    Duración: { $days ->
        [one] un día, más o menos
       *[other] unos { $days } días
    }
level-field = Nivel de los bots
level-easy = Bots: fácil
level-normal = Bots: normal
level-hard = Bots: difícil
pace-field = Ritmo
pace-about = Cuánto tiempo tienes para cada jugada antes de que el juego la haga por ti.
pace-quick = Rápido: 45 segundos por jugada
pace-relaxed = Tranquilo: 2 minutos por jugada
pace-slow = Lento: 12 horas por jugada
button-start = Empezar
button-options = Opciones
button-add-computers = Añadir bots
button-remove-computer = Quitar uno
button-here = Aquí estoy
