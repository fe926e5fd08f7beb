"""How a hand came out, as facts with no words. A table stores these."""

from typing import Literal

from msgspec import Struct

from sheepshead.hand.state import Blitz, Hand, ResultKind

Grade = Literal["schneider", "schwarz"]


class Doublings(Struct, frozen=True, omit_defaults=True):
    """What raised the stakes before the first card."""

    doublers: int = 0  # carried in from thrown-in deals
    blitzes: tuple[Blitz, ...] = ()
    cracker: int | None = None
    recracker: int | None = None


class Outcome(Struct, frozen=True, omit_defaults=True):
    """All that the payment depends on. A scorekeeper could give it without seeing a card."""

    kind: ResultKind
    picker: int | None = None
    partner: int | None = None
    seat: int | None = None  # when all passed, the one who collects or pays. None if nobody does
    won: bool = False  # by the picking side, or by that seat
    grade: Grade | None = None
    doublings: Doublings = Doublings()


class Count(Struct, frozen=True, omit_defaults=True):
    """The counting behind an outcome."""

    trick_winners: tuple[int, ...]
    points: tuple[int, ...]  # by seat: without the bury, with a leaster's blind
    picking_points: int | None = None  # with the bury
    aside: int = 0  # the points in the bury or, when all passed, in the blind
    deciding: int | None = None  # when all passed, the fewest or most points or the highest count
    tied: tuple[int, ...] = ()  # the seats that share that figure, if it leaves nobody to pay
    on_trump: bool = False  # whether a schwanzer's tie was broken by the highest trump
    misdealt: tuple[int, ...] = ()  # the seats whose cards made it a misdeal


class Settlement(Struct, frozen=True):
    """An outcome, with its count and what it paid."""

    outcome: Outcome
    count: Count
    multiplier: int
    payments: tuple[int, ...]


def doublings_of(hand: Hand) -> Doublings:
    return Doublings(hand.doublers, hand.blitzes, hand.cracker, hand.recracker)
