"""Every use of a private part of openpyxl. tests/test_internals.py fails if one moves."""

from typing import Any


def path_in_archive(sheet: Any) -> str:
    """Where the workbook keeps the XML of a sheet that was opened read-only."""
    return str(sheet._worksheet_path)
