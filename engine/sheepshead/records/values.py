"""Readers for the values in a record. Each gives the value, or raises `Malformed`."""

import re
from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from sheepshead.cards import Card, Cards
from sheepshead.errors import Malformed, quoted, unknown
from sheepshead.records.limits import MAX_LIST, MAX_NUMBER, MAX_TEXT
from sheepshead.records.spelling import keyword, read_card, read_cards

T = TypeVar("T")
D = TypeVar("D")


class Fields:
    """An object with known fields. An error in one of them gains its place."""

    def __init__(self, value: object, what: str, known: Collection[str]) -> None:
        if not isinstance(value, dict):
            raise expected(f"{what} as an object", value)
        for name in value:
            if name not in known:
                raise Malformed(unknown(f"a field of {what}", name, known), name)
        self.given: dict[str, object] = value
        self.what = what

    def need(self, name: str, read: Callable[..., T], *how: object) -> T:
        if self.given.get(name) is None:
            raise Malformed(f"{self.what.capitalize()} needs its {name}.", name)
        return _at(name, read, self.given[name], *how)

    def get(self, name: str, default: D, read: Callable[..., T], *how: object) -> T | D:
        return default if self.given.get(name) is None else self.need(name, read, *how)


def expected(what: str, value: object) -> Malformed:
    kinds: dict[type, str] = {dict: "an object", list: "a list", type(None): "null"}
    found = str(value).lower() if isinstance(value, bool) else kinds.get(type(value))
    return Malformed(f"Expected {what}, not {found or quoted(value)}.")


def listed(value: object, most: int, read: Callable[..., T], *how: object) -> tuple[T, ...]:
    if not isinstance(value, list | tuple):
        raise expected("a list", value)
    if len(value) > most:
        raise Malformed(f"There may be at most {most} of these, not {len(value):,}.")
    return tuple([_at(index, read, item, *how) for index, item in enumerate(value)])


def whole(value: object, low: int = -MAX_NUMBER, high: int = MAX_NUMBER, what: str = "") -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise expected(what or "a whole number", value)
    if not low <= value <= high or value != int(value):
        raise expected(f"{what or 'a whole number'} from {low:,} to {high:,}", value)
    return int(value)


def seat(value: object, players: int) -> int:
    return whole(value, 0, players - 1, "a seat's number")


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise expected("true or false", value)
    return value


def text(value: object, most: int = MAX_TEXT) -> str:
    if not isinstance(value, str):
        raise expected("text in quotes", value)
    if len(value) > most:
        raise Malformed(f"This may have at most {most} characters, not {len(value):,}.")
    return value


def matching(value: object, pattern: str, what: str, most: int = MAX_TEXT) -> str:
    if not re.fullmatch(pattern, found := text(value, most).strip()):
        raise expected(what, value)
    return found


def choice(value: object, what: str, known: Iterable[str]) -> Any:
    word = keyword(text(value))
    if word not in known:
        raise Malformed(unknown(what, value, known))
    return word


def moment(value: object) -> datetime:
    if isinstance(value, datetime):
        return value
    try:
        return msgspec.convert(text(value).strip(), datetime)
    except msgspec.ValidationError:
        raise expected("a time such as 2026-03-14T19:30:00Z", value) from None


def card(value: object) -> Card:
    return read_card(text(value))


def cards(value: object) -> Cards:
    """A list of cards, or one string of them."""
    return listed(read_cards(text(value)) if isinstance(value, str) else value, MAX_LIST, card)


def _at(place: str | int, read: Callable[..., T], *arguments: object) -> T:
    try:
        return read(*arguments)
    except Malformed as error:
        raise error.within(place) from None
