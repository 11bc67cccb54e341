and = { $others } y { $last }

## Names

name-of-nobody = Sin nombre
name-of-namesake = { $name } ({ $number })
name-of-computer = { $name } (bot)
name-of-stand-in = { $name } (suplente)
name-of-absentee = { $name } (se fue)
name-of-several = varias personas
computer-name =
    { $number ->
        [1] Canela
        [2] Cascabel
        [3] Estrella
        [4] Carbón
        [5] Esfera
        [6] Escarcha
        [7] Turrón
        [8] Jengibre
        [9] Bufanda
        [10] Cacao
        [11] Mazapán
        [12] Trineo
        [13] Piñata
        [14] Muérdago
       *[other] Ayudante { $number }
    }

## Commands

command-table = La partida de este canal
command-table-show = Trae la mesa al final del canal
command-table-join = Recupera tu asiento, ocupa uno libre o únete a la próxima ronda
command-table-leave = Sal de la partida
command-table-pause = Detén el reloj
command-table-resume = Vuelve a poner el reloj en marcha
command-table-kick = Vota para expulsar a alguien
command-table-stop = Vota para parar la partida sin resultado

## Buttons

button-join = Unirse
button-leave = Salir
button-rules = Cómo jugar
button-rematch = Revancha
button-what-next = ¿Y ahora?
button-stop = Parar
button-keep = Seguir jugando
button-more = Más
button-move-on = Avanzar
button-more-time = Más tiempo
button-pause = Pausar
button-resume = Seguir
button-sit = Ya volví
button-ask-stop = Parar la partida…
button-ask-kick = Expulsar a…
button-agree = A favor
menu-take = Ocupar el asiento de…
button-table = Ir a la mesa
button-replay = Repasar
button-details = Detalles
button-fresh-panel = Actualizar
button-first = Inicio
button-last = Final
button-this-month = Este mes
button-all-time = Histórico
button-people = Sin bots
button-computers = Con bots
button-edit = Editar
button-back = Atrás
button-next = Avanzar

## The table

table-deadline = El tiempo se acaba { $when }.
table-over = La partida terminó. La mesa muestra cómo acabó.
table-standings = La clasificación está en `/{ $game } puntos`.
replay-gone = Esta partida ya no está guardada. Las partidas se borran { $days } días después de terminar, o antes si alguien que jugó pide borrar sus datos.
replay-step = Paso { $step } de { $steps }
guessers = 👀 **Desde el público:** { $guessers }
guesser = { $name } acertó { $right } de { $guesses }
stop-lobby = ¿Cerrar esta sala?
stop-game = ¿Parar la partida para todo el mundo? Hace falta la mayoría de la mesa, o alguien de moderación. Se revelan todos los secretos y nada puntúa.
stop-game-at-night = ¿Parar la partida para todo el mundo? Hace falta la mayoría de la mesa, o alguien de moderación. Cuenta para la noche tal como esté.
kick-title = Expulsar a alguien
kick-field = A quién
kick-about = Hace falta la mayoría de la mesa, o alguien de moderación. No podrá volver.
table-about = Anfitrión: { $host }. { $pace }.
table-time-limit = ⏱️ El tiempo de la partida acaba { $when }.
table-last-round = ⏱️ Se acabó el tiempo: última ronda.
table-clock-stopped = El reloj está detenido.
table-paused = ⏸️ **En pausa** · sigue { $when }
table-all-paused = ⏸️ **La noche de juegos está en pausa.**
table-barred = ⏸️ **En pausa**, porque no pude escribir en este canal. Cuando pueda, pulsa **Seguir**. La partida se descarta { $when }.
table-deserted = **No queda nadie en la mesa.** La partida termina { $when } si nadie vuelve.
poll-stop = 🗳️ **¿Parar la partida?** Votos: { $ayes } de { $needed }. Se cierra { $when }.
poll-remove = 🗳️ **¿Expulsar a { $name }?** Votos: { $ayes } de { $needed }. Se cierra { $when }.
notice-missed = Se acabó el tiempo para { $name }, así que la partida siguió.
notice-seat-empty =
    { $stand_in ->
        [0] Deja de jugar después de esta ronda.
       *[other] Un bot suplente cuida su asiento{ $fixed ->
            [0] {" "}hasta que alguien lo ocupe desde **Más**.
           *[other] .
        }
    }
notice-absent = { $name } dejó pasar dos jugadas. { notice-seat-empty }
notice-left = { $name } se fue. { notice-seat-empty }
notice-removed = Se expulsó a { $name }. { notice-seat-empty }
notice-back = { $name } está de vuelta.
notice-joined = { $name } se unió.
notice-stopped-by-vote = La mesa votó parar la partida.
notice-stopped-by-moderator = Alguien de moderación paró la partida.
done-left = Saliste de la mesa. Mientras siga abierta, puedes volver desde **Más**.
done-paused = El reloj está detenido. **Seguir**, en la mesa, lo pone en marcha.
done-resumed = El reloj está en marcha.
done-voted = Voto contado. La mesa nunca muestra quién votó.
done-guessed = Tu sospecha queda anotada, en secreto. Tienes una por vuelta o ronda, y al final sabrás cómo te fue.
done-moving-on =
    { $paused ->
        [0] La partida avanza { $when }. Hasta entonces, el resto aún tiene su tiempo.
       *[other] La partida está en pausa. Avanzará cuando se reanude.
    }
done-stopped = Se acabó.
done-kept = La partida sigue.
ping-begun = { $people } ¡Empieza { $title }!
ping-still-there = { $people } { $title } está a punto de empezar. Pulsa **Aquí estoy** en la mesa para conservar tu asiento.
ping-your-move = { $people } te toca en { $title }. El tiempo se acaba { $when }.

