"""Views to try an entrant on, before it has a rating to lose."""

from functools import partial
from random import Random
from typing import Final

from sheepshead.bots import BOTS
from sheepshead.bots.cautious import cautiously
from sheepshead.deal import random_deal
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import SeatView, seat_view
from sheepshead.rules import Rules
from sheepshead.selfplay import moves

_DEALS: Final = 20


def sample_views(rules: Rules) -> list[SeatView]:
    """A real choice of each kind that these rules have, beginning with a pick.

    In the last deal all pass, which random play seldom brings about.
    """
    rng, random = Random(0), BOTS["random"]
    found: dict[object, SeatView] = {}
    for number in range(_DEALS + 1):
        bots = [random if number < _DEALS else partial(cautiously, random)] * rules.players
        first = new_hand(rules, random_deal(rules, 0, rng))
        for hand in [first, *(after for _, _, after in moves(first, bots, rng))]:
            for seat in hand.order if hand.window else {hand.turn}:
                if seat is None:
                    continue
                view, on_turn = seat_view(hand, seat), seat == hand.turn
                if len(view.legal_actions) > on_turn:  # off its turn it can also keep quiet
                    found.setdefault((hand.phase, on_turn, bool(hand.trick)), view)
    return list(found.values())
