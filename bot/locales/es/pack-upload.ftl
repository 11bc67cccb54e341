## The preview of an upload

upload-heading = {""}**{ $name }** · { $cards ->
        [0] nada que importar
       *[other] aún sin importar
    }
upload-unnamed = Mazo nuevo
upload-counts = Preguntas: { $questions } · reglas: { $rules }{ $voice ->
        [0] {""}
       *[other] {" "}· de voz: { $voice }
    }
upload-example = { $kind ->
       *[question] 🎅
        [text-rule] 😈
        [voice-rule] 🗣️
    } { $text }
upload-ignored = Columnas omitidas: { $columns }{ $more ->
        [0] {""}
       *[other] {" "}y { $more } más
    }
upload-left-out = {""}**Quedan fuera: { $count }**{ $file ->
        [0] {""}
       *[other] {" "}· el archivo las tiene todas
    }
upload-headings = Títulos, no cartas: { $headings }
upload-in-sheet = «{ $sheet }»: { $cause }
upload-replaces = Ya tienes **{ $name }**, con { $has ->
        [one] 1 carta
       *[other] { $has } cartas
    }.
upload-going = { $count ->
        [0] **Reemplazar** no quita ninguna.
        [one] 1 no está en esta lista, y **Reemplazar** la quita.
       *[other] { $count } no están en esta lista, y **Reemplazar** las quita.
    }
upload-changing = { $count ->
        [one] 1 carta toma
       *[other] { $count } cartas toman
    } la temporada, los ejemplos y la comprobación de esta lista, aunque no traiga ninguno.
upload-changed-meanwhile = ⚠️ El mazo cambió desde la vista previa, así que no se reemplazó nada. Revísalo otra vez.
upload-which = No sé qué mazo reemplazar. Elige uno o crea **{ $name }**.
upload-no-room = Un servidor puede tener { $most } mazos. Elige cuál reemplazar o borra uno antes.
upload-menu-replace = Reemplazar un mazo…
upload-button-import = Importar
upload-button-create = Crear
upload-button-replace = Reemplazar
upload-button-keep-both = Tener ambos
upload-button-cancel = Cancelar
upload-button-keep-doubtful = { $count ->
        [one] No es un título: incluirla
       *[other] Incluir { $count } posibles títulos
    }
upload-button-drop-doubtful = { $count ->
        [one] Dejar fuera el título
       *[other] Dejar fuera los { $count } títulos
    }

## After the tap

upload-created = ✅ Mazo creado: **{ $name }**
upload-replaced = ✅ Mazo reemplazado: **{ $name }**
upload-dealt = { $on ->
        [0] El mazo está desactivado, así que no se reparte.
       *[other] Se reparte desde la próxima ronda.
    }
upload-button-open = Ver sus cartas
upload-cancelled = No se importó nada.
upload-refused-gone = Esa vista previa ya se respondió o caducó. `/elf-admin mazos` muestra lo que tienes.

## Pasting

upload-button-paste = Pegar una lista
upload-paste-title = Pegar una lista
upload-field-name = Nombre del mazo
upload-field-text = Preguntas, una en cada línea
upload-about-text = Para añadir reglas, escribe «Reglas secretas» en una línea y ponlas debajo.
