"""The picker's call and bury: keep trump, bank points, and get out of fail suits."""

from typing import Final

from sheepshead.actions import GO_ALONE, Action
from sheepshead.bots.club.bidding import STRENGTH, strength
from sheepshead.cards import DECK, POINTS, SUIT, TRUMP, Card, Cards, of_suit, without
from sheepshead.hand.calling import FAIL_TENS, hold_cards
from sheepshead.hand.view import SeatView

_GOES_ALONE: Final = 39
"""The strength of the six cards kept, or 2 less where a solo doubles."""

_A_VOID: Final = 11
_BANKED: Final = {
    card: POINTS[card] - 6.5 * STRENGTH[card] * (card not in FAIL_TENS) for card in DECK
}
"""What burying a card gains, in points. A fail ace may take a trick yet, and a ten seldom does."""


def call_or_bury(view: SeatView) -> Action:
    legal, held = view.legal_actions, view.hand.cards
    calls = [action for action in legal if action.type == "call"]
    buries = [action for action in legal if action.type == "bury"]
    if GO_ALONE in legal:
        kept = tuple(sorted(held, key=STRENGTH.__getitem__)[view.rules.blind_size :])
        needs_help = strength(kept) < _GOES_ALONE - 2 * view.rules.solo_doubles
        if calls and needs_help:
            return min(calls, key=lambda call: _cost_of_call(held, call))
        # With the jack of diamonds the picker is alone anyway, and better off not saying so.
        if not buries or not (needs_help or "JD" in held):
            return GO_ALONE
    elif calls:  # a bot that moves for a person is not offered the choice
        return min(calls, key=lambda call: _cost_of_call(held, call))
    return max(buries, key=lambda bury: _worth_of_bury(held, bury.cards))


def _cost_of_call(held: Cards, call: Action) -> float:
    """The shorter the picker is in the suit, the likelier that the called card walks."""
    if call.under:
        return _cost_of_losing(call.under)
    at_risk = min(map(POINTS.__getitem__, hold_cards(call.card, held)), default=0)
    return 10 * len(of_suit(held, SUIT[call.card])) + 1.5 * at_risk


def _cost_of_losing(card: Card) -> float:
    return 3 * STRENGTH[card] + POINTS[card] / 2


def _worth_of_bury(held: Cards, cards: Cards) -> float:
    weak_suits = {SUIT[card] for card in without(held, cards) if card[0] != "A"} - {TRUMP}
    return sum(map(_BANKED.__getitem__, cards)) - _A_VOID * len(weak_suits)
