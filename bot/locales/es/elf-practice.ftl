## Practice. The learner gives to $left, and is given to by $right.

command-elf-practice = Aprende a jugar a Elf en una partida corta y privada contra bots
elf-practice-step = 🎓 Práctica · paso { $step } de { $steps }
elf-practice-over = 🎓 Práctica · ¡así se juega a Elf!
elf-coach-need = Tienes dos Ases, así que junta Ases. Pide ayuda a la mesa: toca **{ elf-button-need }** y luego el As.
elf-coach-take = Las cartas se ofrecen boca abajo, diciendo qué son. Un 2 no te sirve: prueba con **{ elf-button-ask }**.
elf-coach-take-either = No hay As, pero { $left } busca un 4. **Toma una**, o pide la tercera y recíbela a ciegas.
elf-coach-refused = Hasta que acaba la partida, nadie se entera de qué era una carta rechazada.
elf-coach-give = Tienes cinco cartas, así que das tú. Guarda los Ases: **toca otra carta** y luego **{ elf-button-truth }**.
elf-coach-give-second = { $left } teme al Comodín y pide otra. Tu primera oferta sigue en pie. **Ofrece una segunda.**
elf-coach-give-third = ¡Rechazó las dos! Ahora { $left } se lleva la que elijas. **Toca una carta** y luego **{ elf-button-give }**.
elf-coach-offered-a-lie = El turno dio la vuelta, y llega un As: justo lo que juntas. ¿Será verdad? **Tú decides.**
elf-coach-offered-both = ¿Dos Ases? Uno puede ser el Comodín. **Toma uno** o pide la tercera.
elf-coach-fooled = ¡Era mentira! Ahora miente tú: **toca el Comodín** y **di que es un 4**, lo que busca { $left }.
elf-coach-dodged = ¡Te salvaste! El primer «As» era mentira: era el Comodín. Ahora **ofrécele una carta a { $left }**.
elf-coach-last-second = { $left } espera un 4 y pide otra. **Ofrece una segunda.** Podrá tomar cualquiera.
elf-coach-last-third = { $left } no quiere ninguna. **Elige la tercera**, que no se puede rechazar.
elf-coach-why = { $opposite } iba a recibir con un cuarteto: se acabó.
elf-coach-kept-it = **Pierdes:** { $left } se llevó { $gave }, y te quedaste el Comodín. { elf-coach-why } ¡Repite, y hazlo pasar por un 4!
elf-coach-passed-it = **¡Ganas!** Le pasaste el Comodín a { $left } justo a tiempo. { elf-coach-why }
elf-coach-never-had-it = **¡Ganas!** { $left } se llevó { $gave }, y { $right } no soltó el Comodín. { elf-coach-why }
