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
        [0] desactivadas, salvo que falten en tus mazos
       *[other] activadas
    }
packs-home = Nuestras cartas
packs-none = Este servidor aún no tiene cartas propias.
packs-upload = Para añadir muchas, `/elf-admin subir` acepta una hoja de cálculo (CSV, TSV o xlsx) con las columnas `tipo` y `texto`.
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
packs-checked = se comprueba con `{ $family }`
packs-unchecked = Ninguna: deciden los jugadores
packs-caught = descubierta { $caught } de { $dealt } veces
packs-exported = {""}**{ $name }**, como hoja de cálculo y como archivo de mazo. `/elf-admin subir` acepta los dos, aquí o en otro servidor.
packs-remove = ¿Borrar **{ $name }** con sus cartas ({ $count })? **Exportar** guarda una copia. Las rondas en curso conservan las suyas.
packs-menu-open = Abrir un mazo…
packs-menu-take-out = Quitar una carta…
packs-button-on = Activar
packs-button-off = Desactivar
packs-button-question = Nueva pregunta
packs-button-rule = Nueva regla
packs-button-all = Mazos
packs-button-export = Exportar
packs-button-remove = Borrar…
packs-button-approve = Aprobar
packs-button-reject = Rechazar

packs-invitation = Escribe una carta para { imp-title }. Quien administra el servidor la verá con tu nombre y decidirá si se reparte.
packs-suggested = ¡Gracias! Tu carta está pendiente de aprobación.
packs-suggestion = {""}**Sugerencia de** { $player } · pendientes: { $count }
packs-no-suggestions = No hay sugerencias pendientes. Se hacen con `/imp sugerir`, y las aprobadas van a **{ packs-home }**.

packs-title-question = Una pregunta para Santa
packs-title-rule = Una regla secreta para el Diablillo
packs-field-question = Pregunta
packs-about-question = Con muchas respuestas cortas y graciosas. Hasta 100 caracteres.
packs-field-season = Temporada
packs-about-season = Un servidor puede desactivar las preguntas navideñas.
packs-field-samples = Respuestas para los bots
packs-about-samples = Opcional. Unas pocas y cortas, separadas por |.
packs-field-rule = Regla
packs-about-rule = Tal como la leerá el Diablillo. Hasta 140 caracteres.
packs-field-kind = Para
packs-about-kind = Los gestos y señalar son para cualquier momento de la ronda.
packs-field-check = Comprobación del árbitro
packs-about-check = Solo para jugar por escrito.
packs-field-detail = Letras, palabras o jugador
packs-about-detail = Si la comprobación los pide. Por ejemplo: e · o bien: gato, perro, pez · o bien: santa
packs-field-count = Número
packs-about-count = Si la comprobación lo pide. Por ejemplo: 5
packs-about-file = CSV, TSV, xlsx o un archivo de mazo exportado por el bot
packs-about-name = El nombre del mazo. Si no se indica, el del archivo
packs-about-replace = Reemplaza las cartas del mazo que tenga este nombre

packs-refused-name = El nombre de un mazo lleva de 1 a { $most } caracteres. No se importó nada.
packs-refused-name-taken = Ya hay un mazo llamado «{ $quoted }». Pon otro `nombre` o activa `reemplazar`.
packs-refused-too-many = Un servidor puede subir { $most } mazos. Borra uno antes.
packs-refused-twice = Esa carta ya está en este mazo.
packs-refused-full = Este mazo está lleno, con { $most } cartas. Quita una antes.
packs-refused-gone = Ese mazo se borró. `/elf-admin mazos` muestra los demás.
packs-refused-fetch = Discord no entregó el archivo, así que no se importó nada. Inténtalo de nuevo.
packs-refused-suggested = Alguien ya sugirió esa carta.
packs-refused-own-queue = Tienes { $most } cartas pendientes. Vuelve a intentarlo cuando las revisen.
packs-refused-queue = Este servidor tiene { $most } cartas pendientes. Vuelve a intentarlo cuando las revisen.
