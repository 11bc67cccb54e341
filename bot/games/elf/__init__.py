"""Elf on Discord: its commands, screens and practice game."""
