command-elf-admin = Ajustes y mazos de este servidor
command-elf-admin-settings = Opciones, canales, hilos, idioma y clasificación
command-elf-admin-packs = Añade, activa, exporta y borra las cartas de este servidor
command-elf-admin-upload = Crea un mazo con cualquier lista de preguntas
command-elf-admin-suggestions = Aprueba o rechaza las cartas que sugieren los jugadores

admin-refused = Para eso hace falta el permiso **Gestionar servidor**.
admin-heading = ### Ajustes del servidor
admin-section = {""}**{ $name }**
admin-footnote = Quien abre una mesa puede cambiar su ritmo y sus opciones. Las mesas abiertas conservan los suyos, y su idioma.
admin-tables-title = Mesas
admin-speech-title = Idioma y preguntas
admin-channels-all = En cualquier canal
admin-channels = Solo en { $channels }
admin-threads = { $on ->
        [0] Se juega en el propio canal
       *[other] Un hilo nuevo por partida
    }
admin-role-none = No se avisa a ningún rol al abrir una sala
admin-role = Al abrir una sala se avisa a { $role }
admin-language-auto = El idioma del servidor en Discord
admin-seasonal = { $on ->
        [0] Sin preguntas navideñas
       *[other] Con preguntas navideñas
    }
admin-warning-channels = ⚠️ Se borraron todos los canales permitidos, así que se puede jugar en cualquiera. Para elegir otros, toca **Cambiar** junto a **{ admin-tables-title }**.
admin-warning-threads = ⚠️ Aquí me falta **Crear hilos públicos**, así que se jugará en el canal.
admin-warning-role = ⚠️ Ese rol no recibirá avisos hasta que cualquiera pueda mencionarlo (Ajustes del servidor, Roles).
admin-field-channels = Canales permitidos
admin-about-channels = Déjalo vacío para permitir todos. Los hilos de un canal cuentan como ese canal.
admin-field-threads = Un hilo por partida
admin-about-threads = Mantiene el canal ordenado y permite varias partidas a la vez.
admin-field-role = Rol al que avisar al abrir una sala
admin-about-role = Como mucho una vez cada diez minutos. Déjalo vacío para no avisar.
admin-field-language = Idioma de la mesa y de las cartas
admin-about-language = Las pantallas privadas usan el idioma de cada jugador.
admin-field-seasonal = Preguntas navideñas
admin-about-seasonal = Sin ellas, las dos caras de la carta de Santa valen para todo el año.
admin-reports-title = Denuncias
admin-reports = Las denuncias van a { $channel }
admin-reports-none = Sin canal: se indica que avisen a alguien de moderación
admin-field-reports = Canal para las denuncias
admin-about-reports = Elige uno que solo lea la moderación. Déjalo vacío para no usar ninguno.
admin-warning-reports = ⚠️ No puedo escribir en el canal de denuncias. Dame ahí **Ver canal** y **Enviar mensajes**, o elige otro.
admin-warning-reports-deleted = ⚠️ Se borró el canal de denuncias, así que no puedo publicarlas. Elige otro.
admin-button-change = Cambiar
admin-button-settings = Ajustes
admin-button-packs = Mazos
admin-button-suggestions = Sugerencias: { $count }
admin-button-reset = Reiniciar la clasificación…
admin-button-sure = Sí, borrar
admin-reset = ¿Borrar todos los puntos, rachas y logros de este servidor, en los dos juegos? No se puede deshacer.
admin-was-reset = La clasificación está vacía. Las partidas en curso contarán cuando terminen.

refused-channel = En este servidor se juega en { $channels }.
lobby-thread-name = { $title } · { $host }
lobby-in-thread = Tu mesa está en { $thread }.
lobby-no-thread = No pude abrir un hilo, así que la mesa está aquí. Para eso necesito **Crear hilos públicos** y **Enviar mensajes en hilos**.
ping-lobby = { $people } ¡hay una mesa abierta de { $title }!
