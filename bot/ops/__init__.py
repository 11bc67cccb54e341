"""Running the bot and looking after it: what the `elf-bot` commands do."""
