"""Tracebacks for the log. An error's own text is left out, since it may quote a hand or a token."""

import traceback


def frames(error: BaseException) -> str:
    """Where it was raised and its class, after those of whatever led to it."""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    lines = "".join(traceback.format_tb(error.__traceback__))
    own = f"Traceback (most recent call last):\n{lines}{type(error).__qualname__}"
    return f"{frames(cause)}\nwhich led to\n{own}" if cause else own
