elf-title = 🃏 Elf
elf-pitch = Pasa cartas, miente sobre ellas y no te quedes con el Comodín.
elf-rules =
    ### { elf-title } en un minuto
    {""}**Objetivo:** acabar sin Comodín. Quien lo tenga pierde; el resto gana.

    {""}**Dar.** Con cinco cartas, ofrece una boca abajo a quien te sigue y di cuál es. Puedes mentir.
    {""}**Recibir.** Tómala, o pide otra y elige entre las dos. Si pides más, te toca una tercera a ciegas, quieras o no. Ya tienes cinco: ahora das tú.

    {""}**El final.** Si al dar te quedan cuatro iguales, la partida acaba cuando el turno vuelva a ti.

    {""}**¿Sin Comodín?** Di qué buscas y ayuda al resto.
    {""}**¿Lo tienes?** Finge ayudar y pásalo con disimulo.
    -# `/elf empezar` abre una mesa de 4 a 13. `/elf practicar` te guía en una partida.
elf-standing =
    `{ $rank }` **{ $name }** { $rating }
    -# ganó { $won } de { $played } · perdió { $lost } · mentiras: { $lies }

## Commands

command-elf = Elf: pasa cartas, miente sobre ellas y no te quedes con el Comodín
command-elf-start = Abre una mesa de Elf en este canal
command-elf-rules = Aprende a jugar a Elf en un minuto
command-elf-scores = La clasificación de Elf en este servidor
elf-choice-third-usual = una de las tres aún no ofrecidas
elf-choice-third-any = cualquiera de las cinco

## Cards. Rank 0 is the Joker. Jota and Reina are feminine, and other messages get a card as
## finished text, so nothing in them may agree with it.

elf-card =
    { $rank ->
        [0] Comodín
        [1] As
        [11] Jota
        [12] Reina
        [13] Rey
       *[other] { $rank }
    }
elf-a-card =
    { $rank ->
        [11] una { elf-card }
        [12] una { elf-card }
       *[other] un { elf-card }
    }
elf-cards =
    { $rank ->
        [0] Comodines
        [1] Ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] Jotas
        [12] Reinas
       *[13] Reyes
    }

## Options

elf-option-jokers =
    { $jokers ->
        [0] Comodines: uno, o dos a partir de 7 participantes
       *[other] Comodines: { $jokers } (mínimo 7 participantes)
    }
elf-option-third-usual = Tercera carta: { elf-choice-third-usual }
elf-option-third-any = Tercera carta: { elf-choice-third-any }
elf-option-skipping-on = Saltos: sí
elf-option-skipping-off = Saltos: no
elf-option-skipping-suggested = Saltos: no. Ahora que conoces el juego, pruébalos en **Opciones**.
elf-field-jokers = Comodines
elf-about-jokers = Con más Comodines pierde más gente. Para tres o cuatro hacen falta 7 participantes.
elf-field-third = Tercera carta libre
elf-about-third = La tercera carta, la obligada, puede ser una de las ya rechazadas.
elf-field-skipping = Saltos
elf-about-skipping = Da la carta a alguien más lejos, si quienes están en medio lo permiten.

## The table

elf-heading = ### { elf-title } · vuelta { $lap }
elf-goal =
    Un cuarteto (cuatro iguales) acaba la partida. Pierde quien tenga entonces { $jokers ->
        [1] el Comodín
       *[other] uno de los { $jokers } Comodines
    }.
elf-removed =
    { $count ->
        [1] Falta una carta ({ $card })
        [2] Faltan dos { $cards }
       *[3] Faltan tres { $cards }
    }, así que no hay cuarteto de { $cards }.
elf-may-call = ¿Esto no avanza? La mayoría ya puede cortar la partida, en secreto, desde **Mi mano**.
elf-seat-awaited = `{ $number }` **{ $name }** 👈
elf-seat-other = `{ $number }` { $name }
elf-has = «tengo { $card }»
elf-needs = «busco { $card }»
elf-offer =
    { $place ->
        [1] 1.ª
       *[2] 2.ª
    } carta: { $giver } dice **«es { $card }»**
