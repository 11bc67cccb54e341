"""The log has no traceback and no error."""

import re

_TROUBLE = re.compile(
    r"^(?:Traceback|Exception ignored|\S+ \S+ (?:ERROR|CRITICAL) ).*", re.MULTILINE
)


def breaches(log):
    yield from _TROUBLE.findall(log)
