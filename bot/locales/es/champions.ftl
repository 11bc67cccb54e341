command-elf-night-champions = Mira quién ganó las noches anteriores
command-elf-admin-champion = Elige un rol que pasa a quien gane cada noche
command-name-champions = palmarés
command-name-champion = título

champions-heading =
    {""}### 🏆 Palmarés{ $pages ->
        [1] {""}
       *[other] {" "}· { $page } de { $pages }
    }
champions-night =
    { $when } · { $count ->
        [one] 1 persona
       *[other] { $count } personas
    }
champions-none = Aquí nadie ha ganado aún una noche de juegos. `/elf-night empezar` abre una.

champion-role-heading = ### 🏆 El rol de quien gana
champion-role-none = No hay ninguno.
champion-role-unheld = { $role } será para quien gane la próxima noche programada.
champion-role-held = { $holder } tiene { $role }, hasta que otra persona gane una noche programada.
champion-role-rules = Solo cambia de manos en las noches programadas, porque cualquiera puede abrir otra. Puede ganarlo cualquiera, así que no debe tener permisos.
champion-menu-role = Elige un rol
champion-button-none = No usar ningún rol
champion-audit = Ganó una noche de juegos programada
champion-not-given = No pude dar el rol a quien ganó. { $cause }

champion-refused-everyone = Ese rol ya lo tiene todo el mundo. Crea uno nuevo para quien gane.
champion-refused-managed = { $role } lo gestiona Discord o una aplicación, así que no puedo darlo. Crea uno nuevo para quien gane.
champion-refused-permissions = { $role } tiene permisos. Quítaselos todos en sus ajustes, o elige otro rol.
champion-refused-channel = { $role } tiene permisos propios en { $channel }. Quítalo de los permisos de ese canal, o elige otro rol.
champion-refused-manage-roles = Para eso mi rol necesita **Gestionar roles**.
champion-refused-too-high = { $role } no está por debajo de mi rol más alto. Bájalo en la lista de roles del servidor.
champion-refused-deleted = Ese rol se ha borrado. Elige otro con `/elf-admin título`.
champion-refused-by-discord = Discord lo rechazó. `/elf-admin título` dice qué necesito.
