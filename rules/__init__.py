"""The games: pure Python, with no I/O, no clock and no Discord."""
