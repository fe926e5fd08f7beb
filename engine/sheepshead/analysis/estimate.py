"""What each of a seat's choices should pay, from its view alone.

All plans are tried on the same sampled deals, a round at a time. Those that are clearly behind
drop out, so the work goes to the close ones. It is counted in play-outs, so a seed repeats it.
"""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random
from typing import Final, NamedTuple

from sheepshead.actions import Action
from sheepshead.analysis.knowledge import situation_of
from sheepshead.analysis.plans import KEEP_QUIET, plans_for
from sheepshead.analysis.styles import fitted_styles
from sheepshead.hand.view import SeatView
from sheepshead.kernel import COMPILED, Search
from sheepshead.kernel.situation import Plan

BUDGET: Final = 6000 if COMPILED else 300
"""Play-outs for one decision."""

_BATCHES: Final = 6
"""In a round. A batch's deals are related, but batches hardly are, so they measure the noise."""

_BATCH: Final = 16
_MOST_DEALS: Final = 1200
_CLEARLY: Final = 2.7
"""Standard errors behind the leader at which a plan drops out."""


class Estimate(NamedTuple):
    action: Action | None  # None keeps quiet in the crack window
    payment: float
    plan: Plan


def estimates(
    view: SeatView, rng: Random, budget: int = BUDGET, *, thorough: bool = False
) -> list[Estimate]:
    """Every choice open to the seat, the best first.

    It stops once the best is clear, unless it is to be `thorough` about the figures too.
    """
    plans = [(action, plan) for action in view.legal_actions for plan in plans_for(view, action)]
    choices: list[tuple[Action | None, Plan]] = [*plans]
    if view.hand.turn != view.you:
        choices.insert(0, (None, KEEP_QUIET))
    distinct = list(dict.fromkeys(plan for _, plan in choices))
    payments = _race(new_search(view, rng), distinct, budget, thorough)
    best: dict[Action | None, Estimate] = {}
    for action, plan in sorted(choices, key=lambda choice: -payments[choice[1]]):
        best.setdefault(action, Estimate(action, payments[plan], plan))
    return list(best.values())


def new_search(view: SeatView, rng: Random) -> Search:
    return Search(situation_of(view), fitted_styles(), rng.getrandbits(60))


def lead_over(ahead: Sequence[float], behind: Sequence[float]) -> tuple[float, float]:
    """The mean difference on the batches that both were tried on, and its standard error."""
    gaps = list(map(sub, ahead, behind))
    mean = sum(gaps) / len(gaps)
    spread = max(sum([gap * gap for gap in gaps]) / len(gaps) - mean * mean, 0.0)
    return mean, sqrt(spread / max(len(gaps) - 1, 1))


def _race(search: Search, plans: list[Plan], budget: int, thorough: bool) -> dict[Plan, float]:
    results: dict[Plan, list[float]] = {plan: [] for plan in plans}
    running, deals = plans, 0
    while True:
        # A crowd of plans gets a third of what is left, and a smaller crowd goes on.
        size = max(1, min(_BATCH, budget // (3 * _BATCHES * len(running))))
        batches = _BATCHES if budget >= _BATCHES * len(running) else max(1, budget // len(running))
        for _ in range(batches):
            for plan, paid in zip(running, search.payments(running, size), strict=True):
                results[plan].append(paid)
        budget -= batches * size * len(running)
        deals += batches * size
        running = sorted(running, key=lambda plan: -sum(results[plan]))
        if size < _BATCH:
            running = running[: max(3, len(running) // 3)]
        if not thorough:
            running = _contenders(running, results)
        decided = len(running) == 1 and not thorough
        if decided or deals >= _MOST_DEALS or budget < _BATCHES * len(running):
            return _ranked(results, running[0])


def _contenders(ranked: list[Plan], results: dict[Plan, list[float]]) -> list[Plan]:
    leader, *others = ranked
    leads = {plan: lead_over(results[leader], results[plan]) for plan in others}
    return [leader, *[plan for plan, (lead, error) in leads.items() if lead < _CLEARLY * error]]


def _ranked(results: dict[Plan, list[float]], winner: Plan) -> dict[Plan, float]:
    """Each plan is measured against the winner on the deals they shared, and never put above it."""
    top = sum(results[winner]) / len(results[winner])
    return {
        plan: top if plan == winner else top - max(lead_over(results[winner], paid)[0], 1e-9)
        for plan, paid in results.items()
    }
