"""Who pays whom for an outcome."""

from collections.abc import Sequence
from typing import Final, Literal

from sheepshead.hand.outcome import Doublings, Grade, Outcome
from sheepshead.rules import Rules

ALL_POINTS: Final = 120
WINNING_POINTS: Final = 61
SCHNEIDER_POINTS: Final = 91
SAFE_POINTS: Final = 31
"""The picking side needs this many to lose without being schneidered."""

HouseDouble = Literal["solo", "bump"]


def won_and_grade(points: int, tricks: int, of: int) -> tuple[bool, Grade | None]:
    """Whether the picking side wins with this count, and which higher stake applies."""
    if tricks in (0, of):
        return tricks == of, "schwarz"
    schneider = points >= SCHNEIDER_POINTS or points < SAFE_POINTS
    return points >= WINNING_POINTS, "schneider" if schneider else None


def stake(rules: Rules, grade: Grade | None) -> int:
    return rules.stakes[(None, "schneider", "schwarz").index(grade)]


def multiplier(rules: Rules, doublings: Doublings) -> int:
    """Doublers × blitz × crack × recrack, capped. The whole table knows it."""
    cracks = (doublings.cracker is not None) + (doublings.recracker is not None)
    return min(rules.max_multiplier, 1 << (doublings.doublers + len(doublings.blitzes) + cracks))


def house_doubles(rules: Rules, outcome: Outcome) -> list[HouseDouble]:
    """The house rules that double this hand. The cap on the multiplier does not cover them."""
    doubles: list[HouseDouble] = []
    if outcome.picker is not None:
        if outcome.partner is None and rules.solo_doubles and rules.partner != "none":
            doubles.append("solo")
        if not outcome.won and rules.double_on_the_bump:
            doubles.append("bump")
    return doubles


def payments(rules: Rules, playing: Sequence[int], outcome: Outcome) -> tuple[int, ...]:
    """By seat. `playing` are the seats that did not sit out."""
    paid = [0] * rules.players
    leader = outcome.seat if outcome.picker is None else outcome.picker
    if leader is not None:
        unit = stake(rules, outcome.grade) * multiplier(rules, outcome.doublings)
        unit *= 2 ** len(house_doubles(rules, outcome)) * (1 if outcome.won else -1)
        for seat in playing:
            paid[seat] = 0 if seat == leader else -unit
        if outcome.partner is not None:
            spared = not outcome.won and partner_is_spared(rules, outcome.grade != "schwarz")
            paid[outcome.partner] = 0 if spared else unit
        paid[leader] = -sum(paid)
    return tuple(paid)


def picks_won(picker: int | None, paid: Sequence[int]) -> tuple[int, ...]:
    """1 for a picker who came out ahead on the hand, and 0 for every other seat."""
    return tuple(int(seat == picker and units > 0) for seat, units in enumerate(paid))


def partner_is_spared(rules: Rules, took_a_trick: bool) -> bool:
    """Whether a losing picker pays the partner's share too."""
    pays = rules.partner_pays
    return pays == "never" or (pays == "unless_no_trick" and not took_a_trick)
