"""The JSON form: finding the object in a text, and parsing it."""

import json
import re
from typing import Any, Final

from sheepshead.errors import Located, Malformed, quoted
from sheepshead.records.limits import MAX_ACTIONS, MAX_DEPTH, MAX_FIELDS, MAX_TEXT, MAX_TITLE_LINES
from sheepshead.records.spelling import INVISIBLE, SMART_QUOTES, keyword

_OPENS_JSON: Final = re.compile(r"""\s*(?:\{|\[\s*(?:$|[\[\]{"]))""")

# A string may lack its closing quote, so that no part of the text is scanned twice.
_PIECE: Final = re.compile(
    rf"""(?P<string>"(?:[^"\\\n]|\\.)*+"?)
    | [{SMART_QUOTES}](?P<smart>(?:[^"{SMART_QUOTES}\\\n]|\\.)*+)(?P<shut>["{SMART_QUOTES}])?
    | (?P<literal>\b(?ai:true|false|null)\b)
    | (?P<opens>[\[{{]) | (?P<closes>[\]}}])
    | (?P<spare>[^\S\n\ ] | [{INVISIBLE}] | ,(?=\s*+[\]}}]))""",
    re.VERBOSE,
)


class _Pairs(tuple[tuple[str, object], ...]):
    """An object as it was written, with any repeated keys."""


def json_start(lines: list[str]) -> int | None:
    """The index of the line on which JSON begins, below any title. None for the notation."""
    written = [index for index, line in enumerate(lines) if line.strip()]
    return next((i for i in written[: MAX_TITLE_LINES + 1] if _OPENS_JSON.match(lines[i])), None)


def parse_json(lines: list[str], start: int) -> object:
    """The JSON value, with its keys in lower case."""
    text = _tidied("\n" * start + "\n".join(lines[start:]))
    try:
        given = _plain(json.loads(text, object_pairs_hook=_Pairs, parse_int=_integer))
    except json.JSONDecodeError as error:
        raise Malformed(f"Line {error.lineno}, column {error.colno}: {_cause(error)}") from None
    title = " ".join(" ".join(lines[:start]).split())[:MAX_TEXT]
    if title and isinstance(given, dict) and given.get("title") is None:
        given["title"] = title
    return given


def _tidied(text: str) -> str:
    """Straight quotes, plain spaces and no trailing commas, with every column where it was."""
    depth = 0

    def tidy(piece: re.Match[str]) -> str:
        nonlocal depth
        depth += bool(piece["opens"]) - bool(piece["closes"])
        if depth > MAX_DEPTH:
            number = text.count("\n", 0, piece.start()) + 1
            raise Located(number, f"a record nests at most {MAX_DEPTH} levels deep.")
        if piece["smart"] is not None:
            return '"' + piece["smart"] + '"' * bool(piece["shut"])
        if piece["literal"]:
            return piece[0].lower()
        return " " if piece["spare"] else piece[0]

    return _PIECE.sub(tidy, text)


def _integer(digits: str) -> int | float:
    # Python refuses to convert thousands of digits. As a float they are merely out of range.
    return int(digits) if len(digits) < 20 else float(digits)


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest:
        return "the JSON stops before it is complete."
    near = quoted(rest.partition("\n")[0])
    if error.msg == "Extra data":
        return f"the record has ended, but {near} follows. A file holds one record."
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"this is not valid JSON. {cause} at {near}."


def _plain(value: object, *path: str | int) -> Any:
    if isinstance(value, list):
        if len(value) > MAX_ACTIONS:  # too long for any field, whose reader will say so
            return value
        return [_plain(item, *path, index) for index, item in enumerate(value)]
    if isinstance(value, _Pairs):
        if len(value) > MAX_FIELDS:
            detail = f"An object may have {MAX_FIELDS} fields at most, not {len(value):,}."
            raise Malformed(detail, *path)
        fields: dict[str, object] = {}
        for written, item in value:
            key = keyword(_plain(written, *path))
            if key in fields:
                raise Malformed(f"{quoted(key)} is given twice. Keep one.", *path, key)
            fields[key] = _plain(item, *path, key)
        return fields
    if isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            detail = f"{quoted(value)} holds half of a character (a lone surrogate)."
            raise Malformed(detail, *path) from None
    return value
