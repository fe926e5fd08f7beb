"""The exact end of a hand, and of each card that may be played next, with all cards open."""

from msgspec import Struct

from sheepshead.actions import PLAY, Action
from sheepshead.analysis.hindsight import open_search, open_view
from sheepshead.analysis.plans import plans_for
from sheepshead.errors import Refusal
from sheepshead.hand.state import Hand
from sheepshead.hand.tricks import playable
from sheepshead.kernel import Solver
from sheepshead.kernel.situation import Plan


class Unsolved(Refusal):
    """No route calls the solver this way, so these codes are not among the API's."""


class SolvedAction(Struct, frozen=True):
    action: Action
    picking_points: int  # with the bury
    payments: tuple[int, ...]  # by seat


class Solution(Struct, frozen=True):
    """How a hand ends if both sides play their best, and nobody raises the stakes further."""

    picking_points: int
    payments: tuple[int, ...]
    options: tuple[SolvedAction, ...]  # the cards of the seat on turn, the best for it first


def solution_of(hand: Hand, nodes: int) -> Solution:
    """Raises `Unsolved` where there are no sides, or once `nodes` positions have been visited."""
    if kind := "misdeal" if hand.misdealt else hand.no_pick:
        raise Unsolved("no_sides", f"The solver needs two sides, and a {kind} has none.")
    if not hand.bury:
        detail = f"The solver starts after the bury, and this hand is in its {hand.phase} phase."
        raise Unsolved("wrong_phase", detail)
    seat = hand.order[0] if hand.turn is None else hand.turn
    search, solver = open_search(hand, seat), Solver(nodes)

    def end_after(plan: Plan) -> tuple[int, tuple[int, ...]]:
        if not (solved := search.solve(plan, solver)):
            detail = (
                f"The hand was not solved in {nodes:,} nodes. Allow more, or solve it later on."
            )
            raise Unsolved("too_large", detail)
        paid = dict(zip(hand.order, map(round, solved[1]), strict=True))
        return solved[0], tuple([paid.get(each, 0) for each in range(hand.rules.players)])

    if hand.phase != "play":
        return Solution(*end_after(Plan()), ())
    view, actions = open_view(hand, seat), [PLAY[card] for card in playable(hand, seat)]
    options = [SolvedAction(each, *end_after(plans_for(view, each)[0])) for each in actions]
    side = 1 if seat in (hand.picker, hand.partner) else -1
    # By the picker's payment, since a partner who is spared a loss still plays for the side.
    options.sort(
        key=lambda each: (side * each.payments[hand.picker or 0], side * each.picking_points),
        reverse=True,
    )
    return Solution(options[0].picking_points, options[0].payments, tuple(options))
