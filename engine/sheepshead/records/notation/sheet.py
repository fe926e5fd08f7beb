"""A text in the notation, sorted into its title, its headings and its body."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from sheepshead.errors import Malformed
from sheepshead.records.limits import MAX_LINE_LENGTH, MAX_LINES
from sheepshead.records.notation.vocabulary import HEADINGS, REPEATABLE, SERVERS_OWN
from sheepshead.records.spelling import INVISIBLE, folded

_VISIBLE: Final = str.maketrans("", "", INVISIBLE)
_COMMENT: Final = re.compile(r"#+(?:\s|$)")
_BULLET: Final = re.compile(r"^[-*•]\s+")
_LATER_FORMAT: Final = re.compile(r"format ?: ?[2-9]")
_UNQUOTED: Final = ("rules", "result", "dealt", "ended", "times", "commitment", "seed")
"""Headings that are not read word by word, and so lose their comments here."""


class Line(NamedTuple):
    number: int
    text: str


class Sheet(NamedTuple):
    top: list[Line]  # above the first heading
    headed: dict[str, list[Line]]  # what follows each heading's colon
    body: list[Line]


class Located(Malformed):
    """An error whose detail already names its line."""


def sort_lines(lines: list[str]) -> Sheet:
    sheet, written = Sheet([], {}, []), list(_written(lines))
    later = any(_LATER_FORMAT.match(folded(line.text)) for line in written)
    for line in written:
        before, colon, rest = line.text.partition(":")
        heading = folded(before)
        if not colon or heading not in HEADINGS or (heading in SERVERS_OWN and not later):
            (sheet.body if sheet.headed else sheet.top).append(line)
            continue
        earlier = sheet.headed.setdefault(heading, [])
        if earlier and heading not in REPEATABLE:
            raise Located(
                f"Line {line.number}: `{heading.capitalize()}:` is already on line "
                f"{earlier[0].number}. A file holds one record, with each heading once.",
                *HEADINGS[heading],
            )
        if heading in _UNQUOTED:
            rest = rest.partition(" # ")[0]
        earlier.append(Line(line.number, rest.strip()))
    return sheet


@contextmanager
def on_line(number: int, *path: str | int) -> Iterator[None]:
    """Errors raised within name this line, and this field unless they have their own."""
    try:
        yield
    except Located:
        raise
    except Malformed as error:
        raise Located(f"Line {number}: {error.detail}", *(error.path or path)) from None


def _written(lines: list[str]) -> Iterator[Line]:
    count = 0
    for number, line in enumerate(lines, 1):
        text = line and _BULLET.sub("", line.translate(_VISIBLE).strip())
        # Comments and ruled lines say nothing.
        if not text.strip("-=_*~. ") or _COMMENT.match(text):
            continue
        count += 1
        if count > MAX_LINES or len(text) > MAX_LINE_LENGTH:
            raise Located(
                f"Line {number}: the notation takes at most {MAX_LINES} lines, "
                f"of {MAX_LINE_LENGTH:,} characters each."
            )
        yield Line(number, text)
