"""A text as numbered lines, each with its heading if it has one of the notation's own."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from sheepshead.errors import Located, Malformed
from sheepshead.records.limits import MAX_LINE_LENGTH, MAX_LINES
from sheepshead.records.notation.format_words import HEADINGS, LATER_HEADINGS, REPEATABLE
from sheepshead.records.notation.vocabulary import ASIDES
from sheepshead.records.spelling import INVISIBLE, folded

_VISIBLE: Final = str.maketrans("", "", INVISIBLE)
_COMMENT: Final = re.compile(r"#+(?:\s|$)")
_BULLET: Final = re.compile(r"^[-*•]\s+")
_RULED: Final = re.compile(r"""[-=_*~.|:+,;"\t ]{0,400}|[-=_*~. ]*""")
_LATER_FORMAT: Final = re.compile(r"format ?: ?[2-9]")
_CELLS: Final = re.compile(r'(?:"[^"\\]*+"|[^",;\t]*+)(?:([,;\t])(?:"[^"\\]*+"|[^",;\t]*+))++')
_UNQUOTED: Final = ("rules", "result", "dealt", "ended", "times", "commitment", "seed")
"""Headings that are not read word by word, and so lose their comments here."""

_MANY: Final = (*REPEATABLE, "rules", "points", "result")


class Line(NamedTuple):
    number: int
    text: str
    heading: str = ""
    value: str = ""  # what follows the heading's colon


def sheet_of(lines: list[str], problems: list[Malformed]) -> list[Line]:
    written, sheet, seen = list(_written(lines)), [], dict[str, int]()
    later = any(_LATER_FORMAT.match(folded(line.text)) for line in written)
    for line in written:
        before, colon, rest = line.text.partition(":")
        heading = folded(before)
        if not colon or heading not in HEADINGS or (heading in LATER_HEADINGS and not later):
            sheet.append(line)
        elif seen.setdefault(heading, line.number) != line.number and heading not in _MANY:
            cause = (
                f"`{heading.capitalize()}:` is already on line {seen[heading]}. "
                "A file holds one record, with each heading once."
            )
            problems.append(Located(line.number, cause, *HEADINGS[heading]))
        else:
            rest = rest.partition(" # ")[0] if heading in _UNQUOTED else rest
            sheet.append(line._replace(heading=heading, value=rest.strip()))
    return sheet


def is_exact(sheet: list[Line]) -> bool:
    """Whether a program wrote the text. It has left nothing out, so nothing is filled in."""
    found = {line.heading for line in sheet}
    return bool(found & {"format", "times", "commitment", "seed"}) or found >= {"why", "multiplier"}


def is_aside(line: Line) -> bool:
    """A question, or a line such as `Date: ...`, wherever it stands."""
    label, colon, _ = line.text.partition(":")
    asks = line.text.endswith("?") and line.text[-2:-1].isalpha() and len(line.text.split()) > 1
    return not line.heading and (asks or bool(colon and folded(label) in ASIDES))


@contextmanager
def on_line(problems: list[Malformed], number: int, *path: str | int) -> Iterator[None]:
    """An error raised within is listed with this line, and this field unless it has its own."""
    try:
        yield
    except Malformed as error:
        problems.append(Located(number, error.detail, *(error.path or path)))


def _written(lines: list[str]) -> Iterator[Line]:
    count = 0
    for number, line in enumerate(lines, 1):
        text = line and _BULLET.sub("", line.translate(_VISIBLE).strip())
        # Comments and ruled lines say nothing. A grid's `#` column is no comment.
        if _RULED.fullmatch(text) or (_COMMENT.match(text) and text.count("\t") < 3):
            continue
        count += 1
        if count > MAX_LINES or len(text) > MAX_LINE_LENGTH:
            raise Located(
                number,
                f"the notation takes at most {MAX_LINES} lines, "
                f"of {MAX_LINE_LENGTH:,} characters each.",
            )
        yield Line(number, _out_of_cells(text))


def _out_of_cells(text: str) -> str:
    """A spreadsheet puts quotes round a cell with a comma in it, or round every cell."""
    found = _CELLS.fullmatch(text) if text.startswith('"') else None
    if not found or not text.endswith((",", ";", '"')):
        return text
    return found[1].join(next(csv.reader([text], delimiter=found[1]))).rstrip(",;\t")
