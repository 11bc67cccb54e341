pack-at-row = Fila { $row }: { $cause }

## Files

pack-large-file = Ese archivo supera los { $most } KiB. Quita las imágenes y guárdalo como CSV, o divídelo en paquetes más pequeños.
pack-other-format = No puedo leer ese tipo de archivo. Guárdalo como texto, CSV o .xlsx sin contraseña. O copia su texto en **Pegar una lista**, en `/elf-admin mazos`.
pack-broken-workbook = Ese libro está dañado. Ábrelo y vuelve a guardarlo como .xlsx o CSV UTF-8.
pack-large-workbook = Ese libro contiene mucho más de lo que necesita un paquete, quizá celdas vacías con formato. Copia solo las cartas a uno nuevo o guárdalo como CSV UTF-8.
pack-hidden-sheet = Está oculta. Muéstrala si sus cartas van en el mazo.
pack-unclear-sheet = No sé qué contiene. Si tiene cartas, llámala «Preguntas» o «Reglas».
pack-broken-json = El JSON del paquete tiene un error cerca de la línea { $line }. Revisa las comas, las comillas y los corchetes, o vuelve a exportarlo.
pack-not-a-pack = No encuentro ninguna lista de cartas en ese JSON. Pon una lista, como ["¿Por qué?", "¿Quién?"], y cada clave una sola vez.
pack-many-lists = Ese JSON tiene varias listas ({ $quoted }) y no sé cuál tomar. Llama «preguntas» a una.
pack-newer-format = Ese paquete usa el formato { $found } y yo solo conozco el { $known }. Expórtalo como CSV o pide que actualicen el bot.
pack-not-a-card = Eso no es una carta. Escríbela como texto, o como objeto con una "pregunta" o una "regla".
pack-not-text = El valor de «{ $quoted }» no es texto. Escríbelo entre comillas dobles.
pack-no-cards = No encuentro ninguna carta. Pon una pregunta en cada línea.
pack-many-cards = Un mazo admite { $most } cartas como máximo. Divide la lista en varias.
pack-card-twice = «{ $quoted }» ya está en la fila { $first }.
pack-heading = «{ $quoted }» es un título.
pack-may-be-a-heading = «{ $quoted }» parece un título.

## Rows and columns

pack-no-header = Hay varias columnas y no sé cuál tiene las cartas. Escribe «Pregunta» o «Regla» encima.
pack-unknown-column = Una carta no tiene «{ $quoted }».
pack-column-twice = La columna «{ $quoted }» significa lo mismo que otra anterior. Deja solo una.
pack-many-columns = Esta fila tiene más de { $most } celdas. Pon cada carta en su propia fila.
pack-above-header = Esto parece una carta, pero el encabezado está más abajo, en la fila { $header }. Sube el encabezado al principio o elimina esta fila si es un título.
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
pack-unused-by-check = La comprobación de la carta no usa «{ pack-column }». Deja ese campo vacío o elige otra.
pack-needed-by-check = La comprobación de la carta necesita «{ pack-column }». Completa ese campo.
pack-deed-in-answer = La comprobación de la carta abarca toda la ronda, no la respuesta. Escribe «ronda» en «cuándo» o no pongas nada.
pack-bad-count = «{ $quoted }» no sirve como número para esta comprobación. Escribe un número entero del { $least } al { $most }.
pack-bad-letter = «{ $quoted }» no es una sola letra. Escribe solo una para esta comprobación.
pack-bad-letters = «{ $quoted }» no es una lista de letras. Escribe hasta { $most } letras y nada más, como «aei» o «a, e, i».
pack-bad-run = «{ $quoted }» no es parte de una palabra. Escribe hasta { $most } letras seguidas, como «ito».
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
pack-family-name-player = Nombra a alguien de la partida (quién, como Santa)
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
pack-names-other = marca temporal, fecha, hora, nº, n°, núm, categoría, tema, nombre, correo, fuente, nivel, dificultad
pack-names-question = pregunta, preguntas
pack-names-text-rule = regla, reglas, regla de texto, reglas de texto, regla secreta, reglas secretas, normas
pack-names-voice-rule = regla de voz, reglas de voz
pack-names-voice = voz, habladas
pack-names-christmas = navidad
pack-names-all-year = todo el año
pack-names-answer = respuesta
pack-names-round = ronda
