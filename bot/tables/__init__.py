"""Lobbies, seats and deadlines: load, apply, commit. Knows no Discord."""
