## Why a computer accused.

imp-why =
    { $name }: «{ $place ->
        [remark] ¡Ese comentario! { $said }
       *[answer] { $said }
    }»
imp-why-nor = { $others } ni { $last }

imp-why-hunch =
    { $variant ->
        [0] Me lo dicen los cascabeles.
        [1] Pruebas no tengo, pero ese gorro…
       *[2] ¿La verdad? Voy a ciegas.
    }
imp-why-confession =
    { $variant ->
        [0] Bueno, tú lo confesaste.
        [1] Te tomo la palabra.
       *[2] Eso sonó a confesión.
    }
imp-why-cried-wolf =
    { $whom ->
        [accused] Ya mentiste una vez. ¿Y si ahora es verdad?
       *[other] A { $name } ya no le creo.
    }
imp-why-performance =
    { $variant ->
        [0] Vaya actuación.
        [1] Nadie habla así de verdad.
       *[2] Estás haciendo un papel.
    }
imp-why-wordy =
    { $variant ->
        [0] ¿Para qué tanto adorno?
        [1] Dijiste más de la cuenta.
       *[2] ¿Por qué tantos rodeos?
    }
imp-why-remark =
    { $variant ->
        [0] Ese comentario no venía a cuento.
        [1] Nadie te pidió ese comentario.
       *[2] Qué momento tan raro para hablar.
    }
imp-why-quiet = Tanta normalidad me da que pensar.

## Letters and words

imp-why-avoid-letter = Ni una { $letters }. Cuánto cuidado.
imp-why-use-letter =
    { $count ->
        [one] Esa { $letters } no está ahí por azar.
       *[other] ¿Por qué tanta { $letters }?
    }
imp-why-first-letter = ¿Quién empieza por { $letters }?
imp-why-last-letter = Qué empeño en acabar en { $letters }.
imp-why-word-count =
    { $count ->
        [one] ¿Una sola palabra? Sospechoso.
       *[other] Justo { $count } palabras. Las contaste.
    }
imp-why-long-word = ¿Y esa palabra tan larga?
imp-why-short-words = Cuánta palabra cortita.
imp-why-alliteration = Palabras seguidas con la misma inicial.
imp-why-double-letter = Veo letras dobles.
imp-why-hide = Ahí dentro se esconde “{ $detail }”.
imp-why-word-ending = Ese -{ $detail } no está ahí por azar.
imp-why-repeat-word = Te estás repitiendo.
imp-why-smuggle =
    { $detail ->
        [animal] ¿Qué hace ahí un animal?
        [colour] ¿Y qué importa el color?
        [number] ¿A qué viene ese número?
        [relative] ¿Para qué meter a la familia?
        [food] ¿A qué viene la comida?
        [weather] ¿Quién preguntó por el clima?
        [job] ¿A qué viene ese oficio?
        [body] ¿Y esa clase de anatomía?
        [clothing] ¿A qué viene la ropa?
        [vehicle] ¿Quién dejó ahí ese vehículo?
        [instrument] ¿A qué viene ese instrumento?
        [weekday] ¿Y qué importa el día?
        [date] ¿A qué viene el calendario?
       *[other] Ahí hay una palabra de contrabando.
    }
imp-why-phrase =
    { $known ->
        [yes] ¿“{ $detail }”? Suena a encargo.
       *[no] Esa expresión suena a encargo.
    }
imp-why-opening =
    { $known ->
        [yes] ¿“{ $detail }”? Vaya forma de empezar.
       *[no] Qué manera tan rara de empezar.
    }
imp-why-closing =
    { $known ->
        [yes] ¿“{ $detail }”? Vaya forma de terminar.
       *[no] Qué manera tan rara de terminar.
    }
imp-why-borrow = Copiaste de la pregunta.
imp-why-name-player = ¿Por qué dar nombres?

## Marks

imp-why-end-mark = ¿Por qué acabar con “{ $detail }”?
imp-why-punctuation =
    { $detail ->
        [accents] Cuántas tildes.
        [quotes] ¿A qué vienen las comillas?
       *[other] Cuánto esmero con ese “{ $detail }”.
    }
imp-why-emoji =
    { $count ->
        [one] Ese emoji esconde algo.
       *[other] Esos emojis esconden algo.
    }
imp-why-shout = ¿Por qué las MAYÚSCULAS?

## Actions

imp-why-point-at = Tenías que señalar a { $name }, ¿verdad?
imp-why-gesture =
    { $count ->
        [one] Ese gesto estaba ensayado.
       *[other] No paras de moverte.
    }
imp-why-gesture-sequence = Esos gestos parecían una coreografía.
imp-why-copy-gesture = Ese gesto parecía una orden.
imp-why-remark-count = ¿{ $count } comentarios? Cuánta charla.
