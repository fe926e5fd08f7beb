"""How a tournament is set up."""

from typing import Final, Literal

from msgspec import UNSET, Struct, UnsetType

from sheepshead.errors import Malformed
from sheepshead.rules import Rules
from sheepshead.table.settings import DEFAULT_PACE_MS, STAND_IN

MAX_ENTRANTS: Final = 1000
MAX_ROUNDS: Final = 20
MAX_HAND_COUNT: Final = 250
"""Few enough that no table can run out of seeds, however many deals are thrown in."""

DEFAULT_CLOCK_SECONDS: Final = 60
IN_A_HAND: Final = 5
"""The most who play one hand. At a larger table the others sit out in turn."""


class Terms(Struct, frozen=True):
    rounds: int
    hand_count: int  # for each entrant, in each round
    name: str = "Tournament"
    rules: Rules = Rules()
    public: bool = False
    clock_seconds: int = DEFAULT_CLOCK_SECONDS
    pace_ms: int = DEFAULT_PACE_MS
    crack_window_ms: int = 0
    fill_with: str = STAND_IN
    manual_rounds: bool = False
    break_seconds: int = 0
    cards: Literal["real"] | UnsetType = UNSET  # so that virtual cards are stored as ever

    @property
    def real_cards(self) -> bool:
        return self.cards == "real"

    @property
    def full_table(self) -> int:
        return min(self.rules.players, IN_A_HAND)

    @property
    def largest_table(self) -> int:
        """Sitting out comes out even only if the deal goes round a whole number of times."""
        divides = self.full_table == IN_A_HAND and self.hand_count % IN_A_HAND == 0
        return max(self.rules.players, IN_A_HAND + 1) if divides else self.full_table

    def hands_at(self, seats: int) -> int:
        """How many hands a table plays, so that each of its seats plays `hand_count`."""
        return self.hand_count * seats // min(seats, IN_A_HAND)


def check_terms(terms: Terms) -> None:
    if terms.rules.players > terms.largest_table:
        raise Malformed(
            f"At tables of {terms.rules.players} the players sit out in turn, so for all to play "
            f"equally often, the number of hands must be a multiple of {IN_A_HAND}.",
            "hand_count",
        )
