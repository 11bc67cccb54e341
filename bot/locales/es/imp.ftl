imp-title = 😈 Elfo Rarito
imp-pitch = Responde a las preguntas absurdas de Santa y descubre al Diablillo, que cumple una regla secreta.
imp-rules =
    ### { imp-title } en un minuto
    {""}**Objetivo:** ganar tres cartas de Diablillo antes que nadie.

    En cada ronda alguien es **Santa**. El resto son Elfos, salvo un **Diablillo** secreto con una regla, como «responde con cinco palabras».

    Santa canta, cada cual señala a alguien y Santa hace una pregunta. El resto responde. ¡Sin repetir!

    Santa **acusa** a alguien y, si es el Diablillo, gana la carta. Si no, acusa ese Elfo. Tras dos fallos se la queda el Diablillo, salvo que los Elfos voten que no cumplió.

    Mientras, el resto **adivina** en secreto y corona la respuesta más graciosa.
    -# `/imp empezar` abre una mesa de 4 a 15, por texto o por voz. `/imp practicar` te guía.

## Commands

command-imp = Elfo Rarito: descubre al Diablillo, que cumple una regla secreta
command-imp-start = Abre una mesa de Elfo Rarito en este canal
command-imp-rules = Aprende a jugar a Elfo Rarito en un minuto
command-imp-scores = La clasificación de Elfo Rarito en este servidor o MD

## The table

imp-heading =
    { $round ->
        [0] **{ imp-title }**
       *[other] **Ronda { $round }**
    }
imp-two = 2 Diablillos
imp-question = **{ $question }**
imp-question-red = 🔴 Navidad: **{ $question }**
imp-question-blue = 🔵 Todo el año: **{ $question }**
imp-newcomers = Se suman en la próxima ronda: { $names }
imp-seat = **{ $name }**
imp-cards-held =
    { $count ->
        [1] `1 carta`
       *[other] `{ $count } cartas`
    }
imp-points-at = 👉 { $target }
imp-holder = { $name } { $count }
imp-standings = Cartas: { $holders }
imp-answered = **{ $name }** { $answer }
imp-quoted = «{ $text }»
imp-quoted-remark = 💬 «{ $text }»
imp-silent = *no dijo nada*
imp-spoken = *ya respondió*
imp-earlier = { $count } más en **Diario**
imp-remarked = **{ $name }**: «{ $remark }»
imp-pointed = **{ $name }** señala a { $target }
imp-gestured =
    {""}**{ $name }** { $gesture ->
       *[wave] saluda 👋
        [wink] guiña un ojo 😉
        [shrug] se encoge de hombros 🤷
        [yawn] bosteza 🥱
        [clap] aplaude 👏
        [giggle] suelta una risita 🤭
        [gasp] se asombra 😮
        [bow] hace una reverencia 🙇
        [whistle] silba 😗
        [jingle] toca el cascabel 🔔
    }
imp-gesture =
    { $gesture ->
       *[wave] 👋 Saludar
        [wink] 😉 Guiñar un ojo
        [shrug] 🤷 Encogerse de hombros
        [yawn] 🥱 Bostezar
        [clap] 👏 Aplaudir
        [giggle] 🤭 Soltar una risita
        [gasp] 😮 Asombrarse
        [bow] 🙇 Hacer una reverencia
        [whistle] 😗 Silbar
        [jingle] 🔔 Tocar el cascabel
    }
imp-prompt-opening =
    { $round ->
        [0] -# Se gana con tres cartas de Diablillo.
            {""}**{ $name }**, eres Santa. Canta para repartir los roles secretos
       *[other] **{ $name }**, te toca ser Santa
    }
imp-prompt-waiting = **Falta gente:** hacen falta cuatro. Cualquiera puede unirse desde **Más**
imp-prompt-pointing =
    -# *«¡Falta el Diablillo! ¡Ay, mi gorrito!»*
    {""}**Si no eres Santa**, señala a alguien
imp-prompt-choosing =
    -# *«¡Mira! ¡Ese Elfo está rarito!»*
    {""}**{ $name }**, elige la pregunta
