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
command-elf-scores = La clasificación de Elf en este servidor o MD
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

## The table

elf-heading = **{ elf-title } · vuelta { $lap }**
elf-goal =
    Un cuarteto (cuatro iguales) abre la última vuelta. Pierde quien acabe con { $jokers ->
        [1] el Comodín
       *[other] uno de los { $jokers } Comodines
    }.
elf-removed =
    { $count ->
        [1] Falta una carta ({ $card })
        [2] Faltan dos { $cards }
       *[3] Faltan tres { $cards }
    }, así que no hay cuarteto de { $cards }.
elf-seat-awaited = 👉 **{ $name }**
elf-seat-other = { $name }
elf-has = tiene { $card }
elf-needs = busca { $card }
elf-offers-1 = { $giver } ofrece { $back } **«{ $first }»**
elf-offers-2 = 1.ª { $back } **«{ $first }»** · 2.ª { $back } **«{ $second }»**
elf-prompt-give-1 = **{ $giver }** le da a { $receiver }
elf-prompt-give-2 = { $receiver } le pide otra a **{ $giver }**
elf-prompt-give-3 = **{ $giver }** elige la tercera, que { $receiver } debe tomar
elf-prompt-choose-1 = **{ $receiver }**, ¿la tomas?
elf-prompt-choose-2 = **{ $receiver }**, toma una, o pide la tercera y quédatela
elf-prompt-skip = { $giver } quiere saltar hasta { $further }. **{ $awaited }**: ¿hay permiso?
elf-news-took-1-of-1 = { $receiver } le aceptó «{ $first }» a { $giver }.
elf-news-took-1-of-2 = { $receiver } tomó «{ $first }» y dejó «{ $second }».
elf-news-took-2-of-2 = { $receiver } dejó «{ $first }» y tomó «{ $second }».
elf-news-took-3-of-2 = { $receiver } dejó «{ $first }» y «{ $second }» por la tercera.
elf-news-skipped = { $giver } saltó hasta { $receiver }.
elf-news-not-skipped = A { $giver } no le permitieron saltar hasta { $receiver }.
elf-menu-guess = Adivina: ¿quién tiene un Comodín?
elf-button-offer = Ofrecer
elf-button-hand = Mi mano
elf-button-take = La tomo
elf-button-take-1 = La 1.ª
elf-button-take-2 = La 2.ª
elf-button-ask = Otra
elf-button-third = La tercera
elf-button-allow = Permitir
elf-button-refuse = Negar
elf-button-call = Cortar ya

## In private

elf-button-need = Busco…
elf-button-have = Tengo…
elf-button-skip = Saltar…
elf-button-truth = Verdad
elf-button-give = Dársela
elf-button-other = …
elf-button-nothing = Nada
elf-button-notebook = Libreta
elf-button-play-on = Retirar mi voto
elf-hand = **Tu mano** { $cards }
elf-dealt-joker = **¡Te tocó el Comodín!** { $card }
elf-got-joker = ## { $card } ¡El Comodín!
elf-you-start = Tienes cinco cartas, así que empiezas tú.
elf-you-got = { $giver } te dio { $card }, como dijo.
elf-you-got-a-lie = ¡{ $giver } dijo { $claim } y te dio { $card }!
elf-you-got-third = La tercera de { $giver } era { $card }.
elf-you-gave = Le diste { $card } a { $receiver }.
elf-you-offered = Ofreciste { $offers }.
elf-offered-as = { $card } como { $claim }
elf-pick-card =
    { $offered ->
        [0] **Toca una carta** para { $receiver }
        [1] **Toca otra** para { $receiver }
       *[2] **Toca la carta** que se lleva { $receiver }
    }.
elf-they-need = { $receiver } busca { $card }.
elf-others-need = El resto busca { $cards }
elf-pick-claim = **Di qué es.** Puedes mentir.
elf-pick-third = La tercera se da sin nombrarla.
elf-pick-need = **Dile a la mesa:** busco…
elf-pick-have = **Dile a la mesa:** tengo… (puedes mentir)
elf-advice-ready = ✨ **¡Cuarteto!** La partida acaba cuando el turno vuelva a ti.
elf-advice-joker = Pasa el Comodín con otro nombre.
elf-advice-talk = Junta un valor. Pídelo con «Busco…».
elf-advice-collect = Guarda tu valor y pasa el resto.
elf-calling = Votaste, en secreto, por cortar la partida. Acaba en cuanto lo haga la mayoría.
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
elf-refused-not-in-hand = Ahora no puedes ofrecer esa carta. **Mi mano** muestra cuáles sí.
elf-refused-not-in-deck = Ese valor no está en esta baraja. Elige uno de la lista.
elf-refused-cannot-skip = Puedes pedir un salto por turno, antes de tu primera oferta.
elf-refused-too-early-to-call = La partida solo se puede cortar a partir de la décima vuelta.

## A line of help in somebody's first real game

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
