"""The apostrophe that keeps a spreadsheet from running a cell as a formula."""

import re

# Where decimals take a comma, Excel ignores our quotes and starts a cell at every semicolon.
_CELL_START = "(?:^|(?<=;))"
_FORMULA = "(?=[ \"']*[-=+@\uff0d\uff1d\uff0b\uff20])"


def defused(cell: str) -> str:
    return re.sub(_CELL_START + _FORMULA, "'", cell)


def restored(cell: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", cell)
