"""What a table with real cards adds to a table's state.

It holds the whole sheet, since a correction can change the doublers of every later hand.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Struct

from sheepshead.deal import speaking_order
from sheepshead.hand.outcome import Settlement
from sheepshead.hand.state import THROWN_IN


class EnteredHand(Struct, frozen=True):
    """One deal, as it stands on the sheet."""

    present: tuple[int, ...]  # the seats, clockwise
    dealer: int  # a place in `present`, as is every seat in `result`
    doublers: int
    result: Settlement | None  # None once it is struck out

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(self.present[at] for at in speaking_order(len(self.present), self.dealer))

    @property
    def counts(self) -> bool:
        """Whether it counts toward the session's length, and moves the deal on."""
        return self.result is not None and self.result.outcome.kind not in THROWN_IN

    def by_seat(self, by_place: Sequence[int], seats: int) -> tuple[int, ...]:
        figures = dict(zip(self.present, by_place, strict=False))
        return tuple(figures.get(seat, 0) for seat in range(seats))

    def payments(self, seats: int) -> tuple[int, ...]:
        return self.by_seat(self.result.payments if self.result else (), seats)


class Amendment(Struct, frozen=True):
    at: int
    was: EnteredHand
    of_hand: int  # the one that was corrected. An earlier one can change this one's doublers
    player_id: str | None  # the host's, if it was their doing
    reason: str | None


class Line(Struct, frozen=True):
    """A hand on the sheet, with its history."""

    hand: EnteredHand
    seq: int  # of its entry
    cards_seq: int | None  # of the event that has its cards, if it was entered whole
    amendments: tuple[Amendment, ...] = ()


class TableTotals(Struct, frozen=True):
    """A table's scores as the host entered them, in place of its hands."""

    at: datetime
    scores: Annotated[tuple[int, ...], "By seat. They sum to zero."]
    picks_won: tuple[int, ...]
    player_id: Annotated[str, "The host's."]
    reason: str | None


class RealCards(Struct, frozen=True):
    chairs: tuple[int, ...]  # every seat, clockwise. One who leaves comes back to the same chair
    first_dealer: int
    gone: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()
    totals: tuple[TableTotals, ...] = ()
    changes: int = 0  # all but new hands
    key_number: int = 0
    played_out: bool = False  # it finished by reaching its number of hands
    withdrawn: tuple[int, ...] = ()  # those of `gone` who have left the tournament too

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.chairs if seat not in self.gone)
