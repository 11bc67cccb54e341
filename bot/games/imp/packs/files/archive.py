"""Unzips a workbook within bounds, before any of its XML is parsed."""

import io
import re
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from bot.games.imp.packs.cards import PackError

LARGEST_UNZIPPED = 2 * 1024 * 1024
MOST_PARTS, MOST_TAGS, MOST_SHEETS = 200, 100_000, 10


def parts_of(data: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(data)) as archive:
        entries = archive.infolist()
        if "xl/workbook.xml" not in archive.namelist():
            raise PackError("pack-other-format")
        if len(entries) > MOST_PARTS or sum(e.file_size for e in entries) > LARGEST_UNZIPPED:
            raise PackError("pack-large-workbook")
        parts = {}
        for entry in entries:
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others inflate unbounded
                raise PackError("pack-broken-workbook")
            with archive.open(entry) as part:
                parts[entry.filename] = part.read(entry.file_size + 1)  # the size may be a lie
    whole = b"".join(parts.values()).replace(b"\0", b"")  # XML may be in UTF-16
    sheets = re.findall(rb"[<:]sheet\s", whole)
    if whole.count(b"<") > MOST_TAGS or len(sheets) > MOST_SHEETS:
        raise PackError("pack-large-workbook")
    return parts


def zipped(parts: dict[str, bytes]) -> io.BytesIO:
    """openpyxl gets this copy, whose sizes are true."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file
