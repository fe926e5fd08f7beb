"""When to pick, crack, recrack and blitz: one count of strength against a few marks."""

from typing import Final, NamedTuple

from sheepshead.actions import PASS, Action
from sheepshead.cards import CARDS_OF, DECK, TRUMP, Cards
from sheepshead.hand.settle import schwanzer_count
from sheepshead.hand.view import SeatView

STRENGTH: Final = {
    **{card: {"A": 1.5, "T": 1.0}.get(card[0], 0.0) for card in DECK},
    **dict(zip(CARDS_OF[TRUMP], (10, 9, 8, 7.5, 6.5, 6, 6, 5.5, 5.5, 5, 4, 4, 4, 4), strict=True)),
}
"""What each card is worth to a hand. A small trump is 4."""


class Marks(NamedTuple):
    """The strength that each bid takes."""

    pick: float
    crack: float
    recrack: float


_WITH_A_PARTNER: Final = Marks(pick=21.5, crack=27, recrack=35)
_ALONE: Final = {3: Marks(38, 40, 52), 4: Marks(27, 28, 42), 5: Marks(26, 22, 38)}
"""By how many play."""

_PARTNER_RECRACKS: Final = 22
_A_CLEAR_MARGIN: Final = 3
_BAD_SCHWANZER: Final = 7


def strength(cards: Cards) -> float:
    return sum(map(STRENGTH.__getitem__, cards))


def pick(view: SeatView) -> Action:
    hand, rules = view.hand, view.rules
    jack_is_mine = rules.partner == "jack_of_diamonds" and "JD" in hand.cards and not rules.call_up
    mark = _marks(view, alone=rules.partner == "none" or jack_is_mine).pick
    # Each pass says that the trump still out is more likely in the blind, or spread thin.
    mark -= 0.75 * len(hand.passed)
    mark += 1.5 * rules.double_on_the_bump
    if rules.no_pick == "schwanzer" and schwanzer_count(hand.cards) >= _BAD_SCHWANZER:
        mark -= 0.5 * len(hand.passed)
    margin = strength(hand.cards) - mark
    if margin < 0 and PASS in view.legal_actions:
        return PASS
    return _with_blitz_if_clear(view, [a for a in view.legal_actions if a.type == "pick"], margin)


def crack(view: SeatView) -> Action | None:
    """A crack or a recrack, if one is open to the seat and its hand is worth it."""
    hand = view.hand
    raises = [action for action in view.legal_actions if action.type in ("crack", "recrack")]
    if not raises or hand.multiplier >= view.rules.max_multiplier:
        return None
    marks = _marks(view, alone=hand.partner_status == "none")
    if raises[0].type == "crack":
        mark = marks.crack + 10 * hand.went_alone
    else:
        mark = marks.recrack if view.you == hand.picker else _PARTNER_RECRACKS
    # Whatever has been shown so far was shown by the other side, or is already counted.
    mark += _A_CLEAR_MARGIN * sum(blitz.seat != view.you for blitz in hand.blitzes)
    margin = strength(tuple(card for card in hand.cards if card != hand.under_card)) - mark
    return _with_blitz_if_clear(view, raises, margin) if margin >= 0 else None


def _marks(view: SeatView, *, alone: bool) -> Marks:
    return _ALONE[len(view.hand.order)] if alone else _WITH_A_PARTNER


def _with_blitz_if_clear(view: SeatView, actions: list[Action], margin: float) -> Action:
    """A blitz doubles a loss too and shows cards, so it wants something in hand."""
    pays = view.hand.multiplier < view.rules.max_multiplier
    wanted = pays and margin >= _A_CLEAR_MARGIN
    return max(actions, key=lambda action: bool(action.blitz) == wanted)
