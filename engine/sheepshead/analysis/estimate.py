"""What each of a seat's choices should pay, from its view alone.

All plans are tried on the same sampled deals, a round at a time. Those that are clearly behind
drop out, so the work goes to the close ones. It is counted in play-outs, so a seed repeats it.
"""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from sheepshead.actions import Action
from sheepshead.analysis.conventions import customary, is_needless, thrifty
from sheepshead.analysis.knowledge import situation_of
from sheepshead.analysis.plans import KEEP_QUIET, plans_for
from sheepshead.analysis.styles import fitted_styles
from sheepshead.hand.view import SeatView
from sheepshead.kernel import COMPILED, Search, Styles
from sheepshead.kernel.situation import Plan

BUDGET: Final = 6000 if COMPILED else 300
"""Play-outs for one decision."""

_BATCHES: Final = 6
"""In a round. A batch's deals are related, but batches hardly are, so they measure the noise."""

_BATCH: Final = 16
_A_CROWD: Final = 10  # plans. Only buries come in greater numbers
_MOST_DEALS: Final = 1200
_CLEARLY: Final = 2.7
"""Standard errors behind the leader at which a plan drops out."""

_A_TRIFLE: Final = 0.02  # of the stake
_FEWEST_FOR_A_TIE: Final = 190  # deals. With fewer, a rare disaster may not have come up yet

# A convention may seem to cost half a trifle, and some standard errors up to a share of the stake.
_IN_DOUBT: Final = 1.5
_AT_MOST: Final = 0.06

Results: TypeAlias = dict[Plan, list[float]]
"""Each plan's mean payment on each batch of deals that it was tried on."""


class Estimate(NamedTuple):
    action: Action | None  # None keeps quiet in the crack window
    payment: float
    plan: Plan


def estimates(
    view: SeatView,
    rng: Random,
    budget: int = BUDGET,
    *,
    thorough: bool = False,
    styles: Styles | None = None,
) -> list[Estimate]:
    """Every choice open to the seat, the best first.

    It stops once the best is clear, unless it is to be `thorough` about the figures too.
    """
    search, needless = new_search(view, rng, styles), []
    choices: list[tuple[Action | None, Plan]] = [(None, KEEP_QUIET)] * (view.hand.turn != view.you)
    for action in view.legal_actions:
        if is_needless(view, action):
            needless.append(action)
        else:
            choices += [(action, plan) for plan in plans_for(view, action)]
    trifle = 0 if thorough else _A_TRIFLE * _stake(view)
    results, leader = _race(search, [plan for _, plan in choices], budget, trifle)
    usual = customary(view) + (thrifty(view) if thorough else [])
    plans = [plan for action, plan in choices if action in usual]
    payments = _ranked(results, _by_convention(plans, results, leader, _stake(view)))
    best: dict[Action | None, Estimate] = {}
    for choice, plan in sorted(choices, key=lambda each: -payments[each[1]]):
        best.setdefault(choice, Estimate(choice, payments[plan], plan))
    for action in needless:  # raced apart, so that it cannot come first by luck
        results, plan = _race(search, plans_for(view, action), budget // 4, _stake(view))
        best[action] = Estimate(action, min(fmean(results[plan]), max(payments.values())), plan)
    return sorted(best.values(), key=lambda each: -each.payment)


def new_search(view: SeatView, rng: Random, styles: Styles | None = None) -> Search:
    return Search(situation_of(view), styles or fitted_styles(), rng.getrandbits(60))


def lead_over(ahead: Sequence[float], behind: Sequence[float]) -> tuple[float, float]:
    """The mean difference on the batches that both were tried on, and its standard error."""
    gaps = list(map(sub, ahead, behind))
    mean = sum(gaps) / len(gaps)
    spread = max(sum([gap * gap for gap in gaps]) / len(gaps) - mean * mean, 0.0)
    return mean, sqrt(spread / max(len(gaps) - 1, 1))


def _race(search: Search, plans: list[Plan], budget: int, trifle: float) -> tuple[Results, Plan]:
    """It stops once no plan can be more than a `trifle` better. With 0 it spends all the budget."""
    results: Results = {plan: [] for plan in plans}
    running, deals, size = list(results), 0, 1
    while True:
        # A crowd of plans gets half of what is left, and the better half goes on. Batches never
        # shrink, since each counts alike, and a small one would drown the rest in its noise.
        size = max(size, min(_BATCH, budget // (2 * _BATCHES * len(running))))
        batches = max(1, min(_BATCHES, budget // (size * len(running))))
        for _ in range(batches):
            for plan, paid in zip(running, search.payments(running, size), strict=True):
                results[plan].append(paid)
        budget -= batches * size * len(running)
        deals += batches * size
        running = sorted(running, key=lambda plan: -sum(results[plan]))
        if size < _BATCH or len(running) > _A_CROWD:
            running = running[: max(3, len(running) // 2)]
        decided = False
        if trifle:
            leads = [lead_over(results[running[0]], results[plan]) for plan in running[1:]]
            hopes = [_CLEARLY * error - lead for lead, error in leads]
            running[1:] = [plan for plan, hope in zip(running[1:], hopes, strict=True) if hope > 0]
            decided = len(running) == 1 or (deals >= _FEWEST_FOR_A_TIE and max(hopes) < trifle)
        if decided or deals >= _MOST_DEALS or budget < size * len(running):
            return results, running[0]


def _by_convention(usual: list[Plan], results: Results, leader: Plan, stake: int) -> Plan:
    """The best of the `usual` plans, unless the leader is measurably ahead of it."""
    tried = [plan for plan in usual if len(results[plan]) > 1]
    leads = {plan: lead_over(results[leader], results[plan]) for plan in tried}
    close = [
        plan
        for plan, (lead, error) in leads.items()
        if lead <= _A_TRIFLE / 2 * stake + min(_IN_DOUBT * error, _AT_MOST * stake)
    ]
    if not close or leader in close or leader.bid == "double":
        return leader
    return min(close, key=lambda plan: (-len(results[plan]), leads[plan]))


def _stake(view: SeatView) -> int:
    return view.rules.stakes[0] * view.hand.multiplier


def _ranked(results: Results, winner: Plan) -> dict[Plan, float]:
    """Each plan is measured against the winner on the deals they shared, and never put above it."""
    top = sum(results[winner]) / len(results[winner])
    return {
        plan: top if plan == winner else top - max(lead_over(results[winner], paid)[0], 1e-9)
        for plan, paid in results.items()
    }
