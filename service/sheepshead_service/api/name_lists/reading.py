"""From a file to its names, with all that was assumed on the way."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from marshmallow import ValidationError

from sheepshead.errors import Located, Malformed
from sheepshead.records.limits import MAX_NAME
from sheepshead.tournament.terms import MAX_ENTRANTS
from sheepshead_service.api.name_lists.columns import Columns, Grid
from sheepshead_service.api.name_lists.reply import NameList
from sheepshead_service.api.name_lists.rows import Row, tidied
from sheepshead_service.api.name_lists.text import read_text
from sheepshead_service.api.name_lists.words import is_like_a_name
from sheepshead_service.api.name_lists.workbook import ZIP_MARK, read_sheet
from sheepshead_service.api.problems import FieldError, Invalid
from sheepshead_service.api.schemas.fields import Text
from sheepshead_service.api.spreadsheet import unguarded

COMMAS: Final = {
    "turn": "one person, last name first",
    "split": "a person on each side of the comma",
    "keep": "one person, just as written",
    "cut": "one person, named before the comma",
}

_NAME: Final = Text(MAX_NAME, "")
_MARKER: Final = re.compile(
    r"(?:[-*+>•·◦▪●○■☐☑✓–—\uf0b7]+ ?|\[[ xX]?\] ?|[(#]?\d{1,4} ?[.):]+(?!\d) ?|#\d{1,4} )+"
)
_NUMBER: Final = re.compile(r"\d{1,4} (?:[-–] )?")
_ADDRESS: Final = re.compile(r" ?<[^<>@ ]+@[^<> ]+>")
_SUFFIX: Final = re.compile(r", ?(?=(?:[JS]r|II|III|IV)\b\.?(?:,|$))", re.I)
_NO_PERSON: Final = re.compile(r".*:|(grand )?total\b[\W\d]*|# .*|[-=_]{3,}|```.*", re.I)


def read_names(
    data: bytes,
    columns: str | None = None,
    commas: str | None = None,
    accents: str | None = None,
    sheet: int | None = None,
) -> NameList:
    reply = NameList([], [], [])
    packed = data.startswith(ZIP_MARK)
    grid = Grid(
        tidied(read_sheet(data, sheet, reply) if packed else read_text(data, accents, reply))
    )
    assumed: dict[str, list[tuple[int, str]]] = defaultdict(list)
    assumed["Left out as a heading"] = [(row.line, _whole(row)) for row in grid.top]
    errors, ways = [], []
    for row, text in _entries(grid.body, _choose_columns(grid, columns, reply)):
        if not text or _NO_PERSON.fullmatch(text):
            assumed["Left out for having no name"].append((row.line, _whole(row)))
            continue
        names, parts = [text], _parts(text)
        if len(parts) > 1:
            ways.append(way := commas or _likeliest(parts))
            assumed[f"Read as {COMMAS[way]}"].append((row.line, text))
            names = _at_commas(text, parts, way)
        reply.names += names
        if len(reply.names) > MAX_ENTRANTS:
            raise Located(row.line, f"A list may have {MAX_ENTRANTS:,} names at most.")
        for name in names:
            if fault := _fault(name):
                errors.append(Located(row.line, fault))
            elif not is_like_a_name(name) or name.count('"') % 2:
                assumed["Kept, but may not be a name"].append((row.line, name))
    if errors:
        raise Invalid([FieldError(each.detail, "", line=each.line) for each in errors])
    if not reply.names:
        raise Malformed("There are no names in this list. Put one on each line.")
    if ways:
        reply.ask("commas", "A name with a comma is", max(COMMAS, key=ways.count), COMMAS)
    reply.notes += [_note(what, places) for what, places in assumed.items() if places]
    return reply


def _choose_columns(grid: Grid, asked: str | None, reply: NameList) -> Columns:
    readings = {",".join(str(n + 1) for n in each) or "all": each for each in grid.readings()}
    chosen = asked or next(iter(readings))
    if chosen != "all":
        readings[chosen] = tuple(int(number) - 1 for number in chosen.split(","))
    columns = readings.setdefault(chosen, ())
    if len(readings) > 1:
        answers = {value: grid.in_words(each) for value, each in readings.items()}
        reply.ask("columns", "The names are in", chosen, answers)
        reply.notes.append(f"The names were taken from {grid.in_words(columns)}.")
    return columns


def _entries(rows: Sequence[Row], columns: Columns) -> Iterator[tuple[Row, str]]:
    """What stands for each person, without the list's numbers or bullets."""
    if columns:
        found = [(row, " ".join(map(row.cell, columns)).strip()) for row in rows]
    else:
        found = [(row, cell) for row in rows for cell in row.cells if cell]
    # A name can start with a number, but most of a list's do not.
    numbered = 2 * sum(bool(_NUMBER.match(text)) for _, text in found) > len(found)
    for row, text in found:
        marker = _MARKER.match(text) or (numbered and _NUMBER.match(text))
        if marker and not any(row.cells[: min(columns, default=0)]):  # only a line starts with one
            text = text[marker.end() :]
        yield row, unguarded(_ADDRESS.sub("", text)).strip(",; ")


def _parts(text: str) -> list[str]:
    """Between its commas, of which the one in "Bob Jones, Jr." is not one."""
    return [part.strip() for part in _SUFFIX.sub(" ", text).split(",") if part.strip()]


def _likeliest(parts: list[str]) -> str:
    if not all(map(is_like_a_name, parts[1:])):
        return "cut"
    return "split" if len(parts) > 2 or all(" " in part for part in parts) else "turn"


def _at_commas(text: str, parts: list[str], way: str) -> list[str]:
    turned = " ".join([*parts[1:], parts[0]])
    return {"turn": [turned], "split": parts, "keep": [text], "cut": parts[:1]}[way]


def _fault(name: str) -> str | None:
    if len(name) > MAX_NAME:
        return f"{_shown(name)} has {len(name):,} characters, and a name may have {MAX_NAME}."
    try:
        _NAME.deserialize(name)
    except ValidationError as error:
        return f"{_shown(name)} cannot be a name. {' '.join(map(str, error.messages))}"
    return None


def _note(what: str, places: list[tuple[int, str]], most: int = 5) -> str:
    listed = "; ".join(f"line {line}, {_shown(text)}" for line, text in places[:most])
    return f"{what}: {listed}{f'; and {len(places) - most:,} more' if places[most:] else ''}."


def _whole(row: Row) -> str:
    return ", ".join(filter(None, row.cells))


def _shown(text: str) -> str:
    short = text if len(text) <= MAX_NAME else f"{text[: MAX_NAME - 1]}…"
    return f"“{''.join(each if each.isprintable() else '�' for each in short)}”"
