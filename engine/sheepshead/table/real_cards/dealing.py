"""What follows by itself: the dealer, who sits out, the doublers, and the game for so many."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from msgspec.structs import replace

from sheepshead.hand.doublers import (
    carried_in,
    doublers_in_a_row,
    pick_is_forced,
    still_due,
    with_forced_pick,
)
from sheepshead.rules import Rules
from sheepshead.table.real_cards.state import EnteredHand, Line, RealCards

FEWEST: Final = 3
MOST: Final = 7
FEWEST_WITH_PARTNER: Final = 5


class Carried(NamedTuple):
    """What the hands so far leave to the next."""

    due: int = 0
    thrown_in: int = 0  # doublers in a row

    def doublers(self, rules: Rules) -> int:
        return carried_in(rules, self.due)

    def rules(self, rules: Rules) -> Rules:
        return with_forced_pick(rules, pick_is_forced(self.thrown_in))

    def after(self, hand: EnteredHand) -> "Carried":
        if hand.result is None:
            return self
        outcome = hand.result.outcome
        return Carried(
            still_due(self.due, outcome), doublers_in_a_row(self.thrown_in, outcome.kind)
        )


def carried_after(lines: Iterable[Line]) -> Carried:
    carried = Carried()
    for line in lines:
        carried = carried.after(line.hand)
    return carried


def rules_for(rules: Rules, players: int) -> Rules:
    """Three or four have no partner. If such a table grows to five, it gets the usual one."""
    if players < FEWEST_WITH_PARTNER:
        return replace(rules, players=players, partner="none")
    partner = rules.partner if rules.players >= FEWEST_WITH_PARTNER else Rules().partner
    return replace(rules, players=players, partner=partner)


def rules_now(rules: Rules, real: RealCards | None) -> Rules:
    """For as many as are present, where the cards are real."""
    return rules_for(rules, max(len(real.present), FEWEST)) if real else rules


def next_dealer(real: RealCards) -> int | None:
    """The seat. A deal that was thrown in or struck out is dealt again."""
    hands = [line.hand for line in real.lines]
    while len(hands) > 1 and not (hands[-1].result or hands[-2].result):
        hands.pop()  # after several are struck out, it is back with the first of their dealers
    last = hands[-1] if hands else None
    seat = last.present[last.dealer] if last else real.first_dealer
    moves_on = last is not None and last.counts
    start = real.chairs.index(seat) + moves_on
    clockwise = real.chairs[start:] + real.chairs[:start]
    return next((each for each in clockwise if each not in real.gone), None)