imp-prompt-drafting = **Si no eres Santa**, responde
imp-prompt-all-in = **¡Ya están todas!** Se muestran
imp-progress = van { $done } de { $everyone }
imp-prompt-presenting = Ahora responde { $name }…
imp-prompt-redrafting = **{ $name }**, eso ya se dijo. Prueba otra cosa
imp-prompt-speaking = **{ $name }**, responde en voz alta. ¡Sin repetir!
imp-prompt-accusing =
    -# ¿No te toca? **Adivina** en secreto.
    {""}**{ $name }**, { $imps ->
        [1] ¿quién es el Diablillo?
       *[other] { $caught ->
            [0] ¿quién es uno de los dos Diablillos?
           *[other] ¿quién es el otro Diablillo?
        }
    }
imp-prompt-objecting = { $imp } se queda la carta si nadie objeta
imp-prompt-voting =
    -# Solo se ven los totales: un voto unánime no es secreto.
    {""}**Elfos**, ¿{ $imp } cumplió la regla?
imp-prompt-tied = **{ $name }**, desempata: ¿{ $imp } cumplió la regla?
imp-menu-guess = Adivina: ¿quién es el Diablillo?
imp-menu-accuse = { $name } acusa a…
imp-button-chant = Cantar
imp-button-point = Señalar
imp-button-ask = Preguntar
imp-button-answer = Responder
imp-button-answered = Ya está
imp-button-accuse = Acusar
imp-button-dispute = Objetar
imp-button-guess = Adivina
imp-button-act = Actuar
imp-button-role = Mi rol
imp-button-log = Diario
imp-button-red = La roja
imp-button-blue = La azul
imp-button-lock = Confirmar
imp-button-reword = Cambiar

## The reveal

imp-accused-rightly = { $accuser } acusó a { $accused }: ¡un Diablillo!
imp-accused-wrongly = { $accuser } acusó a { $accused }: era un Elfo.
imp-suspected =
    { $count ->
        [0] nadie sospechó de { $name }
        [one] { $first ->
            [1] 🔎 1 persona sospechó de { $name }
           *[other] 1 sospechó de { $name }
        }
       *[other] { $first ->
            [1] 🔎 { $count } personas sospecharon de { $name }
           *[other] { $count } sospecharon de { $name }
        }
    }
imp-crowned = 👑 Más risas: **{ $names }** { $answer } { $votes ->
        [one] `1 voto`
       *[other] `{ $votes } votos`
    }
imp-unmasked = **{ $name } era { $imps ->
        [1] el
       *[other] un
    } Diablillo:** { $rule }
imp-none-remarked = *no hizo comentarios*
imp-none-gestured = *no hizo gestos*
imp-none-pointed = *no señaló a nadie*
imp-verdict-obeyed = ✅ Árbitro: cumplió.
imp-verdict-broken = ❌ Árbitro: no cumplió.
imp-verdict-unsure = 🤔 Árbitro: tengo dudas.
imp-votes = ¿Cumplió? Votos: { $obeyed } que sí, { $broken } que no.
imp-no-votes = Nadie votó.
imp-fate-caught = ¡Atrapado! { $name } gana la carta.
imp-fate-kept = { $name } se queda la carta.
imp-fate-voted-away = Nadie se lleva la carta.
imp-winners =
    { $count ->
        [1] ### 🏆 ¡Gana { $winners }!
       *[other] ### 🏆 ¡{ $winners } comparten la victoria!
    }
imp-winners-called =
    { $count ->
        [1] ### ⏱️ ¡Gana { $winners } por tiempo!
       *[other] ### ⏱️ ¡Ganan { $winners } por tiempo!
    }
imp-no-leader = **Se acabó el tiempo sin que nadie de la mesa ganara una carta.**
imp-short-handed = **Quedó muy poca gente, así que no gana nadie.** Las cartas de Diablillo ya ganadas sí cuentan.
imp-rounds-hidden =
    { $count ->
        [one] Hay 1 ronda anterior
       *[other] Hay { $count } rondas anteriores
    } en el repaso.
imp-stopped = **La partida se paró**, así que no entra en la clasificación.

## In private

imp-round = Ronda { $round }
imp-you-imp = **Eres { $imps ->
        [1] el Diablillo
       *[other] uno de los dos Diablillos
    }.** { $rule }
imp-rule-answer = Cúmplela en tu respuesta, con disimulo.
imp-rule-round = Hazlo antes de la última acusación.
imp-rule-pointing = Solo cuenta si lo haces al señalar, antes de la pregunta.
imp-rule-checked = El árbitro la comprueba.
imp-rule-judged = Es una regla subjetiva: los Elfos pueden votar si la cumpliste.
imp-you-elf = **Eres un Elfo.**
imp-hint = Una idea, por si la quieres: { $hint }
imp-elf-aim = No tienes regla. Haz algo rarito: si Santa te acusa, podrás buscar tú { $imps ->
        [1] al Diablillo.
       *[other] a los dos Diablillos.
    }
