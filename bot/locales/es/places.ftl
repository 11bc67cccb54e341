## DMs, and servers that do not have the bot

table-held-quiet = ⏸️ **En pausa** hasta que alguien pulse. Se descarta { $when }.
table-paused-elsewhere = ⏸️ **En pausa.** La partida se descarta { $when }.
tap-the-table = No puedo actualizar la mesa desde aquí. Pulsa cualquier botón de la propia mesa, y se pondrá al día.
left-behind = Aquí hay una mesa de **{ $title }** sin terminar. ¿Vuelves a ella, o la terminas sin puntuar y empiezas **{ $wanted }**?
button-back-to-it = Volver a ella
button-start-instead = Abrir otra
refused-still-in-use = Puede que sigan jugando, así que no la terminé. Se podrá cuando lleve diez minutos en pausa.
stop-game-in-group = ¿Parar esta partida para todo el mundo? Hace falta la mayoría. Se muestran todos los secretos, y no se puntúa.
stop-game-in-own-dm = ¿Parar esta partida? Se muestran todos los secretos, y no se puntúa.
lobby-closed-elsewhere = Esta sala está cerrada.
button-new-table = Nueva mesa
lobby-alone =
    { $missing ->
        [0] **Tú contra los bots.** Ya se puede empezar.
        [one] **Falta 1.** Aquí solo pueden unirse bots.
       *[other] **Faltan { $missing }.** Aquí solo pueden unirse bots.
    }
lobby-dms-if-possible = Tu rol secreto está en **Mi rol**, y llega por MD si se puede.
letter-secret-elsewhere = { $title }: aquí dentro está tu rol secreto de esta ronda.
letter-nudge-elsewhere = { $title }: la mesa te espera.
letter-turn-off-elsewhere = Para no recibir mensajes directos, pulsa **Más** en la mesa y luego **Mis datos**.
welcome-commands-elsewhere = `/ayuda` muestra esto. Las noches de juegos y las cartas propias requieren un servidor que me haya añadido.

## For players who do not have the commands

button-table-down = Bajar mesa
button-scores = Puntos
button-my-data = Mis datos
me-menu = {""}**Tu historial, tus ajustes y lo que guardo sobre ti**
me-button-stats = Mi historial
me-button-preferences = Avisos e idioma
me-button-export = Exportar
me-button-ask-forget = Olvidarme…
me-button-privacy = Política de privacidad

## What cannot work there

refused-forced-private = Discord te mostraría la mesa solo a ti, así que no la publiqué. En este canal necesitas **Usar aplicaciones externas** y **Enviar mensajes**. Pídeselos a quien administre el servidor, avisa a alguien que los tenga o juega en un MD de grupo.
refused-slow-here = El ritmo lento requiere un servidor que me haya añadido. Aquí solo puedo mantener la mesa al día unos minutos después de cada toque. Empieza de nuevo con otro ritmo.
refused-needs-people = Los bots no pueden jugar con esas opciones, y nadie más puede unirse en este MD. Empieza de nuevo sin ellas, o juega en un servidor o en un MD de grupo.
refused-channel-busy-elsewhere = Aquí ya hay una mesa. `/table mostrar` la trae abajo.
refused-full-elsewhere = Esta mesa está llena, con { $most } participantes. Puedes mirar, y unirte a la revancha.
suggest-no-packs = Solo un servidor que me haya añadido tiene cartas propias. Sugiere tu carta allí.
moderation-not-in-dms = En un MD no hay moderación, así que aquí no se puede denunciar ni retirar nada. Quienes juegan pueden votar con **Expulsar a…**, en **Más**.
report-without-the-bot = Este servidor no me ha añadido, así que no puedo avisar a su moderación. Avísale tú. Puede retirar un texto desde **Más**, o borrar el mensaje.
