"""`expert`: deals out the cards that it cannot see, many times over, and does what pays best."""

from random import Random

from msgspec.structs import replace

from sheepshead.actions import Action
from sheepshead.analysis.conventions import is_needless, wastes_a_trump
from sheepshead.analysis.estimate import BUDGET, estimates
from sheepshead.cards import without
from sheepshead.hand.view import SeatView
from sheepshead.kernel import Styles


def expert_bot(
    view: SeatView, rng: Random, styles: Styles | None = None, budget: int = BUDGET
) -> Action | None:
    held = without(view.hand.cards, (view.hand.under_card or "",))
    legal = [
        each
        for each in view.legal_actions
        if not (is_needless(view, each) or wastes_a_trump(held, each.cards))
    ]
    if not legal:
        return next(iter(view.legal_actions), None)
    if len(legal) == 1 and view.hand.turn == view.you:
        return legal[0]
    return estimates(replace(view, legal_actions=legal), rng, budget, styles=styles)[0].action
