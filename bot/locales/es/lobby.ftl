## The lobby

lobby-heading = **{ $title }** · { $length }
lobby-rematch = **{ $title }** · revancha
lobby-minutes = unos { $minutes } min
lobby-days =
    { $days ->
        [one] cerca de un día
       *[other] unos { $days } días
    }
lobby-seat = • { $name }
lobby-host = • { $name } (anfitrión)
lobby-missing = **{ $missing ->
        [one] Falta 1
       *[other] Faltan { $missing }
    }.** Espera a tu gente{ $computers ->
        [0] .
       *[other] , o juega con bots.
    }
lobby-ready = **{ $seated } de { $most }.** Ya se puede empezar.
lobby-full = **{ $seated } participantes.** Mesa llena.
lobby-unwanted-computers = **Los bots no pueden jugar con estas opciones.** El anfitrión puede cambiarlo en **Más**.
lobby-roll-call = **{ $awaited }**: ¡pasamos lista! Pulsa **Aquí estoy**. La partida empieza { $when }, sin quien no lo haga.
lobby-closes = Caduca { $when }.
lobby-dms = Tu rol secreto llega por MD. `/elf-me avisos` lo desactiva.
lobby-closed = Esta sala está cerrada. `/{ $game } empezar` abre otra.
lobby-pace-quick = Ritmo rápido
lobby-pace-slow = 12 horas por jugada
lobby-level-easy = Bots fáciles
lobby-level-hard = Bots difíciles
button-start = Empezar
button-add-computers = Añadir bots
button-here = Aquí estoy

## A seated player's panel

lobby-seated = Ya tienes sitio.
lobby-hosting = Eres el anfitrión.
lobby-private = Aquí aparecerán tus secretos.
button-options = Opciones
lobby-button-computers = Bots

## Forms

options-title = Opciones
pace-field = Ritmo
pace-about = Cuánto tiempo tienes para cada jugada antes de que el juego la haga por ti.
pace-quick = Rápido: 45 segundos por jugada
pace-relaxed = Tranquilo: 2 minutos por jugada
pace-slow = Lento: 12 horas por jugada
lobby-computers-title = Bots
lobby-field-computers = Cuántos
lobby-about-computers = Con la mesa llena, quien se une ocupa el sitio de un bot.
lobby-choice-computers =
    { $count ->
        [0] Ninguno
       *[other] { $count }
    }
level-field = Nivel de los bots
level-easy = Bots: fácil
level-normal = Bots: normal
level-hard = Bots: difícil
