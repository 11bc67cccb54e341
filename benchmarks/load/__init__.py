"""`make bench`: the real process under load, beside a bot that does nothing."""
