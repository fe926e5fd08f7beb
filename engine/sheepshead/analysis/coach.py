"""The coach: a seat's legal actions, ranked and explained from its own view."""

from random import Random
from typing import Annotated, Final

from msgspec import Struct

from sheepshead.actions import Action
from sheepshead.analysis.certainties import Certainties
from sheepshead.analysis.estimate import BUDGET, estimates
from sheepshead.analysis.reasons import reason_for
from sheepshead.hand.view import SeatView

_NO_DIFFERENCE: Final = 0.01  # units, which is as finely as a payment is shown


class AdvisedAction(Struct, frozen=True):
    """One legal action, as the coach sees it."""

    action: Action
    expected_payment: Annotated[
        float, "What the hand should pay the seat on average after this action. An estimate."
    ]
    reason: Annotated[str, "The case for the action, in plain words."]


class Advice(Struct, frozen=True):
    """What the coach would do, knowing only what the seat knows."""

    options: Annotated[tuple[AdvisedAction, ...], "Every legal action, the best first."]
    if_quiet: Annotated[
        float | None,
        "Off turn in the crack window, the expected payment for saying nothing. Otherwise null.",
    ]


def advise(view: SeatView, rng: Random) -> Advice:
    if not view.legal_actions:
        return Advice((), None)
    ranked = estimates(view, rng, 3 * BUDGET, thorough=True)
    quiet = next((each.payment for each in ranked if each.action is None), None)
    options, sure = list[AdvisedAction](), Certainties(view)
    is_moot = len(ranked) > 1 and ranked[0].payment - ranked[-1].payment < _NO_DIFFERENCE
    for action, payment, _ in ranked:
        if action:
            reason = reason_for(view, action, sure)
            if is_moot and not options:
                reason += " The other choices should pay the same."
            elif quiet is not None and quiet > payment:
                reason += " Keeping quiet should pay better."
            options.append(AdvisedAction(action, in_units(payment), reason))
    return Advice(tuple(options), None if quiet is None else in_units(quiet))


def in_units(payment: float) -> float:
    """Rounded for showing, with no negative zero."""
    return round(payment, 2) + 0.0