elf-prompt-give-1 = **{ $giver }**, pulsa **Ofrecer** para pasarle una carta a { $receiver }.
elf-prompt-give-2 = { $receiver } pide otra. **{ $giver }**, pulsa **Ofrecer** de nuevo.
elf-prompt-give-3 = { $receiver } rechazó las dos. **{ $giver }**, pulsa **Ofrecer** y elige la que tendrá que llevarse.
elf-prompt-choose-1 = **{ $receiver }**, tómala o pide otra.
elf-prompt-choose-2 = **{ $receiver }**, toma una de las dos, o pide una tercera que no podrás rechazar.
elf-prompt-skip = { $giver } quiere saltar y darle a { $further }. **{ $awaited }**: ¿hay permiso?
elf-news-took-1-of-1 = { $receiver } le aceptó «{ $first }» a { $giver }.
elf-news-took-1-of-2 = { $receiver } le aceptó «{ $first }» a { $giver } y dejó «{ $second }».
elf-news-took-2-of-2 = { $receiver } dejó «{ $first }» y le aceptó «{ $second }» a { $giver }.
elf-news-took-3-of-2 = { $receiver } rechazó «{ $first }» y «{ $second }», y se llevó la tercera carta de { $giver }.
elf-news-skipped = { $giver } saltó hasta { $receiver }.
elf-news-not-skipped = A { $giver } no le permitieron saltar hasta { $receiver }.
elf-menu-guess = Adivina: ¿quién tiene un Comodín?
elf-menu-need = Di «Busco…»
elf-menu-have = Di «Tengo…» (puedes mentir)
elf-say-need = Busco { $card }
elf-say-have = Tengo { $card }
elf-say-nothing = Retiro lo dicho
elf-button-offer = Ofrecer
elf-button-hand = Mi mano
elf-button-take-1 = Tomar 1.ª
elf-button-take-2 = Tomar 2.ª
elf-button-ask = Otra
elf-button-skip = Saltar
elf-button-allow = Permitir
elf-button-refuse = Negar
elf-button-notebook = Libreta
elf-button-call = Votar por cortar
elf-button-play-on = Retirar mi voto

## In private

elf-hand = **Tu mano:** { $cards }
elf-you-start = Te tocaron cinco cartas, así que empiezas dando tú.
elf-you-got = { $giver } te dio **{ $card }**, como prometió.
elf-you-got-a-lie = ¡Recibiste **{ $card }**! { $giver } dijo que era { $claim }.
elf-you-got-third = La tercera carta de { $giver } era **{ $card }**.
elf-you-gave = Le diste { $card } a { $receiver }.
elf-advice-ready = ¡Cuarteto! La partida acaba cuando el turno vuelva a ti. Nadie más lo sabe.
elf-advice-joker = Deshazte del Comodín: ofrécelo con otro nombre.
elf-advice-talk = Elige qué valor juntar y díselo a la mesa con «Busco…».
elf-advice-collect = Guarda el valor que estás juntando y pasa lo que busca el resto.
elf-calling = Votaste por cortar la partida. Acaba en cuanto lo haga la mayoría.
elf-form-title-1 = Ofrece una carta
elf-form-title-2 = Ofrece una segunda carta
elf-form-title-3 = Da una tercera carta, sin nombrarla
elf-form-to = Le das a **{ $receiver }**.
elf-form-down = Te rechazaron { $card } que anunciaste como { $claim }.
elf-form-needs = **Se busca:** { $needs }
elf-form-need = { $name }: { $card }
elf-form-wanted = { $name } busca esta carta
elf-form-card = Tu carta
elf-form-then = Abajo puedes decir que es otra.
elf-form-say = Lo que dices que es
elf-form-lie = Solo se entera quien la tome.
elf-form-truth = La verdad
elf-form-claim = «Es { $card }»
elf-skip-title = Saltar
elf-skip-field = Dar a
elf-skip-about = Necesitas el permiso de quienes están en medio. Puedes pedirlo una vez por turno.

## The end

elf-heading-over = ### { elf-title } · fin de la partida
elf-losers =
    { $count ->
        [1] **Pierde { $losers }**, con un Comodín en la mano.
       *[other] **Pierden { $losers }**, con un Comodín en la mano.
    } { $ending ->
        [deserted] No gana nadie.
       *[other] El resto gana.
    }
elf-ended-set = { $name } juntó un cuarteto de { $cards }, y le volvió a llegar el turno.
elf-ended-called = La mayoría votó por cortar la partida.
elf-ended-deserted = Todo el mundo dejó la mesa, así que la partida acabó tal como estaba.
elf-ended-stopped = La partida se paró, así que nada puntúa.
elf-no-last-turn = ¿Por qué { $giver } no tuvo un último turno? La siguiente carta era para { $finisher }, que ya tenía su cuarteto. Eso acaba la partida antes de ofrecer nada.
elf-shown-loser = { $cards } **{ $name }** · pierde
elf-shown-set = { $cards } **{ $name }** · el cuarteto
elf-shown-other = { $cards } { $name }

elf-stand-in = Suplente (asiento { $seat })
elf-honesty-earlier = verdades de { $name }, antes: { $true } de { $claims }
elf-honesty =
    Asiento { $seat } · { $claims ->
        [0] no anunció ninguna carta
       *[other] verdades: { $true } de { $claims }
    }
elf-journey =
    {""}**A { $name } le tocó un Comodín en el reparto**{ $hops ->
        [0] , y de ahí no se movió.
       *[other] .
    }
