command-elf-me = Tu propio historial
command-elf-me-stats = Tus partidas, rachas y logros en este servidor

record-heading = ### Tu historial en este servidor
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

command-elf-me-notify = Elige cómo te aviso de que te toca
command-elf-me-language = Elige el idioma de tus pantallas privadas
command-elf-me-export = Descarga todo lo que el bot guarda sobre ti
command-elf-me-forget = Borra todo lo que el bot guarda sobre ti

me-nudge = {""}**Cuando una mesa te espera**
me-menu-nudge-ping = Mencióname en el canal
me-menu-nudge-dm = Mándame un mensaje directo
me-menu-nudge-off = No me avises
me-language = {""}**Tus pantallas privadas**
me-menu-language-auto = El idioma de mi Discord
me-everywhere = Lo que elijas se guarda al momento, para todos los servidores. Los mensajes directos solo llegan si los tienes abiertos.
me-exported = Todo lo que guardo sobre ti, de todos los servidores. Las partidas se guardan { $days } días tras terminar, y los puntos más tiempo.
me-forget = ¿Borrar tus puntos, logros, preferencias, sugerencias y partidas antiguas, en todos los servidores? No se puede deshacer.
    -# Esas partidas ya no se podrán repasar. Los demás conservan sus puntos. Los mensajes que ya están en Discord se quedan allí.
me-button-keep = Conservar
me-button-forget = Borrar todo
me-kept = No se borró nada.
me-forgotten = { $tables ->
        [0] Hecho. Ya no guardo nada sobre ti.
       *[other] Hecho, salvo las mesas en las que estás ahora ({ $tables }). Cada una se borrará poco después de terminar, junto con tu resultado.
    }
