"""Measurements, each of which exits non-zero when it misses a target."""
