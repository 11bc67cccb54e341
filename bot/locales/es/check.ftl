## Dónde se puede abrir una mesa

refused-not-in-server = En este servidor solo se añadieron mis comandos, y esto requiere el bot. Pide a quien lo administre que me añada con el enlace de invitación del bot.
refused-thread-locked = Este hilo está bloqueado, así que no puedo llevar una partida en él. Pide a quien modere que lo desbloquee, o prueba en otro canal.
refused-thread-private = No estoy en este hilo privado. Menciona a { $bot } en un mensaje aquí para añadirme y vuelve a intentarlo.
permission-connect = **Conectar**
permission-attach-files = **Adjuntar archivos**
permission-create-public-threads = **Crear hilos públicos**
permission-create-events = **Crear eventos**
ping-lobby-in-thread = { $people } ¡hay una mesa abierta de { $title } en { $thread }!

## /elf-admin check

command-name-check = comprobar
command-elf-admin-check = Prueba en este canal todo lo que necesitan las partidas y mira qué hay que arreglar
check-running = Estoy comprobando este canal. Aparecerán y desaparecerán unos mensajes de prueba.
check-too-soon = Este servidor se está comprobando, o se acaba de comprobar. Vuelve a intentarlo { $count } segundos después de que termine.
check-sample = Esto es una prueba de `/elf-admin comprobar`. La borraré.
check-sample-edited = Esto es una prueba editada de `/elf-admin comprobar`. La borraré.
check-sample-picture = Un rectángulo verde
check-thread-name = Comprobación del canal

check-summary-works = ### Aquí funciona todo
check-summary-optional = ### Se puede jugar, con límites
check-summary-unknown = ### Comprobación incompleta
check-summary-fails = ### Hay algo que arreglar

check-step-post = Publicar
check-step-edit = Editar un mensaje
check-step-reply = Responder a un comando
check-step-edit-by-token = Editar una respuesta
check-step-edit-reply = Editarla como un mensaje
check-step-picture = Publicar una imagen
check-step-add-picture = Añadir una imagen al editar
check-step-thread = Abrir un hilo
check-step-role = Permiso para avisar al rol
check-step-event = Permiso para crear eventos
check-step-dm = Enviarte un mensaje directo
check-step-late-reply = Responder tras un borrado

check-again = Discord estaba ocupado o no respondió. Repite la comprobación en un minuto.
check-refused = Discord lo rechazó con el código { $code }. Revisa mis permisos en este canal y las reglas de AutoMod del servidor.
check-fallback = Discord lo rechazó. Tengo una alternativa, así que no hay nada que arreglar.
check-pending = Sigo probando. Si esta línea no cambia, Discord lo rechazó. Tengo una alternativa, así que no hay nada que arreglar.
check-lacks-picture = Dame aquí { $permissions }. Mientras tanto, Elf termina sin su imagen.
check-lacks-thread = Dame aquí { $permissions } si quieres un hilo por partida.
check-lacks-event = Dale { $permissions } a mi rol si quieres ver las noches programadas entre los eventos.
check-too-many-threads = Este servidor ya tiene todos los hilos abiertos que permite Discord. Cierra algunos. Mientras tanto, se jugará en el canal.
check-dms-closed = Permite los **Mensajes directos** en tus ajustes de privacidad de este servidor, y desbloquéame si me bloqueaste. Quien no los reciba puede ver sus secretos con los botones de la mesa.
check-dms-off = No lo probé, porque desactivaste mis mensajes directos con `/elf-me { command-name-notify }`.
check-role-gone = El rol se borró. Elige otro en `/elf-admin ajustes`.
check-role-nowhere = Desde un hilo aviso en el canal principal, y allí necesito **Enviar mensajes**. No aviso a ningún rol desde un hilo privado ni desde un foro.
check-role-unmentionable = En los ajustes del rol, permite que cualquiera lo @mencione.

check-left-message = No pude borrar un mensaje de prueba. Puedes borrarlo tú.
check-left-thread = Queda el hilo de prueba { $thread }, archivado. Para borrarlo hace falta **Gestionar hilos**, que las partidas no necesitan.
check-left-thread-open = No pude archivar el hilo de prueba { $thread }. Puedes borrarlo tú.
check-left-notice = Queda el aviso de Discord de que abrí un hilo. Puedes borrarlo tú.
