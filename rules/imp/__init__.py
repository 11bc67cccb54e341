"""Weird Little Elf: find the Imp who is obeying a secret rule."""
