command-elf-practice = Aprende a jugar a Elf en una partida corta y privada contra bots
command-imp-practice = Aprende a jugar a Elfo Rarito en dos rondas privadas contra bots

## Elf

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

## Weird Little Elf

imp-practice-heading = ### { imp-title } · práctica
imp-coach-point =
    { $santa } es Santa, y canta: *«¡Falta el Diablillo! ¡Ay, mi gorrito!»*
    El resto señala a alguien, para sembrar sospechas. **¿Quién hace cosas raras?**
imp-coach-answer = Santa ya preguntó. Todo el mundo responde, y no puede haber dos respuestas iguales. **Cumple tu regla sin llamar la atención.**
imp-coach-receipt = El árbitro revisa tu borrador en privado. **Edítalo o confírmalo:**
imp-coach-reckoning = Santa tiene un intento para descubrir al Diablillo. Si falla, el Elfo acusado tiene otro. Quien acierte gana la carta; si nadie acierta, se la queda el Diablillo, siempre que haya cumplido la regla.
imp-coach-ask = Ahora eres Santa, y alguien de la mesa tiene una regla secreta. **Elige una pregunta.**
imp-coach-accuse = Alguien aquí cumple una regla secreta. Lo del resto son simples rarezas. **¿A quién acusas?**
imp-button-be-santa = Ahora, de Santa
imp-practice-done = ¡Así se juega! Santa cambia en cada ronda, y se gana con tres cartas. `/imp empezar` abre una mesa de verdad.

## A line of help in somebody's first real game

elf-help-offer = ¿Primera vez? Elige una carta que alguien busque. Si das el Comodín, di que es otra cosa.
elf-help-skip = ¿Primera vez? Un salto lleva una carta directo a quien la busca, o un Comodín bien lejos.
imp-help-opening = ¿Primera vez? En cada ronda se reparten roles nuevos. Se gana con tres cartas de Diablillo.
imp-help-pointing = ¿Primera vez? Señalar es puro teatro: elige a cualquiera, salvo que una regla te diga a quién.
imp-help-choosing = ¿Primera vez? Santa elige una de dos preguntas, y el resto la responde.
imp-help-drafting = ¿Primera vez? Lo mejor es algo corto y absurdo. Nadie lo ve hasta que todo el mundo confirme.
imp-help-answering = ¿Primera vez? Busca una respuesta que esté dicha de forma rara.
imp-help-accusing = ¿Primera vez? Quien acierta gana la carta. Tras dos fallos, se la queda el Diablillo.
imp-help-disputing = ¿Primera vez? El Diablillo solo se queda la carta si de verdad cumplió la regla.
