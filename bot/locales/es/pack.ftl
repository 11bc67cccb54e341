pack-at-row = Fila { $row }: { $cause }

## Files

pack-large-file = Ese archivo supera los { $most } KiB. Quita las imágenes y guárdalo como CSV, o divídelo en paquetes más pequeños.
pack-other-format = No puedo leer ese tipo de archivo. Guárdalo como .xlsx sin contraseña o como CSV UTF-8.
pack-broken-workbook = Ese libro está dañado. Ábrelo y vuelve a guardarlo como .xlsx o CSV UTF-8.
pack-large-workbook = Ese libro contiene mucho más de lo que necesita un paquete, quizá celdas vacías con formato. Copia solo las cartas a uno nuevo o guárdalo como CSV UTF-8.
pack-many-sheets = Hay más de una hoja con contenido. Pon todas las cartas en una sola y elimina las demás, también las ocultas. La segunda es «{ $quoted }».
pack-broken-json = El JSON del paquete tiene un error cerca de la línea { $line }. Revisa las comas, las comillas y los corchetes, o vuelve a exportarlo.
pack-not-a-pack = Ese JSON no es un paquete. Necesita "format": 1 y una lista "cards", una vez cada uno. Exporta un paquete para ver un ejemplo.
pack-newer-format = Ese paquete usa el formato { $found } y yo solo conozco el { $known }. Expórtalo como CSV o pide que actualicen el bot.
pack-not-a-card = Eso no es una carta. Escríbela como un objeto con "type" y "text".
pack-not-text = El valor de «{ $quoted }» no es texto. Escríbelo entre comillas dobles.
pack-no-cards = Ese archivo no tiene cartas. Pon una en cada fila, debajo del encabezado.
pack-many-cards = Un paquete admite { $most } cartas como máximo. Divide este en varios.
pack-card-twice = «{ $quoted }» ya está en la fila { $first }. Elimina una de las dos o cambia su texto.

## Rows and columns

pack-no-header = No encuentro el encabezado. Encima de las cartas, llama a las columnas «tipo» y «texto», o usa una sola llamada «pregunta» o «regla».
pack-missing-column = El encabezado necesita las columnas «tipo» y «texto». Añade la que falta, o llama «pregunta» o «regla» a la columna de los textos.
pack-unknown-column = No conozco ninguna columna llamada «{ $quoted }». El encabezado va encima de las cartas y puede tener: tipo, texto, temporada, ejemplos, cuándo, comprobación, número, letras, palabras, quién. Si llamas «notas» a una columna, la omitiré.
pack-column-twice = La columna «{ $quoted }» significa lo mismo que otra anterior. Deja solo una.
pack-many-columns = Esta fila tiene más de { $most } celdas. Pon cada carta en su propia fila.
pack-above-header = Esto parece una carta, pero el encabezado está más abajo, en la fila { $header }. Sube el encabezado al principio o elimina esta fila si es un título.
pack-second-header = «{ $quoted }» parece un segundo encabezado. Elimina la fila y usa las columnas «tipo» y «texto» para mezclar tipos de carta.
pack-stray-cell = «{ $quoted }» está en una columna sin encabezado. Ponle nombre a la columna o, si una coma partió el texto, escríbelo entre comillas dobles.
pack-two-cards = Esta fila tiene dos cartas y no sé a cuál pertenecen las demás celdas. Pon cada carta en su propia fila.
pack-other-type = El tipo «{ $quoted }» no coincide con el encabezado del texto de la carta. Llama «texto» a esa columna.
pack-open-quote = Aquí unas comillas dobles abren una celda y no la cierran. Pon toda la celda entre comillas dobles y duplica las que haya dentro.
pack-long-cell = La celda «{ $quoted }» tiene más de { $most } caracteres. Acórtala o busca unas comillas sin cerrar.
pack-garbled = Algunos caracteres de «{ $quoted }» se dañaron al guardar. Vuelve a escribirlos si se ven mal y guarda como CSV UTF-8 o .xlsx.
pack-formula = Una celda contiene una fórmula o el error de una fórmula. Pégala como valor o vuelve a escribirla con un apóstrofo delante.
pack-converted = La hoja de cálculo convirtió una celda en fecha, hora, cantidad o valor lógico. Dale formato de texto y vuelve a escribirla.

## Cards

pack-kind =
    { $kind ->
       *[question] Una pregunta
        [text-rule] Una regla de texto
        [voice-rule] Una regla de voz
    }
pack-column =
    { $column ->
       *[season] temporada
        [samples] ejemplos
        [when] cuándo
        [check] comprobación
        [count] número
        [letters] letras
        [words] palabras
        [who] quién
    }
pack-no-type = La carta no tiene tipo. Escribe pregunta, regla o regla de voz.
pack-bad-type = «{ $quoted }» no es un tipo de carta. Escribe pregunta, regla o regla de voz.
pack-no-text = La carta no tiene texto. Escribe su pregunta o su regla.
pack-long-text = «{ $quoted }» tiene { $length } caracteres. Acorta el texto a { $most }.
pack-large-card = La carta contiene demasiado en total. Quita algunos ejemplos o palabras.
pack-bad-season = «{ $quoted }» no es una temporada. Escribe «navidad» o «todo el año», o no pongas nada.
pack-bad-when = «{ $quoted }» no indica cuándo se aplica la regla. Escribe «respuesta» o «ronda», o no pongas nada.
pack-many-samples = Una pregunta admite { $most } respuestas de ejemplo como máximo. Quita algunas.
pack-long-sample = El ejemplo «{ $quoted }» tiene más de { $most } caracteres. Acórtalo y separa los ejemplos con |.
pack-unused-by-type = { pack-kind } no usa «{ pack-column }». Deja ese campo vacío o cambia el tipo.

