"""Players, games and figures for the tournament of Elf."""
