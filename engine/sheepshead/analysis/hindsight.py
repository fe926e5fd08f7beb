"""A hand with all its cards open: solved exactly where there are sides, else played out."""

from random import Random
from typing import Final, NamedTuple

from sheepshead.analysis.estimate import new_search
from sheepshead.hand.state import Hand
from sheepshead.hand.view import SeatView, hand_view
from sheepshead.kernel import COMPILED, Search, Solver
from sheepshead.kernel.situation import Plan

NODES: Final = 60_000_000 if COMPILED else 400_000
"""The solver's work for one hand. Past it, play-outs stand in."""

_PLAY_OUTS: Final = 48 if COMPILED else 2


class Outlook(NamedTuple):
    payments: tuple[float, ...]  # by seat
    points: int | None  # the picking side's, where it is solved


class Hindsight:
    """Looks at the positions of one deal."""

    def __init__(self) -> None:
        self._solver = Solver(NODES)

    def outlooks(self, hand: Hand, seat: int, plans: list[Plan]) -> list[Outlook]:
        """How the hand ends after each of the seat's plans. Habit finishes any bidding."""
        search = open_search(hand, seat)
        outlooks = []
        for plan in plans:
            solved = search.solve(plan, self._solver)
            points, by_place = solved or (None, search.all_payments(plan, _PLAY_OUTS))
            paid = dict(zip(hand.order, by_place, strict=True))
            by_seat = tuple(paid.get(each, 0.0) for each in range(hand.rules.players))
            outlooks.append(Outlook(by_seat, points))
        return outlooks


def open_view(hand: Hand, seat: int) -> SeatView:
    return SeatView(hand.rules, seat, hand_view(hand, seat, all_open=True), [])


def open_search(hand: Hand, seat: int) -> Search:
    return new_search(open_view(hand, seat), Random(0))
