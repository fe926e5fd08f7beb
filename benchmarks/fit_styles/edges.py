"""Setting the edges, so that the forecast for a bid is on average what the hand goes on to pay.

Play-outs are by habit, and so are not quite what searching players make of a deal.
"""

from collections.abc import Iterable
from random import Random
from typing import Final

import numpy as np

from benchmarks.fit_styles.field import Played
from sheepshead.analysis.estimate import new_search
from sheepshead.analysis.knowledge import situation_of
from sheepshead.analysis.plans import plans_for
from sheepshead.analysis.styles import EDGES
from sheepshead.hand.decide import act
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.view import seat_view
from sheepshead.kernel import Styles, forecast
from sheepshead.kernel.situation import GAMES, STAGES

_DEALS: Final = 96
_A_DECLINE: Final = 0.2  # the edge matters most with the hands that double
_USUAL_EDGE: Final = 3.0  # in points. With few examples, an edge stays nearer 0 than this


def misses(hands: Iterable[Played], styles: Styles, rng: Random) -> list[list[float]]:
    """For each bid: what a point of each edge adds to its forecast, and how far short that fell."""
    rows = []
    for end, _, actions in hands:
        bids = []
        for seat, action in actions:
            view = seat_view(end, seat)
            end = act(end, seat, action)
            if action.type in (*STAGES, "decline") and len(view.legal_actions) > 1:
                bids.append((view, action, seat_view(end, seat).hand.multiplier))
        payments = settlement_of(end).payments
        for view, action, multiplier in bids:
            search, [plan] = new_search(view, rng, styles), plans_for(view, action)
            expected, slopes = forecast(search, plan, _DEALS)
            stage = STAGES.index("pick" if action.type == "pick" else situation_of(view).stage)
            row = np.zeros(len(EDGES) + 1)
            row[stage * len(GAMES) :][: len(GAMES)] = slopes
            row[-1] = payments[view.you] - expected
            # A miss is about 25 points' worth, so this makes all the rows as noisy as each other.
            noise = 25 * sum(slopes) + multiplier
            rows.append(
                (row * (_A_DECLINE if action.type == "decline" else 1) ** 0.5 / noise).tolist()
            )
    return rows


def edges_from(rows: list[list[float]]) -> np.ndarray:
    """By least squares."""
    doubt = np.eye(len(EDGES), len(EDGES) + 1) / _USUAL_EDGE
    table = np.vstack([np.reshape(rows, (-1, len(EDGES) + 1)), doubt])
    return np.linalg.lstsq(table[:, :-1], table[:, -1])[0]
