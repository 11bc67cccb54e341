## Practice

command-elf-practice = Aprende a jugar a Elf en una partida corta y privada contra bots
elf-practice-heading = ### { elf-title } · práctica, vuelta { $lap }
elf-coach-need =
    La partida acaba cuando alguien junta un cuarteto: cuatro cartas iguales. Pierde quien tenga entonces el Comodín, ¡y ahora lo tienes tú!
    Cada cual dice qué está juntando, para que el resto pueda ayudar. **¿Qué vas a pedir?** Tienes dos Ases.
elf-coach-joker = Con cinco cartas, le ofreces una boca abajo a { $receiver }. Prueba con el Comodín, o juega limpio para ganarte su confianza. **Elige una carta.**
elf-coach-give = No tienes el Comodín, así que ayuda a acabar la partida: guarda lo que juntas y ofrécele a { $receiver } algo que alguien busque. **Elige una carta.**
elf-coach-second = { $receiver } pide otra. Tu primera carta sigue en la mesa, y puede tomar cualquiera de las dos. **Elige una segunda carta.**
elf-coach-third = { $receiver } rechazó las dos, así que se llevará a ciegas la que tú quieras. **Elige la tercera carta.**
elf-coach-claim =
    Pones { $card } boca abajo. { $rank ->
        [0] Eso no lo quiere nadie, así que ¡miente! ¿Qué busca { $receiver }?
       *[other] Puedes mentir, pero la verdad ayuda a la mesa.
    } **¿Qué dices que es?**
elf-coach-choose-1 = Podría ser el Comodín disfrazado. **Tómala, o pide otra.**
elf-coach-choose-2 = **Toma una de las dos.** O pide otra más, y recibe una tercera que no podrás rechazar.
elf-practice-time = Ya son vueltas suficientes para practicar. Si alguien hubiera juntado un cuarteto, perdería quien tiene el Comodín.
elf-practice-done = ¡Así se juega a Elf! `/elf empezar` abre una mesa de verdad, con tu gente, con bots o con ambos.
