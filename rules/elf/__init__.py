"""Elf: pass cards, lie about them, and do not be left with the Joker."""
