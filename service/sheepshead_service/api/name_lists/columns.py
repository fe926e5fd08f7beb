"""Finding a list's heading, and the columns that hold its names."""

from collections.abc import Sequence
from itertools import pairwise

from sheepshead_service.api.name_lists.rows import MAX_COLUMNS, TOP_ROWS, Row
from sheepshead_service.api.name_lists.words import heading, is_heading, is_like_a_name

Columns = tuple[int, ...]
"""Those whose cells are joined to make a name, from 0. With none, every cell is a name."""


class Grid:
    """`top` is the heading and any titles above it, and `body` the rest."""

    def __init__(self, rows: Sequence[Row]) -> None:
        headings = [row for row in rows[:TOP_ROWS] if is_heading(row.cells[:MAX_COLUMNS])]
        # A title such as "Players" is narrower than the heading below it.
        found = max(headings, key=lambda row: sum(map(bool, row.cells)), default=Row(0, []))
        self._heading = found
        self.top = [row for row in rows if row.line <= found.line]
        self.body = rows[len(self.top) :]
        cells = {n: [row.cell(n) for row in self.body if row.cell(n)] for n in range(MAX_COLUMNS)}
        self._cells = {n: filled for n, filled in cells.items() if filled}
        self._wordy = [n for n, each in self._cells.items() if _mostly(*map(is_like_a_name, each))]

    def readings(self) -> list[Columns]:
        """The ways to take names from it, with the likeliest first."""
        if len(self._cells) < 2:
            return [tuple(self._cells)]
        pairs = [pair for a, b in pairwise(self._wordy) for pair in ((a, b), (b, a))]
        best = self._by_heading() or self._by_content()
        return list(dict.fromkeys([best, *((n,) for n in self._cells), *pairs, ()]))

    def in_words(self, columns: Columns) -> str:
        if not columns:
            return "every column, with one person in each cell"
        titles = (self._heading.cell(n)[:30] for n in columns)
        named = (f"“{title}”" if title else n + 1 for n, title in zip(columns, titles, strict=True))
        return " and then ".join(f"column {each}" for each in named)

    def _by_heading(self) -> Columns:
        places = {heading(self._heading.cell(n)): n for n in reversed(self._cells)}
        if "first" in places:
            last = places.get("last", places.get("name"))  # as in "Name" and "Vorname"
            return (places["first"],) if last is None else (places["first"], last)
        named = [n for n in self._wordy if heading(self._heading.cell(n)) == "name"]
        if named and "last" in places:
            return named[0], places["last"]
        return tuple(named or [places[kind] for kind in ("some name", "last") if kind in places])[
            :1
        ]

    def _by_content(self) -> Columns:
        full = [n for n in self._wordy if 2 * len(self._cells[n]) > len(self.body)]
        first, *others = full or self._wordy or self._cells
        if len(self.body) == 1 and len(full) == len(self._cells) > 2:
            return ()
        halves = first + 1 in others and not _mostly(*(" " in each for each in self._cells[first]))
        return (first, first + 1) if halves else (first,)


def _mostly(*facts: bool) -> bool:
    return 2 * sum(facts) > len(facts)