imp-you-santa = **Eres Santa.**
imp-you-were-imp =
    { $imps ->
        [1] Eras el Diablillo.
       *[other] Eras uno de los dos Diablillos.
    }
imp-you-were-elf = Eras un Elfo.
imp-you-between = Tu rol llega cuando Santa cante.
imp-point-below = 👉 Señala a:
imp-your-point = Señalas a { $target }.
imp-your-draft = Tu respuesta: «{ $text }»
imp-your-answer = Ya cuenta: «{ $text }»
imp-muted = No puedes enviar mensajes en este canal, así que no puedo publicar tu respuesta. En esta ronda no dices nada, pero puedes señalar, hacer gestos, acusar y votar.
imp-your-repeat = Alguien lo dijo antes. Cambia tu respuesta.
imp-your-guess = { $over ->
        [0] 🔎 Sospechas de { $name }
       *[other] 🔎 Sospechaste de { $name }
    }
imp-your-guess-right = 🔎 ¡Acertaste con { $name }!
imp-your-guess-late = 🔎 Ya era tarde para adivinar
imp-your-laugh = 😂 Tu favorita: { $name }
imp-guess-title = Tu sospecha
imp-guess-about = Es secreta y solo da títulos: no gana cartas.
imp-guess-funniest = ¿Qué respuesta es la más graciosa?
imp-guess-noted = { $late ->
        [0] Anotado, en secreto. Cuenta cuando se revele esta ronda.
       *[other] Ya era tarde para nombrar a esa persona, pero tu voto a la más graciosa cuenta.
    }
imp-acts-left = Te quedan { $remarks ->
        [one] 1 comentario
       *[other] { $remarks } comentarios
    } y { $gestures ->
        [one] 1 gesto
       *[other] { $gestures } gestos
    }
imp-obeying-answer = ✅ Esto cumple tu regla.
imp-not-obeying-answer = ❌ Esto no cumple tu regla.
imp-obeying-pointing = ✅ Esto cumple tu regla.
imp-not-obeying-pointing = ❌ Esto no cumple tu regla. ¡Señala otra vez!
imp-obeying-round = ✅ Ya cumpliste tu regla.
imp-not-obeying-round = ⏳ No has cumplido tu regla.
imp-obeying-so-far = ⏳ Por ahora cumples tu regla, pero lo que haga el resto puede cambiarlo.
imp-not-obeying-unsure = 🤔 Quizá no cumple tu regla: juzgará la mesa.
imp-voted-obeyed = Votaste que { $imp } cumplió la regla.
imp-voted-broken = Votaste que { $imp } no cumplió la regla.
imp-order = La lista: { $order }
imp-point-title = ¡Mira! ¡Ese Elfo está rarito!
imp-point-field = Señalar a
imp-answer-title = Responde a Santa
imp-answer-field = Tu respuesta
imp-answer-about = Hasta { $longest } caracteres. Tendrás un momento para cambiarla.
imp-act-title = Di o haz algo
imp-remark-field = Un comentario
imp-remark-about = Hasta { $longest } caracteres. Te quedan en esta ronda: { $left }.
imp-gesture-field = Un gesto
imp-gesture-about = Te quedan en esta ronda: { $left }.
imp-accuse-title = Acusa
imp-accuse-field =
    { $imps ->
        [1] ¿Quién es el Diablillo?
       *[other] { $caught ->
            [0] ¿Quién es uno de los dos Diablillos?
           *[other] ¿Quién es el otro Diablillo?
        }
    }
imp-choice-silent = (no dijo nada)
imp-ballot-title = Vota
imp-ballot-field = ¿Cumplió la regla?
imp-ballot-about = La mesa ve los totales, sin nombres. Si hay unanimidad, se sabrá qué votó cada cual.
imp-tie-about = Tu voto decide, así que todo el mundo sabrá cuál fue.
imp-choice-obeyed = Cumplió
imp-choice-broken = No cumplió
imp-log-heading = **Lo que va de ronda**
imp-log-empty = Nadie ha dicho nada todavía.

## Refusals

