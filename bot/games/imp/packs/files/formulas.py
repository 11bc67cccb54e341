"""The apostrophe that keeps a spreadsheet from running a cell, or making a number or date of it."""

import re

# Where decimals take a comma, Excel ignores our quotes and starts a cell at every semicolon.
_CELL_START = "(?:^|(?<=;))"
_FORMULA = "(?=[ \"']*[-=+@\uff0d\uff1d\uff0b\uff20])"
_MONTH = "jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic"
_AMOUNT = rf"(?=.*\d)(?:[-\d\s.,/:%$€£¥₹()+]|(?:{_MONTH})[a-z]{{0,7}}+|[ap]\.? ?m?|de|[et])++"
_VALUE = f"(?i:(?='*(?:true|false|verdadero|falso|{_AMOUNT})$))"


def defused(cell: str) -> str:
    return re.sub(f"{_CELL_START}{_FORMULA}|^{_VALUE}", "'", cell)


def restored(cell: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}|^'{_VALUE}", "", cell)
