## Commands

command-elf-night = Noche de juegos: muchas mesas y un solo título
command-elf-night-start = Abre la inscripción a una noche de varias partidas, de 4 a 100 personas
command-elf-night-show = Muestra la inscripción o la clasificación de la noche
command-elf-night-join = Únete a la noche, desde su próxima partida
command-elf-night-leave = Sal de la noche
command-elf-night-pause = Organización: detén todos los relojes
command-elf-night-resume = Organización: vuelve a poner en marcha los relojes
command-elf-night-skip = Organización: corta esta partida o salta adelante
command-elf-night-end = Organización: termina la noche
command-elf-night-kick = Organización: expulsa a alguien de la noche
command-name-game = juego
command-name-games = partidas
command-name-minutes = minutos
command-name-player = persona
command-name-skip = saltar
command-name-end = terminar
night-about-game = Qué juego. Si no dices nada, los dos por turnos
night-about-games = Cuántas partidas antes de la final. Si no dices nada, 3
night-about-pace = Cuánto tiempo hay para cada jugada. Si no dices nada, rápido
night-about-minutes = El tiempo máximo de cada partida. Si no dices nada, depende del juego y de las mesas
night-about-player = Quién sale de la noche y de su clasificación, sin vuelta atrás
night-choice-all = Los dos por turnos

## The sign-up

night-heading = ### 🏆 Noche de juegos
night-length =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }{ $final ->
        [0] {""}
       *[other] {" "}y una final
    }
night-pitch = Cada partida da puntos, y al final alguien se lleva el título.
night-and-more = y { $count } más
night-signed-up = **En la lista: { $count }.**
night-needs =
    { $missing ->
        [one] Falta 1.
       *[other] Faltan { $missing }.
    }
night-organiser-starts = La empieza { $name }.
night-moderator-starts = La empieza quien modere.
night-starts-itself = Empieza { $when }.
night-no-picture = La inscripción está abierta. Sin { $permissions } en este canal, la noche no tendrá imágenes ni podio.

## While it is on

night-game = Partida { $number } de { $count }: { $title }
night-final = La final: { $title }
night-thread-name = Mesa { $number } · noche de juegos
night-next = **{ $game }** empieza { $when }.
night-table-playing = **{ $game }** se juega en { $channel }.
night-playing-here = **{ $game }** está en juego.
night-tables-playing =
    {""}**{ $game }**
    { $count ->
        [one] Juega
       *[other] Juegan
    } { $count } de { $tables } mesas. **Mi noche** te lleva.
night-game-over = **{ $game }** ha terminado.
night-short = **Falta gente.** La noche se cierra { $when } si no se une nadie más.
night-paused = ⏸️ **En pausa.** La noche se cierra { $when } si no se reanuda.
night-barred = ⏸️ **En pausa**, porque no pude crear un hilo o escribir en él. `/elf-admin comprobar` dice qué necesito. La noche se cierra { $when } si no se reanuda.
night-best-go-on = Juegan { $players }. Pasan { $count } a la final.
night-most-points-win = Juegan { $players }. Gana quien sume más puntos.
night-final-decides = Finalistas. Una partida decide sus puestos.
night-place = {""}**{ $place }**
night-standing = { $place } { $name } · { $points } pts{ $playing ->
        [0] {""}
       *[other] , jugando
    }
night-standing-finalist = { $place } { $name } · { $final } en la final
night-ties-in-final = Quienes empatan en la final conservan su orden de la clasificación.
night-standings-heading =
    {""}**Clasificación**{ $pages ->
        [1] {""}
       *[other] {" "}· página { $page } de { $pages }
    }
night-ties = Desempata la partida más reciente, luego los rivales más fuertes y luego un sorteo.
night-ping-sign-up = { $people } ¡está abierta la inscripción a una noche de juegos!
night-ping-table = { $people } esta es tu mesa. **{ $game }**, de { $minutes } minutos como mucho.
night-ping-final = { $people } ¡estás en la final! **{ $game }**, de { $minutes } minutos como mucho. El resto puede adivinar en secreto, en **Más**.
night-result = 📊 **Puntos:** { $points }
night-result-dropped = { $people } no estabas, así que ahora descansas. Con `/elf-night unirse` vuelves a jugar.
night-result-next =
    { $games ->
        [0] Cuando terminen todas las mesas, la noche sigue en { $channel }.
       *[other] Cuando terminen todas las mesas, te avisaré en la siguiente.
    }
night-ping-audience = 🏆 La final se juega en { $channel }. Ven a verla y adivina en secreto.

## The end

night-champion = ### 🏆 ¡{ $name } gana la noche!
night-summary = { $players } personas · { $length }
night-ended-early = La noche terminó antes de tiempo.
night-closed-idle = Esta inscripción se ha cerrado.
night-closed-unscored = La noche terminó sin que nadie sumara un punto, así que no gana nadie.
night-picture-title = Noche de juegos
night-picture-points = { $points } puntos
night-picture-final = { $points } en la final
night-picture-alt = El podio. Desde el primer puesto: { $names }.

## In private

