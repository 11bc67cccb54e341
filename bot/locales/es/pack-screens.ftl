command-imp-suggest = Sugiere una pregunta o una regla secreta para este servidor
imp-field-rules = Reglas secretas
imp-about-rules = Según cuántas veces se ha descubierto cada una en partidas terminadas.
imp-rules-any = Cualquier regla secreta
imp-rules-subtle = Reglas sutiles: casi no se descubren
imp-rules-obvious = Reglas obvias: se descubren a menudo
imp-question-red-any = 🔴 **{ $question }**
imp-question-blue-any = 🔵 **{ $question }**

packs-heading = ### Mazos · { imp-title }
packs-built-in = {""}**Las cartas del bot** · { $on ->
        [0] desactivadas
       *[other] activadas
    }
packs-stock-kind = { $kind ->
       *[question] Preguntas
        [text-rule] Reglas por escrito
        [voice-rule] Reglas en voz alta
    }
packs-stock-short = ⚠️ **{ packs-stock-kind }**: { $count ->
        [0] no tienes ninguna, así que se reparten las del bot.
       *[other] solo tienes 1. Sale primero en cada partida, y luego se completa con las del bot.
    }
packs-stock-few = {""}**{ packs-stock-kind }**: solo salen tus { $count }, así que pueden repetirse en una partida.
packs-stock-full = {""}**{ packs-stock-kind }**: solo salen tus { $count }.
packs-stock-computers = Los bots saben cumplir muy pocas de tus reglas, así que las suyas también se completan.
packs-home = Nuestras cartas
packs-none = Este servidor aún no tiene cartas propias.
packs-upload = Para añadir muchas, pega una lista o dale a `/elf-admin subir` cualquier lista de preguntas: texto, hoja de cálculo o JSON.
packs-pack = {""}**{ $name }** · { $on ->
        [0] desactivado
       *[other] activado
    }
packs-contents = Preguntas: { $questions } · reglas: { $rules }
packs-page = Página { $page } de { $pages }
packs-season = { $christmas ->
        [0] Pregunta para todo el año
       *[other] Pregunta navideña
    }
packs-kind-text-rule-answer = Por escrito: sobre la respuesta
packs-kind-text-rule-round = Por escrito: en cualquier momento de la ronda
packs-kind-voice-rule-answer = En voz alta: sobre la respuesta
packs-kind-voice-rule-round = En voz alta: en cualquier momento de la ronda
packs-judged = deciden los jugadores
packs-unchecked = Ninguna: deciden los jugadores
packs-caught = Descubierta { $caught } de { $dealt ->
        [1] 1 vez.
       *[other] { $dealt } veces.
    }
packs-added = ✅ Añadida.
packs-put-back = ✅ La carta volvió a su sitio.
packs-removed = 🗑️ Quitada: { $text }
packs-exported = {""}**{ $name }**, como hoja de cálculo y como archivo de mazo. Edita uno y dáselo a `/elf-admin subir` con `reemplazar`.
packs-remove = ¿Borrar **{ $name }** con sus cartas ({ $count })? **Exportar** guarda una copia. Las rondas en curso conservan las suyas.
packs-menu-open = Abrir un mazo…
packs-menu-card = Editar o probar una carta…
packs-menu-take-out = Quitar una carta…
packs-button-on = Activar
packs-button-off = Desactivar
packs-button-question = Nueva pregunta
packs-button-rule = Nueva regla
packs-button-action = Nueva regla de acción
packs-button-undo = Deshacer
packs-button-all = Mazos
packs-button-export = Exportar
packs-button-remove = Borrar…
packs-button-approve = Aprobar
packs-button-reject = Rechazar

packs-invitation = Escribe una carta para { imp-title }. Quien administra el servidor la verá con tu nombre y decidirá si se reparte.
packs-suggested = ¡Gracias! Tu carta está pendiente de aprobación. { $dms ->
        [0] Verás la decisión en `/imp sugerir`.
       *[other] Te mandaré la decisión por mensaje directo, y también la verás en `/imp sugerir`.
    }
packs-yours = {""}**Tus últimas sugerencias**
packs-fate = { $fate ->
       *[waiting] ⏳ Pendiente
        [approved] ✅ Aprobada
        [rejected] ❌ No aceptada
    }: { $text }
