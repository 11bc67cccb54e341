## The referee's reasons. The Imp and the whole table read the same sentence.
## $quoted is in quotation marks already. $kind is "these" if the rule names letters or gestures.

imp-reason-quote = «{ $text }»
imp-reason-or = { $others } o { $last }
imp-reason-last-remark = Último comentario: { $reason }

imp-reason-no-answer = No hay respuesta.
imp-reason-no-remark = No hay ningún comentario.
imp-reason-no-words = No veo ninguna palabra.
imp-reason-two-readings = No sé bien cómo contar { $quoted }.

## Letters

imp-reason-has-letter = { $quoted } lleva la letra { $letters }.
imp-reason-letters =
    { $count ->
        [0] No veo ninguna { $letters }.
        [one] Veo la { $letters } una vez.
       *[other] Veo la { $letters } { $count } veces.
    }
imp-reason-starts = Empieza con { $quoted }.
imp-reason-ends = Termina con { $quoted }.
imp-reason-doubles =
    { $count ->
        [0] No veo ninguna palabra
        [one] Cuento 1 palabra
       *[other] Cuento { $count } palabras
    } con { $kind ->
        [these] doble { $letters }
       *[any] letra doble
    }.
imp-reason-hidden =
    { $count ->
        [0] Ninguna palabra más larga esconde «{ $letters }».
       *[other] Veo «{ $letters }» en { $quoted }.
    }
imp-reason-endings =
    { $count ->
        [0] No veo ninguna palabra terminada
        [one] Cuento 1 palabra terminada
       *[other] Cuento { $count } palabras terminadas
    } en -{ $letters }.

## Counts

imp-reason-words =
    { $count ->
        [one] Cuento 1 palabra.
       *[other] Cuento { $count } palabras.
    }
imp-reason-longest =
    La palabra más larga, { $quoted }, tiene { $count ->
        [one] 1 letra
       *[other] { $count } letras
    }.
imp-reason-initials =
    { $count ->
        [0] No hay dos palabras seguidas que empiecen
        [one] No hay dos palabras seguidas que empiecen
       *[other] Cuento { $count } palabras seguidas que empiezan
    } por { $kind ->
        [these] { $letters }
       *[any] la misma letra
    }.
imp-reason-repeats =
    { $count ->
        [0] No se repite ninguna palabra.
       *[other] Veo { $quoted } { $count } veces.
    }
imp-reason-capitals =
    { $count ->
        [0] No veo ninguna palabra
        [one] Cuento 1 palabra
       *[other] Cuento { $count } palabras
    } en mayúsculas.

## Particular words

imp-reason-found = Veo { $quoted }.
imp-reason-unsure = No sé si vale { $quoted }.
imp-reason-too-few = Solo veo { $quoted }.
imp-reason-missing =
    No veo { $topic ->
        [number] ningún número que valga
        [weekday] ningún día de la semana
        [date] ningún día ni mes
       *[other] ninguna de las palabras de la regla
    }.
imp-reason-unknown =
    { $topic ->
        [animal] No reconozco ningún animal.
        [colour] No reconozco ningún color.
        [relative] No reconozco a ningún pariente.
        [food] No reconozco ningún alimento.
        [weather] No reconozco nada sobre el tiempo.
        [job] No reconozco ningún oficio.
        [body] No reconozco ninguna parte del cuerpo.
        [clothing] No reconozco ninguna prenda.
        [vehicle] No reconozco ningún transporte.
        [instrument] No reconozco ningún instrumento.
        [hedge] No reconozco ninguna expresión de duda.
        [apology] No reconozco ninguna disculpa.
        [thanks] No reconozco ningún agradecimiento.
       *[other] No veo nada que esté en mi lista.
    }
imp-reason-borrowed =
    { $count ->
        [0] No veo ninguna palabra de la pregunta que valga.
        [one] Cuento 1 palabra de la pregunta.
       *[other] Cuento { $count } palabras de la pregunta.
    }
imp-reason-unnamed = No veo el nombre que pide la regla.

## Marks

imp-reason-no-end-mark = No termina con «{ $letters }».
imp-reason-marks =
    { $count ->
        [0] No veo { $letters }.
        [one] Veo { $letters } una vez.
       *[other] Veo { $letters } { $count } veces.
    }
imp-reason-brackets =
    { $count ->
        [0] No hay nada entre paréntesis.
        [one] Cuento 1 par de paréntesis.
       *[other] Cuento { $count } pares de paréntesis.
    }
imp-reason-emoji =
    { $count ->
        [0] No veo ningún emoji.
        [one] Cuento 1 emoji.
       *[other] Cuento { $count } emojis.
    }

## Actions

imp-reason-pointed-rightly = El dedo señala a quien debe.
imp-reason-pointed-wrongly = El dedo señala a quien no debe.
imp-reason-not-pointed = El dedo no señala a nadie.
imp-reason-gestures =
    { $count ->
        [0] No veo ningún gesto
        [one] Cuento 1 gesto
       *[other] Cuento { $count } gestos
    }{ $kind ->
        [these] {" "}de los que pide la regla
       *[any] {""}
    }.
imp-reason-in-order = Veo { $count } de { $wanted } gestos en el orden correcto.
imp-reason-copied = Veo un gesto repetido.
imp-reason-not-copied = No veo ningún gesto repetido.
imp-reason-none-to-copy = No hay gesto que repetir, así que vale cualquiera.
imp-reason-remarks =
    { $count ->
        [0] No hay ningún comentario.
        [one] Cuento 1 comentario.
       *[other] Cuento { $count } comentarios.
    }
