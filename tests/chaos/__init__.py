"""The real bot, played by unruly people on a bad day: `python -m tests.chaos`."""
