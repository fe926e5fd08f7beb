"""What each hand adds to its players' figures."""

from collections.abc import Sequence
from operator import add, sub

from msgspec.structs import astuple

from sheepshead.deal import speaking_order
from sheepshead.hand.payment import picks_won
from sheepshead.table.scores import settled_payments
from sheepshead.table.state import ClosedHand, Counts, DealtIn, Table


def with_hand(table: Table, hand: ClosedHand) -> tuple[DealtIn, ...]:
    """The table's `dealt_in`, once the hand is counted as it was settled."""
    found, payments = {each.holder: each for each in table.dealt_in}, settled_payments(table, hand)
    for seat, holder in enumerate(table.holders_at(hand.first_seq)):
        before = found[holder].counts if holder in found else Counts()
        found[holder] = DealtIn(holder, seat, plus(before, counts_of(hand, seat, payments)))
    return tuple(found.values())


def counts_of(hand: ClosedHand, seat: int, payments: Sequence[int]) -> Counts:
    """One seat's part in a hand, if that pays `payments`."""
    outcome, won = hand.result.outcome if hand.result else None, payments[seat] > 0
    playing = speaking_order(len(payments), hand.dealer)
    if outcome is None or outcome.kind == "doubler" or seat not in playing:
        return Counts(score=payments[seat])
    cracked, leaster = hand.cracker == seat, outcome.kind == "leaster"
    return Counts(
        hands_played=1,
        score=payments[seat],
        picks=outcome.picker == seat,
        picks_won=picks_won(outcome.picker, payments)[seat],
        times_partner=outcome.partner == seat,
        cracks=cracked,
        cracks_won=cracked and won,
        leasters=leaster,
        leasters_won=leaster and won,
    )


def plus(first: Counts, second: Counts) -> Counts:
    return Counts(*map(add, astuple(first), astuple(second)))


def minus(first: Counts, second: Counts) -> Counts:
    return Counts(*map(sub, astuple(first), astuple(second)))
