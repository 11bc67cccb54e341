## A check, as a sentence. $listed holds $size letters, phrases or gestures.

card-check =
    El árbitro comprueba: { $subject ->
       *[answer] la respuesta debe
        [round] algún comentario del Diablillo debe
        [imp] el Diablillo debe
    } { $must }.
card-whole-phrase = la frase entera { $phrase }
card-more = una de otras { $count }
card-whom =
    { $who ->
       *[anyone] a cualquier otra persona
        [self] al propio Diablillo
        [santa] a Santa
        [neighbour] a quien va justo antes o después del Diablillo en la lista
        [left] a quien va justo después del Diablillo en la lista
        [right] a quien va justo antes del Diablillo en la lista
        [santas-neighbour] a quien va justo antes o después de Santa en la lista
        [stranger] a alguien que no va junto al Diablillo en la lista
    }
card-times =
    { $count ->
        [1] {""}
       *[other] {" "}al menos { $count } veces
    }
card-words =
    { $count ->
        [1] 1 palabra
       *[other] { $count } palabras
    }
card-must-avoid-letter =
    evitar { $size ->
        [1] la letra { $listed }
       *[other] estas { $size } letras: { $listed }
    }
card-must-use-letter = tener la letra { $listed }{ card-times }
card-must-first-letter =
    empezar por { $size ->
        [1] la letra { $listed }
       *[other] una de estas { $size } letras: { $listed }
    }
card-must-last-letter =
    terminar en { $size ->
        [1] la letra { $listed }
       *[other] una de estas { $size } letras: { $listed }
    }
card-must-word-count = tener exactamente { card-words }
card-must-long-word = tener una palabra de al menos { $count } letras
card-must-short-words =
    evitar las palabras de más de { $count ->
        [1] 1 letra
       *[other] { $count } letras
    }
card-must-alliteration =
    tener al menos { $count } palabras seguidas que empiecen por { $size ->
        [0] la misma letra
       *[other] { $listed }
    }
card-must-double-letter =
    tener al menos { card-words } con { $size ->
        [0] una letra
       *[other] la { $listed }
    } doble
card-must-hide = esconder { $listed } dentro de una palabra más larga
card-must-word-ending = tener al menos { card-words } con la terminación { $listed }
card-must-repeat-word = usar una misma palabra al menos { $count } veces
card-must-smuggle = mencionar { $listed }{ card-times } (vale el plural)
card-must-phrase = contener { $listed }
card-must-opening = empezar por { $listed }
card-must-closing = terminar con { $listed }
card-must-borrow = usar al menos { card-words } de la pregunta
card-must-name-player = nombrar { $who }
card-must-end-mark = terminar con { $listed }
card-must-punctuation = contener { $listed }{ card-times }
card-must-emoji =
    tener exactamente { $count ->
        [1] 1 emoji
       *[other] { $count } emojis
    }
card-must-shout = tener exactamente { card-words } en mayúsculas
card-must-point-at = señalar { $who }
card-must-gesture =
    hacer al menos { $count ->
        [1] 1 gesto
       *[other] { $count } gestos
    }{ $size ->
        [0] {" "}de cualquier tipo
       *[other] , y solo vale { $listed }
    }
card-must-gesture-sequence = hacer estos gestos, en este orden: { $listed }
card-must-copy-gesture = copiarle un gesto { $who }, o hacer cualquiera si no hay ninguno que copiar
card-must-remark-count =
    hacer exactamente { $count ->
        [1] 1 comentario
       *[other] { $count } comentarios
    }

## What an owner picks or types in a form. A gesture's name is one word.

card-who =
    { $who ->
       *[anyone] Cualquiera
        [self] El Diablillo
        [santa] Santa
        [neighbour] Un vecino
        [left] El siguiente
        [right] El anterior
        [santas-neighbour] Un vecino de Santa
        [stranger] Quien no es vecino
    }
card-gesture =
    { $gesture ->
       *[wave] saludo
        [wink] guiño
        [shrug] hombros
        [yawn] bostezo
        [clap] aplauso
        [giggle] risita
        [gasp] asombro
        [bow] reverencia
        [whistle] silbido
        [jingle] cascabel
    }

## A form's refusals. $field is a field's label, and $check a choice of its menu.

card-refused-unused-by-type = El árbitro no oye el juego en voz alta. En **{ packs-field-check }**, elige «{ packs-unchecked }» y vacía los dos campos de debajo. O elige jugar por escrito en **{ packs-field-kind }**.
card-refused-no-check = Hay algo en **{ $field }**, pero **{ packs-field-check }** es «{ packs-unchecked }». Elige una comprobación o vacía ese campo.
card-refused-unused-by-check = «{ $check }» no usa **{ $field }**. Vacía ese campo o elige otra comprobación.
card-refused-needed-by-check = «{ $check }» necesita **{ $field }**. Completa ese campo.
card-refused-deed-in-answer = «{ $check }» no trata de la respuesta. Toca **{ button-edit }** para abrir el formulario adecuado.
card-refused-bad-count = «{ $quoted }» no sirve en **{ $field }**. Para «{ $check }», escribe un número entero del { $least } al { $most }.
card-refused-bad-who = «{ $quoted }» no sirve en **{ $field }**. Para «{ $check }», usa una de estas opciones: { $choices }.
card-refused-bad-gesture = «{ $quoted }» no es un gesto. En **{ $field }**, escribe alguno de estos: { $choices }.
card-refused-many-samples = {""}**{ $field }** admite { $most } como máximo. Quita algunas.
card-refused-long-sample = En **{ $field }**, «{ $quoted }» tiene más de { $most } caracteres. Acórtala y separa las respuestas con |.
card-refused-large-card = La carta contiene demasiado en total. Acorta **{ $field }**.
card-refused-garbled = Algunos caracteres de «{ $quoted }» parecen dañados. Vuelve a escribirlos.
card-refused-formula = Eso parece un error de una hoja de cálculo. Escribe otra cosa.

## One card

card-in-pack = En { $name }
card-saved = ✅ Guardada. Se reparte así desde la próxima ronda.
card-button-remove = Quitar
card-button-try = Probar
card-try-title = Pruébala con el árbitro
card-try-field-text =
    { $when ->
       *[answer] Una respuesta que podría dar el Diablillo
        [round] Un comentario que podría hacer el Diablillo
    }
card-try-field-target = El Diablillo señala a
card-try-field-remarks = Comentarios que hace el Diablillo
card-try-field-model = Quién hace el primer gesto
card-try-field-theirs = Su gesto
card-try-field-copy = El gesto del Diablillo
card-try-field-gesture = Gesto { $number }
card-try-no-gesture = Ningún gesto
card-try-question = ¿Qué encontraste debajo del sofá?
card-try-players = Nico, Estrella, Belén, Gaspar, Luz
card-try-order = En este ejemplo la lista es { $order }. { $santa } es Santa, y { $imp } es el Diablillo.
card-try-unsure = En una partida, cualquiera podría pedir entonces una votación.
