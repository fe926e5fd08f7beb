"""A hand that was played without a table, as a record."""

from msgspec.structs import asdict

from sheepshead.hand.retracing import retrace
from sheepshead.hand.settle import settle
from sheepshead.hand.state import Hand, check_is_hand
from sheepshead.records.record import Record, StatedResult, in_lowest_format, recorded


def record_of(hand: Hand) -> Record:
    """The deal and every action so far, with the result once the hand is over."""
    check_is_hand(hand)
    record = Record(
        rules=hand.rules,
        dealer=hand.deal.dealer,
        doublers=hand.doublers,
        hands=hand.deal.hands,
        blind=hand.deal.blind,
        actions=tuple([recorded(*move) for move in retrace(hand)[0]]),
        result=StatedResult(**asdict(settle(hand))) if hand.phase == "done" else None,
    )
    return in_lowest_format(record)