night-mine-signed-up = **Estás en la lista.** Te avisaré en tu mesa.
night-mine-not-in = **No estás jugando.**
night-mine-sitting-out = **Estás descansando.** Pulsa **Unirse** para jugar la próxima partida.
night-mine-playing = **Tienes asiento en esta partida.**
night-mine-waiting = **Juegas la próxima partida.** Te avisaré en tu mesa.
night-mine-done = **Ya jugaste tu última partida.** El podio saldrá en { $channel }.
night-mine-before-final = **Pasan { $count } a la final**, cuando terminen todas las mesas.
night-mine-finalist = **¡Estás en la final!** Será en { $channel }.
night-mine-audience = **Puedes ver la final** en { $channel } y adivinar en secreto, en **Más**.
night-mine-over = **La noche ha terminado.** El resultado está en { $channel }.
night-mine-earned = Esta partida: { $points } puntos.
night-mine-score = Llevas **{ $points }** en total: puesto **{ $place }** de { $players }.
night-watch = 👀 Mira una mesa:
night-show-hint = `/elf-night mostrar` vuelve a mostrar la noche.
night-rules =
    {""}**Cómo funciona una noche**
    - Reparto las mesas, te aviso en la tuya y las mezclo tras cada partida.
    - Una partida da de 0 a 100 puntos: la parte de tu mesa a la que superas. En Elf, el cuarteto va primero y el Comodín, último. En Elfo Rarito, cuentan las cartas de Diablillo.
    - Si se acaba su tiempo, la partida se puntúa tal como está.
    - Si faltas o te vas, sumas 0. Puedes unirte hasta que empiece la última.
    - Con { $crowd } o más, pasan { $finalists } a una final por los primeros puestos.
    -# Las reglas de los juegos:
night-leave-table = ¿Salir de la noche y también de tu mesa? Esta partida no te daría puntos.
night-skip-call = Cada mesa se puntúa tal como está. Si hay una ronda en curso, antes se termina.
night-skip = **¿Saltar adelante?**
night-skip-to-final = Ir a la final quita además las partidas que faltan.
night-skip-to-end = Saltar el resto quita además las partidas que faltan.
night-skip-cut = Las mesas están en su última ronda. Así se puntúan ya, tal como están.
night-skip-next = Se acaba el descanso y la noche sigue con lo que venga después.
night-end =
    { $result ->
        [0] ¿Terminar la noche? Aún no ha acabado ninguna partida, así que no ganará nadie.
       *[other] ¿Terminar la noche? La partida en curso se para y no da puntos. Gana quien vaya en cabeza.
    }
night-done-skipped = Saltamos adelante.
night-done-ended = La noche ha terminado.
night-done-removed = Esa persona queda fuera de la noche y no puede volver.

night-button-join = Unirse
night-button-leave = Salir
night-button-start = Empezar
night-button-mine = Mi noche
night-button-standings = Puestos
night-button-rules = Reglas
night-button-again = Otra noche
night-button-next = Próxima noche
night-button-pause = Pausar
night-button-resume = Seguir
night-button-ask-skip = Saltar…
night-button-ask-end = Terminar…
night-button-end = Terminar la noche
night-button-skip-call = Cortar partida
night-button-skip-cut = Terminar ya
night-button-skip-next = Seguir ya
night-button-skip-to-final = Ir a la final
night-button-skip-to-end = Saltar el resto

## Refusals

night-refused-none = Aquí no hay ninguna noche de juegos. `/elf-night empezar` abre una.
night-refused-channel-busy = Una noche de juegos está usando este canal. Puedes unirte o jugar en otro canal.
night-refused-over = Esa noche ha terminado. `/elf-night empezar` abre otra.
night-refused-begun = La noche ya ha empezado.
night-refused-not-begun = La noche no ha empezado. **Empezar** está en su inscripción.
night-refused-moved-on = La noche ya había avanzado, así que eso no cambió nada.
night-refused-full = La noche está completa, con { $most } personas. Puedes mirar cualquier mesa.
night-refused-too-few = Falta gente. Una noche necesita { $fewest } personas para empezar y 2 para seguir.
night-refused-too-late = La última partida ya ha empezado, así que es tarde para unirse. Aún puedes mirar.
night-refused-not-in = No estás jugando esta noche, así que no cambió nada.
night-refused-not-an-entrant = Esa persona no se ha apuntado, así que no cambió nada.
night-refused-removed = Te expulsaron de esta noche y no puedes volver.
night-refused-not-organiser = Eso solo puede hacerlo quien organiza o modera.
night-refused-not-yours-to-start = La empieza quien organiza o modera. También cualquiera de la lista, cuando pasen 10 minutos sin que se una nadie.
night-refused-place = Una noche crea hilos para sus mesas, así que necesita un canal de texto normal. Empiézala en uno.
night-refused-permissions = Para llevar una noche en este canal necesito { $permissions }. Pídeselo a quien administre el servidor, o prueba en otro canal.
night-refused-muted = No puedes enviar mensajes en este canal, así que no puedes abrir aquí una noche.
