"""Rows of cells, whatever kind of file they came from."""

import re
import unicodedata
from typing import Final, NamedTuple

from sheepshead.errors import Malformed

MAX_ROWS: Final = 5000
MAX_COLUMNS: Final = 50
MAX_CELLS: Final = 50_000
TOP_ROWS: Final = 6
"""How far down a heading is looked for."""

SAVE_AS: Final = "Save it as .xlsx or CSV, or paste the names."

_BOLD: Final = re.compile(r"(\*\*?)(\w[^*]*)\1")  # as in a chat
_UNSEEN: Final = dict.fromkeys(map(ord, "\u00ad\u200b\u202a\u202c\u202d\u2060\ufeff"))
"""What comes along when text is copied from a web page or a phone's contacts."""


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def tidied(found: list[Row]) -> list[Row]:
    """With single plain spaces, and no blank rows."""
    if sum(len(row.cells) - row.cells.count("") for row in found) > MAX_CELLS:
        raise Malformed(f"The list has more than {MAX_CELLS:,} cells. Keep only the names.")
    rows = [Row(line, [cell and _tidy(cell) for cell in cells]) for line, cells in found]
    return [row for row in rows if any(row.cells)]


def _tidy(cell: str) -> str:
    seen = unicodedata.normalize("NFC", cell).translate(_UNSEEN)
    return " ".join(_BOLD.sub(r"\2", seen).split())
