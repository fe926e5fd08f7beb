"""Showing queens or jacks to double the stakes."""

from itertools import combinations
from typing import Final

from sheepshead.actions import Action, ActionType
from sheepshead.cards import JACKS, Cards, in_order, spelled
from sheepshead.errors import Refusal
from sheepshead.hand.state import Hand

BLITZES: Final[tuple[Cards, ...]] = (("QC", "QS"), ("QH", "QD"), *combinations(JACKS, 3))


def with_blitzes(hand: Hand, seat: int, kind: ActionType) -> list[Action]:
    """The action plain, and with each blitz that the seat could show: never the under card."""
    holds = (set(hand.cards[seat]) - {hand.under}).issuperset
    return [Action(kind), *[Action(kind, blitz=blitz) for blitz in BLITZES if holds(blitz)]]


def check_blitz(hand: Hand, seat: int, action: Action) -> Refusal | None:
    if not action.blitz:
        return None
    if hand.rules.blitz and in_order(action.blitz) not in BLITZES:
        return Refusal(
            "cannot_blitz",
            f"A blitz is both black queens, both red queens or three jacks, "
            f"not {spelled(action.blitz)}.",
        )
    return check_may_blitz(hand, seat, action.type)


def check_may_blitz(hand: Hand, seat: int, on: ActionType) -> Refusal | None:
    """Whatever the cards. A scorekeeper does not say which they were."""
    if not hand.rules.blitz:
        return Refusal("cannot_blitz", "This table plays without blitzes.")
    for earlier in hand.blitzes:
        if earlier.seat == seat:
            shown = f"{spelled(earlier.cards)} were" if earlier.cards else "the picker's was"
            return Refusal("cannot_blitz", f"A player gets one blitz a hand, and {shown} shown.")
    picker_recracks = on == "recrack" and seat == hand.picker
    if picker_recracks and hand.rules.blitz_recrack == "partner_only":
        return Refusal("cannot_blitz", "At this table only the partner may blitz on a recrack.")
    return None
