"""The pick: in speaking order, each seat passes or takes the blind."""

from sheepshead.actions import PASS, Action
from sheepshead.cards import in_order
from sheepshead.errors import Refusal
from sheepshead.hand import choosing
from sheepshead.hand import events as ev
from sheepshead.hand.blitz import check_blitz, with_blitzes
from sheepshead.hand.state import Hand


def candidates(hand: Hand, seat: int) -> list[Action]:
    return [PASS, *with_blitzes(hand, seat, "pick")]


def check(hand: Hand, seat: int, action: Action) -> Refusal | None:
    if action.type == "pass" and seat == hand.order[-1] and hand.forced_pick:
        return Refusal("must_pick", "All the others have passed, so the last seat must pick.")
    return check_blitz(hand, seat, action)


def events(hand: Hand, seat: int, action: Action) -> list[ev.HandEvent]:
    if action.type == "pick":
        return [ev.Picked(seat, in_order(action.blitz), in_order(hand.deal.blind))]
    if seat != hand.order[-1]:
        return [ev.Passed(seat)]
    return [ev.Passed(seat), *choosing.opening(hand)]
