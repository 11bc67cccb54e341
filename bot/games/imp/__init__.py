"""Weird Little Elf on Discord: its commands, screens, practice game, decks and packs."""
