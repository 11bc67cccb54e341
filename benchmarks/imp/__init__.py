"""Parts of the tournament of Weird Little Elf."""
