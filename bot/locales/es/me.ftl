command-elf-me = Tu propio historial
command-elf-me-stats = Tus partidas, rachas y logros de aquí

record-heading = ### Tu historial aquí
record-game = **{ $title }**
record-none = Aún no has terminado ninguna partida. Aprende con `/{ $game } practicar`.
record-none-start = Aún no has terminado ninguna partida. Empieza una con `/{ $game } { command-name-start }`.
record-line =
    { $computers ->
        [0] Sin bots
       *[other] Con bots
    }: ganaste { $won } de { $played } · racha de { $streak }, récord de { $best }
button-feats = Logros: { $earned } de { $possible }
feat-earned = 🏅 { $feat }
feats-ahead = Por conseguir:

command-elf-me-notify = Elige cómo te aviso de que te toca, y activa o desactiva los mensajes directos
command-elf-me-language = Elige el idioma de tus pantallas privadas
command-elf-me-export = Descarga todo lo que el bot guarda sobre ti
command-elf-me-forget = Borra todo lo que el bot guarda sobre ti
command-elf-me-privacy = Lee la política de privacidad

me-nudge = {""}**Cuando una mesa te espera**
me-menu-nudge-ping = Mencióname en el canal
me-menu-nudge-dm = Mándame un mensaje directo
me-menu-nudge-off = No me avises
me-dms = {""}**Mensajes directos**
    -# Si los desactivas, tu rol secreto está en **Mi rol**, en la mesa.
me-menu-dms-on = Activados
me-menu-dms-off = Desactivados: no me mandes ninguno
me-language = {""}**Tus pantallas privadas**
me-menu-language-auto = El idioma de mi Discord
me-everywhere = Lo que elijas se guarda al momento, para todos los servidores. Los mensajes directos solo llegan si los tienes abiertos.
me-exported = Todo lo que guardo sobre ti, de todos los servidores. Las partidas se guardan { $days } días tras terminar, y los puntos más tiempo.
me-forget = ¿Borrar tus puntos, logros, preferencias, sugerencias, avisos y partidas antiguas, en todos los servidores? No se puede deshacer.
    -# Sales de cualquier noche de juegos abierta, y pierdes tus títulos y el rol de quien gana.
    -# Esas partidas ya no se podrán repasar, y sus rondas se borran del canal en los servidores donde estoy. Los demás conservan sus puntos. Los otros mensajes que ya están en Discord se quedan allí.
me-forget-dms = También se borra tu elección de no recibir mensajes directos, así que volverán a activarse.
me-button-keep = Conservar
me-button-forget = Borrar todo
me-kept = No se borró nada.
me-forgotten = { $tables ->
        [0] Hecho. Ya no guardo nada sobre ti.
       *[other] Hecho, salvo las mesas en las que estás ahora ({ $tables }). Tu parte en cada una se borrará poco después de que termine, junto con tu resultado.
    }

# The same policy as docs/privacy.md, which also lists every column.
me-privacy = ### Política de privacidad
    Guardo lo necesario para las partidas y las clasificaciones. Se queda en la base de datos de quien me aloja, y no se envía a nadie más que a Discord. No puedo leer tu chat, y mi registro no contiene nombres, respuestas ni manos.

    {""}**Qué guardo, y cuánto tiempo**
    - Partidas: los identificadores de Discord y los nombres visibles de quienes juegan o adivinan, y sus idiomas, manos, roles, borradores, respuestas, comentarios y votos. Cada partida se borra { $game_days } días después de terminar.
    - Noches de juegos: tu identificador, nombre visible, idioma y puntos, hasta { $game_days } días después. Los avisos que pidas, hasta que los quites, y que tienes el rol de quien gana, hasta que cambie de manos.
    - Tus puntos, logros y noches ganadas, con tu nombre visible, hasta que el servidor reinicie su clasificación.
    - Tus ajustes de idioma, avisos y mensajes directos, y el identificador de nuestro canal de mensajes directos.
    - Las cartas que sugieras, con tu idioma y la decisión, hasta { $verdict_days } días después de esa decisión. Una carta aprobada pertenece al servidor y entonces deja de estar vinculada a ti.
    - Los ajustes, las cartas y los puntos de un servidor, hasta { $server_days } días después de que me quiten de él.
    - Los puntos de un MD, o de un servidor que no me ha añadido, hasta { $place_days } días después de su última partida.

    {""}**Tus opciones**
    - `/elf-me avisos` desactiva los mensajes directos. Si no, te mando por ahí tus roles secretos y algunos avisos, en las partidas a las que te unas.
    - `/elf-me exportar` te da un archivo con todo lo que guardo sobre ti, de todos los servidores.
    - `/elf-me olvidar` lo borra. Cada partida que jugaste se borra entera, porque las respuestas de otras personas pueden nombrarte. Una partida en curso se borra poco después de terminar. Los demás conservan sus puntos. Sales al momento de cualquier noche abierta y de su clasificación.

    Las rondas de una partida borrada se borran de su canal, si está en un servidor donde estoy. Nada de esto borra otros mensajes de Discord, ni las copias de seguridad de quien me aloja.
me-privacy-host = La política de quien me aloja: { $url }
