"""Whether a choice was a mistake, given only what its player knew."""

from random import Random
from typing import Final

from sheepshead.analysis.estimate import Estimate, lead_over, new_search
from sheepshead.hand.view import SeatView
from sheepshead.kernel import COMPILED

_BATCHES: Final = 32 if COMPILED else 8
_BATCH: Final = 64 if COMPILED else 6
_SURE: Final = 3
"""Standard errors that are allowed for sampling noise."""

_MATTERS: Final = 0.15
"""Of the first stake as doubled so far. A smaller loss may be the fault of the model."""

_FOR_A_BID: Final = 4
"""Times as much: bids swing more, and lean more on the model of the other players."""


def expected_loss(view: SeatView, best: Estimate, taken: Estimate, rng: Random) -> float:
    """What the choice taken loses on average, if that is surely enough to matter, and else 0.

    The best of many noisy estimates is flattered, so the two are compared again on fresh deals.
    """
    matters = _MATTERS * view.rules.stakes[0] * view.hand.multiplier
    if view.hand.phase != "play" or view.hand.window:
        matters *= _FOR_A_BID
    if best.payment - taken.payment < matters / 2:
        return 0.0
    search = new_search(view, rng)
    batches = [search.payments([best.plan, taken.plan], _BATCH) for _ in range(_BATCHES)]
    loss, error = lead_over(*zip(*batches, strict=True))
    return loss if loss - _SURE * error >= matters else 0.0
