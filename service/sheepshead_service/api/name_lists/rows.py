"""From a file's bytes to rows of tidy cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import Final, NamedTuple

from sheepshead.errors import Located, Malformed
from sheepshead.text import encoding_of
from sheepshead_service.api.name_lists.words import is_heading, is_like_a_name
from sheepshead_service.api.name_lists.workbook import MAX_ROWS, SAVE_AS, open_sheet

MAX_CELLS: Final = 50_000
TOP_ROWS: Final = 6
"""How far down a heading is looked for."""

_ZIP: Final = b"PK\x03\x04"
_DOCUMENTS: Final = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")  # the first is .xls, or .doc
_NO_LIST: Final = f"This file is neither plain text nor an .xlsx workbook. {SAVE_AS}"
_DELIMITERS: Final = "\t;,"
_QUOTED: Final = re.compile(r'"((?:[^"]|"")*+)"')
_UNSEEN: Final = dict.fromkeys(map(ord, "\u00ad\u200b\u202a\u202c\u202d\u2060\ufeff"))
"""What comes along when text is copied from a web page or a phone's contacts."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_rows(data: bytes, notes: list[str]) -> list[Row]:
    """Those that are not blank. What was assumed is added to `notes`."""
    if data.startswith(_ZIP):
        found = [Row(*each) for each in enumerate(open_sheet(data, notes), 1)]
    else:
        found = list(_split(_lines(data, notes)))
    found = [row for row in found if any(row.cells)]
    if sum(len(row.cells) - row.cells.count("") for row in found) > MAX_CELLS:
        raise Malformed(f"The list has more than {MAX_CELLS:,} cells. Keep only the names.")
    rows = [Row(line, [cell and _tidy(cell) for cell in cells]) for line, cells in found]
    return [row for row in rows if any(row.cells)]


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).translate(_UNSEEN).split())


def _lines(data: bytes, notes: list[str]) -> list[str]:
    if data.startswith(_DOCUMENTS):
        raise Malformed(_NO_LIST)
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Malformed(_NO_LIST) from None
    if not encoding.lower().startswith("utf"):
        notes.append("The file is not in UTF-8, so its accented letters are a guess. Check them.")
    lines = text.rstrip(f"{_DELIMITERS} \r\n\x1a").splitlines()
    if len(lines) > MAX_ROWS:
        raise Located(MAX_ROWS + 1, f"A list may have {MAX_ROWS:,} lines at most.")
    return lines


def _split(lines: list[str]) -> Iterator[Row]:
    stated = re.fullmatch(r'"?sep=(.)"?[\s,;]*', lines[0], re.I) if lines else None
    lines = ["", *lines[1:]] if stated else lines
    delimiter = stated[1] if stated and stated[1] not in '" ' else _delimiter(lines)
    if delimiter is None:
        for number, line in enumerate(lines, 1):
            quoted = _QUOTED.fullmatch(line.strip())
            yield Row(number, [quoted[1].replace('""', '"') if quoted else line])
        return
    # If it were not strict, a stray quote would swallow the lines after it without a word.
    ended = (f"{line.rstrip()}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield Row(start, cells)
            start = reader.line_num + 1
    except csv.Error:
        cause = 'A cell starts with a quote (") and does not end with one. Take the quote out.'
        raise Located(start, cause) from None


def _delimiter(lines: list[str]) -> str | None:
    """What parts the columns. None for a plain list, in which a comma may be part of a name."""
    bare = [_QUOTED.sub("Q", line) for line in lines if line.strip()]
    best = max(_DELIMITERS, key=lambda each: sum(each in line.strip(" ") for line in bare))
    parted = [line for line in bare if best in line.strip()]
    if not parted or best != ",":
        return best if parted else None
    if any("," in line and is_heading(line.split(",")[:50]) for line in lines[:TOP_ROWS]):
        return best
    in_prose = (
        not re.search(r",\S", line) and all(map(is_like_a_name, line.strip(", ").split(", ")[1:]))
        for line in parted
    )
    return None if 2 * len(parted) < len(bare) or all(in_prose) else best
