## Commands

command-elf-night-next = Mira la próxima noche programada y pide un aviso
command-elf-admin-schedule = Programa una noche de juegos en este canal, una vez o cada semana
command-elf-admin-nights = Mira, cambia o cancela las noches de juegos programadas
command-name-next = próxima
command-name-schedule = programar
command-name-nights = noches
command-name-day = día
command-name-time = hora
command-name-zone = zona
command-name-repeat = repetir
schedule-about-day = Un día de la semana o una fecha, como viernes o 24 de diciembre
schedule-about-time = Cuándo empieza la primera partida, como 20:30 u 8pm
schedule-about-zone = Tu país o tu zona horaria, como España, Colombia o CDMX
schedule-about-repeat = Cada semana o solo una vez
schedule-choice-weekly = Cada semana
schedule-choice-once = Solo una vez
schedule-today = Hoy
schedule-tomorrow = Mañana
schedule-tonight = esta noche
schedule-noon = mediodía, al mediodía, a mediodía, medio día, 12 del mediodía
schedule-midnight = medianoche, a medianoche, media noche, 12 de la noche
schedule-zone-filler = hora horario zona horaria de del estándar verano

## A scheduled night

schedule-where = { $when }, en { $channel }
schedule-weekly = Cada { $day } a las { $time }, hora de { $city }
schedule-once = El { $day } a las { $time }, hora de { $city }
schedule-clocks-change = Ese día el cambio de hora se salta esa hora, así que empieza a las { $time }.
schedule-limit = Como mucho { $minutes } minutos por partida
schedule-sign-up = La inscripción se abre { $minutes } minutos antes.
schedule-will-remind =
    🔔 Te { $dm ->
        [0] mencionaré
       *[other] mandaré un mensaje directo
    } cuando se abra la inscripción, { $minutes } minutos antes{ $weekly ->
        [0] .
       *[other] , cada semana.
    }
schedule-on-now = Ahora hay una noche abierta en { $channels }.
schedule-none = No hay ninguna noche de juegos programada. `/elf-night empezar` abre una cuando quieras.
schedule-menu-all = Las { $count } noches programadas
schedule-button-remind = Avísame
schedule-button-unremind = No me avises
schedule-button-event = Evento

## For owners

schedule-none-for-owner = No hay ninguna noche de juegos programada. Usa `/elf-admin programar` en el canal donde la quieras.
schedule-for-owner = La inscripción se abre { $minutes } minutos antes. El aviso se pide con `/elf-night próxima`{ $count ->
        [0] .
        [one] , y lo ha pedido 1 persona.
       *[other] , y lo han pedido { $count } personas.
    }
schedule-added = ✅ Programada.
schedule-changed = ✅ Cambiada.
schedule-cancelled = ✅ Esa noche queda cancelada.
schedule-week-off = ✅ Esa semana no habrá noche. Esta es la siguiente.
schedule-no-event = Para que salga entre los eventos del servidor, mi rol necesita { $permissions }.
schedule-event-lost = Esta fecha no tiene evento de Discord: alguien lo borró, o Discord lo rechazó. La noche se abre igualmente.
schedule-cancel =
    { $weekly ->
        [0] ¿Cancelar la noche del { $when }?
       *[other] ¿Cancelar solo la noche del { $when }, o las de todas las semanas?
    }
schedule-button-ask-when = Hora…
schedule-button-ask-games = Juegos…
schedule-button-ask-cancel = Cancelar…
schedule-button-again = Corregir
schedule-button-skip = Solo esta
schedule-button-cancel =
    { $weekly ->
        [0] Cancelar la noche
       *[other] Todas
    }
schedule-when-title = ¿Cuándo es la próxima noche?
schedule-games-title = ¿A qué se juega?
schedule-field-day = Día
schedule-field-time = Hora
schedule-field-zone = Zona horaria
schedule-field-repeat = Frecuencia
schedule-field-game = Juego
schedule-field-games = Partidas antes de la final
schedule-field-pace = Ritmo
schedule-field-minutes = Tiempo máximo de cada partida
schedule-choice-automatic = Según el juego y las mesas
schedule-choice-minutes = { $count } minutos

## In the channel, by DM, and on the event

schedule-event-name = Noche de juegos
schedule-event-text = La inscripción se abre en { $channel }, { $minutes } minutos antes de empezar. Pulsa Me interesa y te avisaré entonces.
schedule-reminder-ping = 🔔 Ya está abierta la inscripción a la noche de juegos. ¡Pulsa **Unirse** para jugar!
schedule-reminder-dm = 🔔 Ya está abierta la inscripción a la noche de juegos: { $url }
    -# Pediste este aviso con `/elf-night próxima` o con **Me interesa** en el evento, y allí puedes quitarlo.
schedule-held-up = Aún no puedo abrir la inscripción a la noche de juegos programada. { $cause } Seguiré intentándolo hasta las { $until }.
schedule-trouble-busy = Otra noche está usando { $channel }.
schedule-trouble-permissions = Necesito { $permissions } en { $channel }.
schedule-trouble-not-allowed = { $channel } no está entre los canales permitidos en `/elf-admin ajustes`.
schedule-trouble-no-channel = Su canal se ha borrado.
schedule-skipped =
    La noche de juegos del { $when } no se celebró, porque { $trouble ->
        [busy] otra noche estaba usando su canal.
        [permissions] me faltaban permisos en su canal.
        [not-allowed] no se permitía jugar en su canal.
       *[offline] yo estaba sin conexión.
    }
schedule-no-channel = La noche de juegos del { $when } y las que la siguieran quedan canceladas, porque se borró su canal. `/elf-admin programar` crea otra.

## Refusals

schedule-refused-day = No entendí ese día. Escribe un día de la semana, o una fecha con el nombre del mes, como `viernes` o `24 de diciembre`.
schedule-refused-time = No entendí esa hora. Escríbela como `20:30`, `8pm` u `8:30pm`.
schedule-refused-half-of-day = ¿De la mañana o de la tarde? Escríbela como `20:30` o `08:30`, o añade `am` o `pm`.
schedule-refused-zone = No conozco esa zona horaria. Escribe tu país, como `España` o `México`. Una diferencia fija no seguiría el horario de verano.
schedule-refused-zone-in-time = Escribe solo la hora, como `20:30`. La zona horaria va en su propia opción.
schedule-refused-zones = Eso puede ser varias zonas horarias. Escribe el lugar que tenga tu hora, por ejemplo: { $cities }.
schedule-refused-too-soon = Esa hora ya pasó, o faltan menos de { $minutes } minutos. `/elf-night empezar` abre una noche ahora.
schedule-refused-too-far = Falta más de un año para eso. Elige un día más cercano.
schedule-refused-too-many = Un servidor puede tener { $most } noches programadas. Cancela antes una en `/elf-admin noches`.
schedule-refused-same-time = Ese canal ya tiene una noche a esa hora. Puedes cambiarla en `/elf-admin noches`.
schedule-refused-gone = Esa noche ya no está programada: se ha abierto o se canceló.
schedule-refused-moved-on = La próxima noche ya no es ese día, así que no cambió nada.
