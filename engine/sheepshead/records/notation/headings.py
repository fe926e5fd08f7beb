"""Reading what follows each heading's colon."""

import re
from collections.abc import Callable
from typing import Final, get_args

from sheepshead.errors import Malformed
from sheepshead.hand.state import ResultKind
from sheepshead.records import values
from sheepshead.records.notation.evidence import read_ids, read_ruling
from sheepshead.records.notation.seats import Seats, read_number
from sheepshead.records.notation.vocabulary import NOBODY
from sheepshead.records.notation.words import Words, free_text


def _remark(text: str) -> dict[str, object]:
    if not (found := re.fullmatch(r"(.{1,20}), (\w{1,20}) (-?[0-9]{1,13})", text)):
        raise Malformed("Write a remark as in `Remark: trick 1, points 27`.")
    return {"of": found[1], "about": found[2], "value": int(found[3])}


TEXTS: Final[dict[str, Callable[[str], object]]] = {
    "title": free_text,
    "table": free_text,
    "why": free_text,
    "result": lambda text: values.choice(text, "a result", get_args(ResultKind)) if text else None,
    "dealt": lambda text: values.moment(text.upper()),
    "ended": lambda text: values.moment(text.upper()),
    "commitment": str,
    "seed": str,
    "remark": _remark,
    "assumed": free_text,
    "ids": read_ids,
    "signature": str,
    "ruling": read_ruling,
}
"""The headings whose value is the rest of the line."""


def read_value(heading: str, text: str, seats: Seats) -> object:
    if heading in TEXTS:
        return TEXTS[heading](text)
    words = Words(text)
    value: object
    match heading:
        case "picker" | "partner" | "picking points" if not seats.sees(words) and words.take(
            *NOBODY
        ):
            value = None
        case "picker" | "partner":
            value = seats.take(words)
        case "trick winners" | "people" | "bots":
            value = read_seats(words, seats)
        case "points" | "payments":
            value = _by_seat(words, seats)
        case "entropy":
            value = _entropy(words, seats)
        case _:
            value = read_number(words)
    words.finish()
    return value


def read_seats(words: Words, seats: Seats) -> list[int]:
    found = []
    while words.more():
        found.append(seats.take(words))
    return found


def _by_seat(words: Words, seats: Seats) -> list[int] | dict[int, int]:
    """`Ann -2, Bob +4`, or bare numbers in the order of the seats."""
    named = bool(words.next) and (seats.sees(words) or words.line[0].isalpha())
    numbers: dict[int, int] = {}
    while words.more():
        seat = seats.take(words) if named else len(numbers)
        if seat in numbers:
            raise Malformed(f"There are two numbers for {seats.name(seat)}.", "result")
        words.take(":")
        numbers[seat] = read_number(words)
    return numbers if named else list(numbers.values())


def _entropy(words: Words, seats: Seats) -> dict[str, object]:
    seat = seats.take(words)
    if not (words.next and words.next.in_quotes):
        raise words.lacks("the entropy in quotes")
    return {"seat": seat, "text": words.pop("the entropy").text}
