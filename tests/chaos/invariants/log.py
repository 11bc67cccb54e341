"""The log has no traceback and no error, but for those of a mishap that the run caused."""

import re

_TROUBLE = re.compile(
    r"^(?:Traceback|Exception ignored|\S+ \S+ (?:ERROR|CRITICAL) ).*", re.MULTILINE
)


def breaches(log, expected=()):
    for record in re.split(r"(?m)^(?=\d{4}-\d\d-\d\d )", log):
        if not any(words in record.partition("\n")[0] for words in expected):
            yield from _TROUBLE.findall(record)
