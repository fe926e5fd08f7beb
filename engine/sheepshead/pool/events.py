"""What can happen in a pool."""

from typing import Final, Literal

from sheepshead.event import Event
from sheepshead.pool.terms import PoolTerms

LOG_FORMAT: Final = 1

HOUSE: Final = "house:"
"""In a pool a player goes by their id, and a house bot by its name after this."""


class PoolOpened(Event, frozen=True):
    format: int
    pool_id: str
    terms: PoolTerms


class TermsChanged(Event, frozen=True):
    """The operator's settings changed. Workers go by the log, and need no copy of them."""

    terms: PoolTerms


class SeekMade(Event, frozen=True):
    player_id: str


class SeekEnded(Event, frozen=True):
    player_id: str
    reason: Literal["withdrawn", "lapsed"]


class Matched(Event, frozen=True):
    """These seekers wait no more. Their table's id is fixed before it is made."""

    table_id: str
    seats: tuple[str, ...]


class Seated(Event, frozen=True):
    """These tables have been made."""

    table_ids: tuple[str, ...]


class TableCounted(Event, frozen=True):
    """A table's result. The order of these events is the order in which ratings change."""

    table_id: str
    seats: tuple[str, ...]  # who was given each seat, whether or not they stayed
    scores: tuple[int, ...]
    hands: tuple[int, ...]  # without those that the seat sat out
    squares: int  # of every payment, added up: how much luck there was


class TableLost(Event, frozen=True):
    """Its log is damaged or gone, so it counts for nobody."""

    table_id: str


PoolEvent = (
    PoolOpened | TermsChanged | SeekMade | SeekEnded | Matched | Seated | TableCounted | TableLost
)


def format_of(event: PoolEvent) -> int:
    return event.format if isinstance(event, PoolOpened) else 1


def house_bot_in(who: str) -> str | None:
    return who.removeprefix(HOUSE) if who.startswith(HOUSE) else None
