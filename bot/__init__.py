"""The Discord side of elf-bot."""
