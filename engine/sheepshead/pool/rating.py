"""Ratings, in units a hand. docs/pools.md has the simulation that chose the method.

In each hand a seat is expected to win its rating, less the mean of the others'. What it wins beyond
that is shared between skill and luck, by how uncertain each is. This is a Kalman filter.

No house bot is held at 0. In a busy pool it plays too seldom to hold the others in place, and their
intervals would then be wrong.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import fsum, sqrt
from typing import Final

from msgspec import Struct

from sheepshead.pool.events import TableCounted

NEWCOMER: Final = 0.25
"""How far from 0 an unknown player may well be, as a share of one hand's spread."""

MEMORY_HANDS: Final = 10_000
"""Players change, so a rating goes by about this many of their latest hands."""

_PAYMENTS_KEPT: Final = 100_000


class Rating(Struct, frozen=True, array_like=True):
    units: float = 0.0
    doubt: float = NEWCOMER**2  # its variance, as a share of one hand's
    hands: int = 0
    tables: int = 0


class Luck(Struct, frozen=True, array_like=True):
    """The variance of one hand's payment in a pool, which goes by its rules and its players."""

    variance: float = 36.0  # as under `standard`, until the pool's own hands outweigh it
    payments: int = 100


def interval(rating: Rating, luck: Luck) -> float:
    """Half the width of the 95% interval.

    It goes by how much the whole pool's hands pay, so other players' wild tables widen it.
    """
    return 1.96 * sqrt(rating.doubt * luck.variance)


def rate(
    before: Mapping[str, Rating], luck: Luck, result: TableCounted
) -> tuple[dict[str, Rating], Luck]:
    """The new ratings of those who were dealt a hand at this table."""
    share = 1 - 1 / len(result.seats)
    scores, hands = defaultdict[str, int](int), defaultdict[str, int](int)
    for who, score, dealt in zip(result.seats, result.scores, result.hands, strict=True):
        if dealt:  # a house bot can have several seats
            scores[who] += score
            hands[who] += dealt
    if not hands:
        return {}, luck
    old = {who: before.get(who, Rating()) for who in hands}
    doubt = {who: old[who].doubt + hands[who] / MEMORY_HANDS**2 for who in hands}
    surprise = {who: share * scores[who] / hands[who] - old[who].units for who in hands}
    weight = {who: 1 / (doubt[who] + share / hands[who]) for who in hands}
    total = fsum(weight.values())
    common = fsum(weight[who] * surprise[who] for who in hands) / total
    new = {}
    for who in hands:
        gain = doubt[who] * weight[who]
        new[who] = Rating(
            old[who].units + gain * (surprise[who] - common),
            doubt[who] * (1 - gain * (1 - weight[who] / total)),
            old[who].hands + hands[who],
            old[who].tables + 1,
        )
    return new, _luck_after(luck, result.squares, sum(result.hands))


def _luck_after(luck: Luck, squares: int, payments: int) -> Luck:
    earlier = min(luck.payments, _PAYMENTS_KEPT)
    return Luck((luck.variance * earlier + squares) / (earlier + payments), earlier + payments)
