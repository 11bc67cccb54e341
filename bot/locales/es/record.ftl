command-elf-me = Tu propio historial
command-elf-me-stats = Tus partidas, rachas y logros en este servidor

record-heading = ### Tu historial en este servidor
record-game = **{ $title }**
record-none = Aún no has terminado ninguna partida. Aprende con `/{ $game } practicar`.
record-line =
    { $computers ->
        [0] Sin bots
       *[other] Con bots
    }: ganaste { $won } de { $played } · racha de { $streak }, récord de { $best }
elf-record = -# Mentiras que te creyeron: { $bluffs } de { $lies }
imp-record = -# Diablillos atrapados: { $caught } · cartas conservadas como Diablillo: { $kept }
button-feats = Logros: { $earned } de { $possible }
feat-earned = 🏅 { $feat }
feats-ahead = Por conseguir:

## Elf

feat-four-of-a-kind = **Cuatro iguales**: acaba una partida con tu cuarteto
feat-matchmaker = **Cupido**: entrega la última carta del cuarteto ganador
feat-clean-hands = **Manos limpias**: gana sin haber tenido nunca un Comodín
feat-great-escape = **La gran fuga**: recibe un Comodín en el reparto, y gana
feat-hot-potato = **¡Que quema!**: recibe un Comodín y pásalo enseguida
feat-boomerang = **Bumerán**: haz que un Comodín vuelva a ti
feat-just-what-you-wanted = **Justo lo que querías**: pasa un Comodín como la carta que te pedían
feat-fair-warning = **Quien avisa…**: di que un Comodín es un Comodín, y que aun así lo tomen
feat-no-returns = **Sin devoluciones**: da un Comodín como tercera carta
feat-buzzer-beater = **Sobre la campana**: gana pasando un Comodín en el último turno
feat-sixth-sense = **Sexto sentido**: rechaza un Comodín
feat-pants-on-fire = **Nariz de Pinocho**: di cinco mentiras en una partida
feat-nice-list = **Un angelito**: gana anunciando cuatro cartas o más, sin mentir nunca
feat-shortcut = **Atajo**: consigue permiso para saltar

## Weird Little Elf

feat-he-sees-you = **Santa todo lo ve**: atrapa a un Diablillo siendo Santa
feat-tables-turned = **Giro de guion**: atrapa al Diablillo después de que te acusen por error
feat-got-away = **Crimen perfecto**: conserva una carta como Diablillo
feat-by-the-book = **Al pie de la letra**: conserva una carta con el visto bueno del árbitro
feat-silver-tongue = **Pico de oro**: conserva una carta con el árbitro en contra
feat-plain-sight = **A plena vista**: conserva una carta con dos dedos señalándote
feat-called-it = **Lo sabía**: señala al Diablillo siendo Elfo
feat-red-herring = **Pista falsa**: haz que te acusen por error dos veces en una partida
feat-double-catch = **Dos por uno**: atrapa a dos Diablillos en una ronda
feat-all-rounder = **Todoterreno**: gana una carta como Santa, como Elfo y como Diablillo en una partida
