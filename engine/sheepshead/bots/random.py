"""`random`: any legal action."""

from random import Random

from sheepshead.actions import Action
from sheepshead.hand.view import SeatView


def random_bot(view: SeatView, rng: Random) -> Action | None:
    if view.hand.turn != view.you:
        return rng.choice([None, *view.legal_actions])
    return rng.choice(view.legal_actions)