## Checks

pack-no-check = Hay algo en «{ pack-column }», pero la regla no tiene comprobación. Elige una o deja ese campo vacío.
pack-bad-family = «{ $quoted }» no es una comprobación. No pongas nada para que decida el grupo, o escribe una de estas: { $choices }.
pack-unused-by-check = La comprobación { $family } no usa «{ pack-column }». Deja ese campo vacío o elige otra.
pack-needed-by-check = La comprobación { $family } necesita «{ pack-column }». Completa ese campo.
pack-deed-in-answer = La comprobación { $family } abarca toda la ronda, no la respuesta. Escribe «ronda» en «cuándo» o no pongas nada.
pack-bad-count = «{ $quoted }» no sirve como número para { $family }. Escribe un número entero del { $least } al { $most }.
pack-bad-letter = «{ $quoted }» no es una sola letra. Escribe solo una para esta comprobación.
pack-bad-letters = «{ $quoted }» no es una lista de letras. Escribe hasta { $most } letras y nada más, como «aei» o «a, e, i».
pack-bad-run = «{ $quoted }» no es parte de una palabra. Escribe hasta { $most } letras seguidas, como «ito».
pack-letter-like-another = El árbitro no distingue «{ $quoted }» de «{ $letter }». Elige otra letra o quita la comprobación para que decida el grupo.
pack-bad-marks = «{ $quoted }» no es una lista de signos de puntuación. Escribe hasta { $most } signos seguidos, como «?!».
pack-bad-end-mark = El árbitro no puede comprobar que un texto termine en «{ $quoted }». Escribe un solo final de hasta { $most } signos, como «?» o «...», que no sea comilla, paréntesis ni emoji.
pack-bad-word = El árbitro no puede buscar «{ $quoted }». Escribe palabras o frases de hasta { $most } caracteres, separadas por | o por comas.
pack-many-words = Una comprobación admite { $most } palabras o frases como máximo. Quita algunas.
pack-no-room = Tantas palabras de esas no caben en los { $most } caracteres disponibles. Baja el número o añade palabras más cortas.
pack-bad-gesture = «{ $quoted }» no es un gesto. Elige entre estos, en inglés: { $choices }.
pack-many-gestures = Cada persona tiene solo { $most } gestos por ronda. Acorta la secuencia.
pack-bad-who = «{ $quoted }» no sirve como «quién» en esta comprobación. Escribe una de estas opciones, en inglés: { $choices }.

## Families, as the labels of a menu

pack-family-avoid-letter = No usa ciertas letras (letras)
pack-family-use-letter = Usa una letra al menos tantas veces (letras; número opcional)
pack-family-first-letter = Empieza por una de ciertas letras (letras)
pack-family-last-letter = Termina en una de ciertas letras (letras)
pack-family-word-count = Tiene exactamente tantas palabras (número)
pack-family-long-word = Tiene una palabra de al menos cierta longitud (número)
pack-family-short-words = No tiene palabras de más de cierta longitud (número)
pack-family-alliteration = Tiene palabras seguidas con la misma inicial (número; letras opcionales)
pack-family-double-letter = Tiene palabras con una letra doble (número y letras opcionales)
pack-family-hide = Esconde ciertas letras en una palabra más larga (letras)
pack-family-word-ending = Tiene palabras con cierta terminación (letras; número opcional)
pack-family-repeat-word = Usa una misma palabra tantas veces (número)
pack-family-smuggle = Menciona cosas de una lista, también en plural (palabras; número opcional)
pack-family-phrase = Contiene una de ciertas frases (palabras)
pack-family-opening = Empieza por una de ciertas frases (palabras)
pack-family-closing = Termina con una de ciertas frases (palabras)
pack-family-borrow = Toma palabras de la pregunta (número opcional)
pack-family-name-player = Nombra a alguien de la partida (quién)
pack-family-end-mark = Termina con cierto signo, como ? o ... (letras)
pack-family-punctuation = Tiene al menos tantos de ciertos signos (letras; número opcional)
pack-family-emoji = Tiene exactamente tantos emojis (número opcional)
pack-family-shout = Tiene exactamente tantas palabras en mayúsculas (número opcional)
pack-family-point-at = Señala a alguien (quién)
pack-family-gesture = Hace tantos gestos, cualesquiera o los indicados (número y palabras opcionales)
pack-family-gesture-sequence = Hace los gestos indicados en orden (palabras)
pack-family-copy-gesture = Copia el gesto de alguien (quién)
pack-family-remark-count = Hace exactamente tantos comentarios (número)

## What a file may call each column and value, with commas between. Every language is accepted.

pack-names-type = tipo, tipo de carta
pack-names-text = texto
pack-names-season = temporada, época
pack-names-samples = ejemplos, respuestas, respuestas de ejemplo
pack-names-when = cuándo, momento
pack-names-check = comprobación, verificación, familia
pack-names-count = número, cantidad
pack-names-letters = letras, letra
pack-names-words = palabras
pack-names-who = quién
pack-names-notes = notas, nota, comentarios, comentario, observaciones, autor
pack-names-question = pregunta, preguntas
pack-names-text-rule = regla, reglas, regla de texto, reglas de texto
pack-names-voice-rule = regla de voz, reglas de voz
pack-names-christmas = navidad
pack-names-all-year = todo el año
pack-names-answer = respuesta
pack-names-round = ronda
