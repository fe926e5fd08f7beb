"""What every event has in common."""

import re
from datetime import UTC, datetime, timedelta
from typing import Final, Generic, NamedTuple, TypeVar

from msgspec import Struct

_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)


def _stored_name(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Event(Struct, frozen=True, tag_field="type", tag=_stored_name):
    """A fact. `CardPlayed` is stored and sent as `card_played`, so classes keep their names."""


E = TypeVar("E", covariant=True)


class Entry(NamedTuple, Generic[E]):
    """An event in its place in a log."""

    seq: int  # from 1, with no gaps
    at: int  # milliseconds since 1970
    event: E


def moment(milliseconds: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=milliseconds)
