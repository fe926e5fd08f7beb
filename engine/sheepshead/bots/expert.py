"""`expert`: deals out the cards that it cannot see, many times over, and does what pays best."""

from random import Random

from sheepshead.actions import Action
from sheepshead.analysis.estimate import estimates
from sheepshead.hand.view import SeatView


def expert_bot(view: SeatView, rng: Random) -> Action | None:
    legal = view.legal_actions
    if not legal:
        return None
    if len(legal) == 1 and view.hand.turn == view.you:
        return legal[0]
    return estimates(view, rng)[0].action
