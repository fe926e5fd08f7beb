"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Final

from flask import Response

Cell = str | int | None

CSV_DOC: Final = {"responses": {"200": {"content": {"text/csv": {"schema": {"type": "string"}}}}}}

# Where lists are split on semicolons, a cell can also begin in the middle of ours.
_START: Final = "(^|[;\t\r\n])"
_SIGN: Final = '(?=[\\s"]*[=+\\-@\uff1d\uff0b\uff0d\uff20])'
_FORMULA: Final = re.compile(_START + _SIGN)
_GUARDED: Final = re.compile(f"{_START}'{_SIGN}")


def csv_reply(filename: str, rows: Iterable[Sequence[Cell]]) -> Response:
    """Numbers are bare, so a negative one stays a number. Text is never taken for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    # Without the byte-order mark, Excel misreads any name that is not plain ASCII.
    response = Response(text.getvalue().encode("utf-8-sig"), content_type="text/csv; charset=utf-8")
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


def unguarded(cell: str) -> str:
    """The text that `csv_reply` was given for this cell."""
    return _GUARDED.sub(r"\1", cell)
