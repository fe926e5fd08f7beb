"""What can happen in a tournament. These are stored, and never sent to players."""

from typing import Final, Literal

from msgspec import UNSET, Struct, UnsetType

from sheepshead.erasure import PlayerErased
from sheepshead.event import Event
from sheepshead.table.settings import format_for_bots
from sheepshead.tournament.terms import Terms

LOG_FORMAT: Final = 2
"""The latest that this release reads and writes. `format_of` has the differences."""

Ending = Literal["rounds_played", "host_ended", "all_withdrawn", "expired"]

Seats = tuple[int | None, ...]
"""The number of the entrant in each seat, or None for a filler bot."""


class Tally(Struct, frozen=True):
    """How one table stands, by seat and with its rulings applied."""

    scores: tuple[int, ...]
    picks_won: tuple[int, ...]
    hands: tuple[int, ...]
    finished: bool = False
    open_disputes: int = 0
    played: int | UnsetType = UNSET  # at real cards, where a hand can have any number of players


class TournamentOpened(Event, frozen=True):
    format: int  # of this event alone: a live log can go on in a later one
    tournament_id: str
    host_id: str
    terms: Terms
    join_code: str
    secret: str  # seeds the draws and the tables' ids


class EntrantAdded(Event, frozen=True):
    entrant: int
    player_id: str
    name: str
    bot: str | None = None
    guest: bool = False  # the host signed them up, by name


class EntrantWithdrawn(Event, frozen=True):
    entrant: int
    by_host: bool


class EntrantReturned(Event, frozen=True):
    """The host brought back one who had withdrawn, with their score."""

    entrant: int


class PenaltyGiven(Event, frozen=True):
    entrant: int
    units: int
    reason: str


class PenaltyLifted(Event, frozen=True):
    entrant: int
    penalty: int  # from 1, among the entrant's own


class JoinCodeChanged(Event, frozen=True):
    join_code: str


class RoundDrawn(Event, frozen=True):
    round: int
    table_ids: tuple[str, ...]
    seats: tuple[Seats, ...]


class TablesMade(Event, frozen=True):
    """The first `count` tables of the latest round have their logs."""

    count: int


class TableScored(Event, frozen=True):
    round: int
    table: int  # from 1
    tally: Tally


class RoundEnded(Event, frozen=True):
    round: int


class ClockSetBack(Event, frozen=True):
    """The server's time of day went back. A break starts again from this event."""


class EndCalled(Event, frozen=True):
    """The host made the round in play the last."""


class CutShort(Event, frozen=True):
    """The host made each table's hand in play the last of the tournament."""


class RoundExpired(Event, frozen=True):
    """Nobody finished a round of real cards, so it is cut short."""


class TournamentFinished(Event, frozen=True):
    reason: Ending


class FormatRaised(Event, frozen=True):
    """Its tables may now hold events that release 1.0.0 cannot read.

    A worker of that release would take such a table for damaged, and end the round without it.
    It cannot read this event either, so it leaves the whole tournament to the newer workers.
    """

    format: int


TournamentEvent = (
    TournamentOpened
    | EntrantAdded
    | EntrantWithdrawn
    | EntrantReturned
    | PenaltyGiven
    | PenaltyLifted
    | JoinCodeChanged
    | RoundDrawn
    | TablesMade
    | TableScored
    | RoundEnded
    | ClockSetBack
    | EndCalled
    | CutShort
    | RoundExpired
    | TournamentFinished
    | FormatRaised
    | PlayerErased
)

_FROM_FORMAT_2: Final = (
    CutShort
    | ClockSetBack
    | PlayerErased
    | EntrantReturned
    | PenaltyGiven
    | PenaltyLifted
    | RoundExpired
)


def format_of(event: TournamentEvent) -> int:
    """The earliest format that holds the event."""
    if isinstance(event, TournamentOpened | FormatRaised):
        return event.format
    if isinstance(event, EntrantAdded):
        return format_for_bots(event.bot)
    return 2 if isinstance(event, _FROM_FORMAT_2) else 1
