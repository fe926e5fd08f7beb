"""Showing queens or jacks to double the stakes."""

from functools import cache
from itertools import combinations
from typing import Final

from sheepshead.actions import Action, ActionType
from sheepshead.cards import JACKS, Cards, in_order, spelled
from sheepshead.errors import Refusal
from sheepshead.hand.state import Hand
from sheepshead.rules import BlitzKind, Rules

BLITZES: Final[dict[BlitzKind, tuple[Cards, ...]]] = {
    "black_queens": (("QC", "QS"),),
    "red_queens": (("QH", "QD"),),
    "three_jacks": tuple(combinations(JACKS, 3)),
    "black_jacks": (("JC", "JS"),),
    "red_jacks": (("JH", "JD"),),
}


def allowed_blitzes(rules: Rules) -> tuple[Cards, ...]:
    """Each set of cards that may be shown at the table. Empty where there are no blitzes."""
    return _cards_of(rules.blitz_cards) if rules.blitz else ()


def with_blitzes(hand: Hand, seat: int, kind: ActionType) -> list[Action]:
    """The action plain, and with each blitz that the seat could show: never the under card."""
    holds = (set(hand.cards[seat]) - {hand.under}).issuperset
    blitzes = filter(holds, allowed_blitzes(hand.rules))
    return [Action(kind), *[Action(kind, blitz=blitz) for blitz in blitzes]]


def check_blitz(hand: Hand, seat: int, action: Action) -> Refusal | None:
    if not action.blitz:
        return None
    if hand.rules.blitz and in_order(action.blitz) not in allowed_blitzes(hand.rules):
        detail = f"A blitz is {_in_words(hand.rules.blitz_cards)}, not {spelled(action.blitz)}."
        return Refusal("cannot_blitz", detail)
    return check_may_blitz(hand, seat, action.type)


def check_may_blitz(hand: Hand, seat: int, on: str) -> Refusal | None:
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


@cache
def _cards_of(kinds: tuple[BlitzKind, ...]) -> tuple[Cards, ...]:
    return tuple(cards for kind in kinds for cards in BLITZES[kind])


def _in_words(kinds: tuple[BlitzKind, ...]) -> str:
    names = [kind if kind == "three_jacks" else f"both {kind}" for kind in kinds]
    return spelled(names).replace("_", " ").replace(" and ", " or ")