elf-hops-hidden =
    { $count ->
        [one] 1 pase anterior
       *[other] { $count } pases anteriores
    }, en el repaso…
elf-hop = { $giver } → { $receiver }: «es { $claim }»
elf-hop-third = { $giver } → { $receiver }: la tercera carta, obligada
elf-picture-alt = El círculo de asientos, con una flecha por cada vez que un Comodín cambió de manos. { $routes }
elf-picture-route = La ruta de un Comodín: { $route }.
# These three are drawn in a font that has only ASCII.
elf-picture-lie = con mentira
elf-picture-other = sin mentira
elf-picture-joker = C
elf-award-liar = 🤥 **Nariz más larga:** { $name } ({ $count })
elf-award-dodger = 🛡️ **Más Comodines esquivados:** { $name } ({ $count })
elf-award-helper = 🎁 **Más deseos cumplidos:** { $name } ({ $count })
elf-award-gullible = 🎣 **Más anzuelos mordidos:** { $name } ({ $count })

## Looking back

elf-replay-deal = **El reparto**
elf-replay-turn = **{ $giver } le da a { $receiver }**
elf-replay-teller = { $name }: { $offer }
elf-replay-taken =
    { $taken ->
        [0] Carta rechazada.
       *[other] **Carta aceptada.**
    }
elf-replay-true = «Es { $claim }», y lo era. { elf-replay-taken }
elf-replay-lie = «Es { $claim }», ¡pero era { $card }! { elf-replay-taken }
elf-replay-third = La tercera era { $card }. { elf-replay-taken }
elf-notebook-heading = **Tu libreta**, de lo más antiguo a lo más reciente
elf-notebook-cut = Las primeras páginas están arrancadas.
elf-notebook-empty = Todavía no has dado ni recibido ninguna carta.
elf-note-got =
    { $name } te dio { $card }{ $lie ->
        [0] .
       *[other] , y **mintió**: «es { $claim }».
    }
elf-note-gave =
    Le diste { $card } a { $name }{ $lie ->
        [0] .
       *[other] , diciendo que era { $claim }.
    }

## What the first six computers say over an offer, whatever the card

elf-patter = { $name }: *{ $line }*
elf-patter-1 =
    { $line ->
        [0] La elegí pensando en ti, tesoro.
        [1] ¿Mentir yo? ¿En Navidad?
        [2] Anda, que te va a hacer bien.
       *[3] La envolví con estas manitas.
    }
elf-patter-2 =
    { $line ->
        [0] ¡Tómala, tómala, tómala!
        [1] ¡Uy, esta es mi parte favorita!
        [2] ¡La mejor carta del mundo! ¡Creo!
       *[3] ¡Rápido, antes de que me arrepienta!
    }
elf-patter-3 =
    { $line ->
        [0] Me duele separarme de ella, cariño.
        [1] ¡Contempla esta maravilla!
        [2] Para ti, solo lo más fino.
       *[3] Procura estar a su altura.
    }
elf-patter-4 =
    { $line ->
        [0] Es una carta. La tomas o la dejas.
        [1] No tengo toda la noche.
        [2] Bah.
       *[3] En mis tiempos se tomaba la primera y punto.
    }
elf-patter-5 =
    { $line ->
        [0] Estadísticamente, te conviene confiar en mí.
        [1] Ya hice los cálculos.
        [2] Esta oferta está dentro del margen de error.
       *[3] No saques conclusiones de esta pausa.
    }
elf-patter-6 =
    { $line ->
        [0] …
        [1] Manos frías, carta caliente.
        [2] Elige bien. O rápido.
       *[3] Yo sé algo que tú no sabes.
    }

## Refusals

elf-refused-too-few-for-jokers = Para tres o cuatro Comodines hacen falta al menos 7 participantes. Suma a más gente, o cambia los Comodines en **Opciones**.
elf-refused-not-in-hand = Ahora no puedes ofrecer esa carta. Pulsa **Ofrecer** para ver cuáles sí.
elf-refused-not-in-deck = Ese valor no está en esta baraja. Elige uno de la lista.
elf-refused-cannot-skip = Puedes pedir un salto por turno, antes de tu primera oferta. Pulsa **Ofrecer** para seguir.
elf-refused-too-early-to-call = La partida solo se puede cortar a partir de la décima vuelta.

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

## A line of help in somebody's first real game

elf-help-offer = ¿Primera vez? Elige una carta que alguien busque. Si das el Comodín, di que es otra cosa.
elf-help-skip = ¿Primera vez? Un salto lleva una carta directo a quien la busca, o un Comodín bien lejos.

## Statistics and achievements

elf-record = -# Mentiras que te creyeron: { $bluffs } de { $lies }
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
