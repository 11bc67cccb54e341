## The record that a finished round leaves in the channel

imp-record-crowned = 👑 **{ $name }** { $answer } { $votes ->
        [one] `1 voto`
       *[other] `{ $votes } votos`
    }
imp-record-crowned-aloud = 👑 **{ $name }** dio la respuesta más graciosa { $votes ->
        [one] `1 voto`
       *[other] `{ $votes } votos`
    }

## For any game that leaves records

table-goes-on = La partida sigue abajo.
take-down-record-not-edited = Queda retirado de la partida, pero no pude editar sus mensajes anteriores en este canal. Si aún se ve en alguno, borra ese mensaje, por favor.
