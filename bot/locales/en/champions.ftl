command-elf-night-champions = List the champions of past nights
command-elf-admin-champion = Choose a role that passes from champion to champion
command-name-champions = champions
command-name-champion = champion

champions-heading =
    {""}### 🏆 Champions{ $pages ->
        [1] {""}
       *[other] {" "}· { $page } of { $pages }
    }
champions-night =
    { $when } · { $count ->
        [one] 1 player
       *[other] { $count } players
    }
champions-none = Nobody has won a game night here yet. `/elf-night start` opens one.

champion-role-heading = ### 🏆 The champion's role
champion-role-none = There is none.
champion-role-unheld = { $role } goes to the winner of the next scheduled night.
champion-role-held = { $holder } holds { $role }, until somebody else wins a scheduled night.
champion-role-rules = Only scheduled nights pass it on, since any member can start another. Anybody can win it, so it must have no permissions.
champion-menu-role = Choose a role
champion-button-none = Use no role
champion-audit = Won a scheduled game night
champion-not-given = I could not give the champion's role. { $cause }

champion-refused-everyone = Everybody has that role already. Make a new one for the champion.
champion-refused-managed = { $role } is managed by Discord or by an app, so I cannot give it. Make a new one for the champion.
champion-refused-permissions = { $role } carries permissions. Use **Clear permissions** in its settings, or choose another role.
champion-refused-channel = { $role } has its own permissions in { $channel }. Remove it from that channel's permissions, or choose another role.
champion-refused-manage-roles = My role needs **Manage Roles** for that.
champion-refused-too-high = { $role } is not below my highest role. Move it down in the server's list of roles.
champion-refused-deleted = That role has been deleted. `/elf-admin champion` chooses another.
champion-refused-by-discord = Discord refused. `/elf-admin champion` shows what I need.