packs-dm = { $approved ->
        [0] La carta que sugeriste en **{ $server }** no se aceptó esta vez
       *[other] La carta que sugeriste en **{ $server }** se aprobó
    }: «{ $text }»
packs-verdict-approved = ✅ Aprobada: «{ $text }» está en **{ $name }**{ $on ->
        [0] , que está desactivado, así que aún no se reparte.
       *[other] .
    }
packs-verdict-rejected = ❌ Rechazada: «{ $text }»
packs-verdict-late = ⚠️ Otra persona se adelantó y ya { $approved ->
        [0] rechazó
       *[other] aprobó
    } «{ $text }». Tu toque no cambió nada.
packs-verdict-withdrawn = Esa sugerencia ya no está. No se cambió nada.
packs-suggestion = {""}**Sugerencia de** { $player } · pendientes: { $count }
packs-no-suggestions = No hay sugerencias pendientes. Se hacen con `/imp sugerir`, y las aprobadas van a **{ packs-home }**.

packs-title-question = Una pregunta para Santa
packs-title-rule = Una regla secreta para el Diablillo
packs-title-action = Una regla de gestos o de señalar
packs-field-question = Pregunta
packs-about-question = Con muchas respuestas cortas y graciosas. Hasta 100 caracteres.
packs-field-season = Temporada
packs-about-season = Un servidor puede desactivar las preguntas navideñas.
packs-field-samples = Respuestas para los bots
packs-about-samples = Opcional. Unas pocas y cortas, separadas por |.
packs-field-rule = Regla
packs-about-rule = Tal como la leerá el Diablillo. Hasta 140 caracteres.
packs-field-kind = Para
packs-about-kind = Para gestos, señalar o el número de comentarios, usa «Nueva regla de acción».
packs-field-check = Comprobación del árbitro
packs-about-check = Solo para jugar por escrito.
packs-field-detail = Letras, palabras o jugador
packs-about-detail = Si la comprobación los pide. Por ejemplo: e · o bien: gato, perro, pez · o bien: santa
packs-field-count = Número
packs-about-count = Si la comprobación lo pide. Por ejemplo: 5
packs-field-action = Qué comprueba el árbitro
packs-about-action = Al jugar por escrito, en cualquier momento de la ronda.
packs-field-who = A quién
packs-about-who = Solo para señalar y copiar. Los vecinos van juntos en la lista.
packs-field-gestures = Gestos, si hacen falta, separados por comas
packs-about-gestures = saludo, guiño, hombros, bostezo, aplauso, risita, asombro, reverencia, silbido, cascabel
packs-field-times = Cuántos
packs-about-times = Solo para un número de gestos o de comentarios. Por ejemplo: 2
packs-about-file = Una lista de preguntas: texto, CSV, xlsx o JSON. Antes verás una vista previa
packs-about-name = El nombre del mazo. Si no se indica, el del archivo
packs-about-replace = Actualiza el mazo que tenga este nombre, o del que se exportó este archivo

packs-refused-name = El nombre de un mazo lleva de 1 a { $most } caracteres. No se importó nada.
packs-refused-name-taken = Ya hay un mazo llamado «{ $quoted }». Pon otro `nombre` o activa `reemplazar`.
packs-refused-too-many = Un servidor puede subir { $most } mazos. Borra uno antes.
packs-refused-twice = Esa carta ya está en este mazo.
packs-refused-full = Este mazo está lleno, con { $most } cartas. Quita una antes.
packs-refused-gone = Ese mazo se borró. `/elf-admin mazos` muestra los demás.
packs-refused-fetch = Discord no entregó el archivo, así que no se importó nada. Inténtalo de nuevo.
packs-refused-card-gone = Esa carta se cambió o se quitó. `/elf-admin mazos` muestra el mazo tal como está ahora.
packs-refused-undo = Ya no tengo esa carta. Las cartas quitadas se guardan un día.
packs-refused-built-in = Esa ya es una de las cartas del bot, así que no se envió.
packs-refused-in-a-pack = Este servidor ya tiene esa carta, así que no se envió.
packs-refused-suggested = Alguien ya sugirió esa carta.
packs-refused-own-queue = Tienes { $most } cartas pendientes. Vuelve a intentarlo cuando las revisen.
packs-refused-queue = Este servidor tiene { $most } cartas pendientes. Vuelve a intentarlo cuando las revisen.
