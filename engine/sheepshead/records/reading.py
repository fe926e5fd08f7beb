"""The one door for a record from outside, in JSON or in the notation."""

from sheepshead.errors import Malformed, quoted
from sheepshead.records.decoding import lines_of
from sheepshead.records.fields import record_from
from sheepshead.records.json_form import json_start, parse_json
from sheepshead.records.limits import MAX_RECORD_BYTES
from sheepshead.records.notation.parsing import read_notation
from sheepshead.records.record import Record
from sheepshead.records.spelling import read_card

__all__ = ["MAX_RECORD_BYTES", "read_card", "read_record"]


def read_record(data: bytes | str) -> Record:
    """The record in a file or a pasted text. Raises `Malformed` with the place and the cause."""
    lines = lines_of(data)
    start = json_start(lines)
    if start is None:
        return read_notation(lines)
    try:
        return record_from(parse_json(lines, start))
    except Malformed as error:
        if not error.path:
            raise
        raise Malformed(f"At {_place(error.path)}: {error.detail}", *error.path) from None


def _place(path: tuple[str | int, ...]) -> str:
    """`actions[3].card`. A key may be anything that someone typed."""
    return "".join(
        f".{part}" if str(part).isidentifier() and len(str(part)) < 40 else f"[{quoted(part)}]"
        for part in path
    ).lstrip(".")