## A player's private panel

panel-no-seat = Ya no tienes asiento en esta mesa.
panel-away =
    { $stand_in ->
        [0] 💤 **Estás ausente**, y la partida sigue sin ti.
       *[other] 💤 **Un suplente juega en tu asiento** mientras no estás.
    }
panel-expired = Ya no puedo mantener este mensaje al día. Pulsa **Actualizar** para ver cómo vas.
panel-refusal = ⚠️ { $refusal }
panel-won = ### 🎉 ¡Has ganado!
panel-lost = ### Esta vez has perdido
panel-not-won = ### Esta vez no has ganado

## Direct messages

letter-secret = { $title } en **{ $server }**, { $channel }: aquí dentro está tu rol secreto de esta ronda.
letter-nudge = { $title } en **{ $server }**, { $channel }: la mesa te espera.
letter-turn-off = Para no recibir mensajes directos, usa `/elf-me avisos` en el servidor.
letter-some-server = tu servidor

## Scores

scores-heading = ### { $title } · puntos
scores-empty = Aquí todavía no se ha terminado ninguna partida. `/{ $game } empezar` abre una.
scores-none-match = Ninguna partida terminada coincide con esta selección. Los botones de abajo muestran las demás.
scores-page = Página { $page } de { $pages }. El número indica las victorias por encima del promedio de la mesa, por cada 100 partidas.
scores-period = El mes en curso, o el histórico
scores-scope =
    { $monthly ->
        [0] Histórico
       *[other] Este mes
    } · { $computers ->
        [0] partidas sin bots
       *[other] partidas con bots
    }

## Refusals

refused-no-table = Aquí no hay ninguna partida. Abre una con `/elf empezar` o `/imp empezar`.
refused-erased = Esta partida se borró porque alguien que jugó pidió borrar sus datos.
refused-channel-busy = Este canal ya tiene una mesa. Tráela aquí abajo con `/table mostrar`, o abre otra en un hilo.
refused-over = Esa mesa está cerrada. `/{ $game } empezar` abre otra.
refused-begun = La partida ya empezó. Puedes mirar, o buscar asiento en **Más**.
refused-moved-on = La partida ya había avanzado, así que eso no cambió nada. La mesa muestra lo que sigue.
refused-not-seated =
    { $status ->
        [lobby] No tienes asiento en esta mesa. Pulsa **Unirse** para ocupar uno.
        [fixed] No estás en esta partida. En **Más** puedes anotar una sospecha secreta.
       *[other] No estás en esta partida. En **Más** puedes anotar una sospecha secreta o buscar asiento.
    }
refused-already-seated = Ya tienes asiento. La partida la empieza el anfitrión: { $host }.
refused-not-host = Eso solo puede hacerlo el anfitrión: { $host }.
refused-full = Esta mesa está llena, con { $most } participantes. Puedes abrir otra en un hilo, o una noche para hasta 100 con `/elf-night empezar`.
refused-too-few = Hacen falta al menos { $fewest } participantes. Espera a que más gente pulse **Unirse**{ $computers ->
        [0] .
       *[other] , o pulsa **Añadir bots**.
    }
refused-no-computers = Los bots no pueden jugar con estas opciones. Quítalos, o cambia las opciones.
refused-rematch-gone = Esa revancha ya pasó. Abre otra mesa con el comando de empezar.
refused-not-begun = La partida no ha empezado, así que no hay reloj que detener.
refused-roll-call = La partida empieza en cuanto todo el mundo diga que está aquí.
refused-away = Figuras como ausente. Pulsa **Ya volví** para seguir jugando.
refused-banned = Te expulsaron de esta mesa y no puedes volver a ella.
refused-no-seat = Ahora no hay asientos libres. Puedes mirar y unirte a la revancha.
refused-players-fixed = Esta mesa es de una noche de juegos, así que no admite a nadie más.
refused-one-hand = Ya viste una mano en esta partida, así que solo puedes volver a ese asiento, cuando esté libre.
refused-no-guess = Ahora no se puede anotar esa sospecha. El público puede hacerlo en **Más** mientras haya un secreto por descubrir.
refused-vote-running = Ya hay una votación abierta para expulsar a alguien. Espera a que se cierre.
refused-vote-over = Esa votación ya se cerró, así que no cambió nada.
refused-too-many-tables = Este servidor ya tiene el máximo de mesas abiertas. Vuelve a intentarlo cuando termine alguna.
refused-too-fast = Vas tan rápido que no te sigo. Espera unos segundos, por favor.
refused-set-aside = Lo siento, los datos de esta partida están dañados y no puede continuar. El canal queda libre para otra.
refused-permissions = Para llevar una partida en este canal necesito { $permissions }. Pídeselo a quien administre el servidor, o prueba en otro canal.
permission-view-channel = **Ver canal**
permission-send-messages = **Enviar mensajes**
permission-send-messages-in-threads = **Enviar mensajes en hilos**
refused-not-your-move =
    { $waiting ->
        [0] Ahora no tienes nada que hacer. La mesa muestra lo que sigue.
       *[other] No te toca: la mesa espera a { $awaited }.
    }
refused-not-now = Eso no se puede hacer ahora. La mesa muestra lo que sigue.
refused-unchanged = Ya estaba así, y no cambió nada.
refused-unknown = Ese botón es de un mensaje antiguo y ya no funciona. `/table mostrar` trae la mesa.
refused-storage = No pude guardar eso, así que no cambió nada y la partida está a salvo. Vuelve a intentarlo en un momento.
refused-slow-form = Tardé demasiado en abrir el formulario. Pulsa el botón otra vez, por favor.
refused-error = Algo falló por mi parte. La partida está a salvo, y `/table mostrar` la trae de vuelta.