imp-refused-too-few-for-two = Para dos Diablillos hacen falta al menos 8 participantes. Espera a más gente, o cámbialo en **Opciones**.
imp-refused-not-another-player = Señala a otra persona que juegue esta ronda.
imp-refused-not-a-suspect = Esa persona es Santa, o ya la acusaron. Elige a otra.
imp-refused-empty = Ahí no había nada que leer. Pulsa **Editar** para intentarlo de nuevo.
imp-refused-long-answer = Son { $length } caracteres, y una respuesta admite { $answer }. Pulsa **Editar** para acortarla:
imp-refused-long-remark = Son { $length } caracteres, y un comentario admite { $remark }. Pulsa **Editar** para acortarlo:
imp-refused-repeated = Alguien ya dio esa respuesta. Pulsa **Editar** para cambiarla:
imp-refused-no-draft = Primero escribe una respuesta: pulsa **Responder**.
imp-refused-no-remarks-left = No te quedan comentarios hasta la próxima ronda.
imp-refused-no-gestures-left = No te quedan gestos hasta la próxima ronda.
imp-refused-no-acts-left = No te quedan comentarios ni gestos hasta la próxima ronda.
imp-refused-late-answer = La partida ya había avanzado, así que esto no contó:
imp-refused-own-card = Esa carta es la tuya, así que te toca esperar.
imp-refused-elves-only = Solo votan los Elfos de esta ronda. Santa vota si hay empate.
imp-refused-too-late-to-guess = Ya es tarde para adivinar en esa ronda. Podrás hacerlo mientras piensa el próximo Santa.
imp-refused-not-anothers-answer = Elige a otra persona que haya respondido en esta ronda.

## Practice

command-imp-practice = Aprende a jugar a Elfo Rarito en tres rondas privadas contra bots
imp-coach-point-imp = **Práctica 1 de 3.** Santa repartió los roles secretos, y abajo está el tuyo. Pulsa un nombre para sembrar sospechas.
imp-coach-answer-imp = Santa ya preguntó. Pulsa **Responder** y cumple tu regla con disimulo.
imp-coach-lock = Nadie la ha visto aún, así que puedes cambiarla. Una partida real sigue sola a los pocos segundos.
imp-coach-over-imp = Santa tiene un intento. Si falla, el Elfo acusado tiene otro. Tras dos fallos, el Diablillo se queda la carta si cumplió.
imp-coach-point-elf = **Práctica 2 de 3.** Ahora eres un Elfo, y la regla secreta la tiene otra persona. Pulsa un nombre para señalar.
imp-coach-answer-elf = Pulsa **Responder** y di algo rarito: si Santa te acusa, podrás acusar tú.
imp-coach-accuse-elf = Santa te acusó, así que te toca. Elige al Diablillo para ganar la carta.
imp-coach-vote = El árbitro dice que no cumplió la regla, pero decide la mesa. Vota.
imp-coach-over-elf = Un Elfo gana una carta si lo acusan por error y luego descubre al Diablillo.
imp-coach-ask = **Práctica 3 de 3.** Ahora eres Santa. Ya cantaste, y ya señalaron. Elige una pregunta.
imp-coach-act = Cualquiera puede hacer comentarios y gestos, y algunas reglas los piden. Pulsa **Actuar** y comenta algo.
imp-coach-accuse-santa = Alguien cumple una regla secreta. Lo demás son simples rarezas. Elige a quién acusar.
imp-coach-over-santa = **¡Así se juega!** Santa cambia en cada ronda, y se gana con tres cartas.
imp-you-wrote = Escribiste:
imp-button-go-on = Seguir
imp-button-be-elf = Ahora, de Elfo
imp-button-be-santa = Ahora, de Santa

## A line of help in somebody's first real game

imp-help-opening = ¿Primera vez? Cada ronda trae roles nuevos.
imp-help-pointing = ¿Primera vez? Señalar es puro teatro: elige a cualquiera, salvo que una regla te diga a quién.
imp-help-choosing = ¿Primera vez? Santa elige una de dos preguntas, y el resto la responde.
imp-help-drafting = ¿Primera vez? Lo mejor es algo corto y absurdo. Nadie lo ve hasta que todo el mundo responda.
imp-help-answering = ¿Primera vez? Busca una respuesta que esté dicha de forma rara.
imp-help-accusing = ¿Primera vez? Quien acierta gana la carta. Tras dos fallos, se la queda el Diablillo no descubierto.
imp-help-disputing = ¿Primera vez? Un Diablillo solo se queda la carta si de verdad cumplió la regla.

## Statistics and achievements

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
