command-name-report = denunciar
command-name-takedown = retirar
command-table-report = Denuncia una respuesta o un comentario a la moderación del servidor
command-table-takedown = Para moderación: retira una respuesta o un comentario

## Choosing a text

button-ask-report = Denunciar…
button-ask-take-down = Retirar…
button-report = Denunciarlo
button-take-down = Retirarlo
button-earlier-game = Partida anterior
menu-text = Elige una respuesta o un comentario…
moderation-quoted = {""}**{ $name }**: «{ $text }»
moderation-no-texts = En esta partida no hay respuestas ni comentarios que elegir.
moderation-no-game = No encontré en este canal ninguna partida con respuestas o comentarios. Para cualquier otra cosa, avisa a alguien de moderación.
moderation-oldest = No hay ninguna partida anterior guardada en este canal.
refused-text-gone = Eso ya se retiró.

## Takedowns

moderation-mark = [retirado]
take-down-which = {""}**¿Qué hay que retirar?** Lo más reciente va primero.
take-down-sure = ¿Retirarlo de la mesa, del resumen de su ronda, del registro y del repaso? No se puede deshacer. El veredicto del árbitro no cambia.
take-down-done = Queda retirado.
take-down-not-edited = Queda retirado del repaso, pero no pude editar el último mensaje de la partida. Si aún se ve ahí, borra ese mensaje, por favor.
refused-not-moderator = Solo alguien de moderación (con **Gestionar mensajes**) puede retirarlo. Puedes denunciarlo con `/table denunciar`.

## Reports

report-which = {""}**¿Qué quieres denunciar?** Lo más reciente va primero.
report-sure = ¿Denunciarlo? La moderación verá tu nombre. La mesa, no.
report-whom = Avisa a alguien de moderación (con **Gestionar mensajes**) o a quien administre el servidor. La moderación puede retirarlo con `/table retirar`.
report-sent = Tu denuncia llegó a la moderación del servidor, en { $channel }.
report-already-sent = Eso ya se denunció a la moderación del servidor, en { $channel }.
report-too-many = Acabas de enviar varias denuncias, así que esta no se envió. Puedes volver a intentarlo en diez minutos. { report-whom }
report-failed = No pude escribir en el canal de denuncias del servidor, así que no se envió nada. { report-whom }
report-no-channel = Este servidor no tiene canal de denuncias, así que no se envió nada. { report-whom }
report-message =
    🚩 **{ $reporter }** (`{ $reporter_id }`) denuncia lo que **{ $writer }** (`{ $writer_id }`) escribió en una partida en { $channel }:
    ||«{ $text }»||
    -# Para retirarlo, usa `/table retirar` en ese canal.

## Players who may not write

refused-muted = No puedes enviar mensajes en este canal, así que no puedo publicar aquí tus palabras. Puedes seguir jugando con los demás botones.

## Leaving, and votes that cannot be held

button-leave-and-end = Salir y terminarla
refused-last-person = Eres la última persona en la mesa: si te vas, la partida termina del todo y puede contar como derrota. Para descansar, mejor ponla en pausa.
refused-remove-self = No puedes expulsarte. Para irte, usa `/table salir`.
refused-nobody-to-remove = No hay nadie más a quien expulsar.
refused-nobody-to-vote = Eres la última persona en la mesa, así que no puede haber votación. Alguien de moderación puede expulsar sin ella.
done-left-closed = Saliste, y la mesa queda cerrada.
