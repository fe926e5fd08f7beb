"""When to answer, so that the time taken does not show who the partner is.

A *pad* is the time that a hidden answer is to take in all, and is fixed before the bot is asked. A
thought that outlasts its pad is held to the next doubling. A bot that is slower than `longest_wait`
shows its time.
"""

from collections import defaultdict, deque
from random import Random
from typing import Final, Literal

from sheepshead.hand.view import SeatView
from sheepshead.table.chores import PACES_FOR_THE_WINDOW
from sheepshead.table.view import TableView

Secret = Literal["round", "window"]
"""Each has its own pad, since the window's includes the time that it takes to choose a card."""

SHORTEST_PAD: Final = 0.1
LONGEST_PAD: Final = 30.0
REMEMBERED: Final = 100
MARGIN: Final = 1.25
BLUFFS: Final = 1 / 8


def secret_in(view: SeatView) -> Secret | None:
    """Why the answer's time must be hidden, if it must. It goes by what the whole table knows."""
    hand, rules = view.hand, view.rules
    if hand.phase in ("crack", "recrack"):
        return "round"
    # A first card can be held up by the thought about a crack, which only some seats are given.
    first_card = hand.phase == "play" and hand.picker is not None and not hand.tricks
    had_window = rules.crack == "window" and rules.partner == "called_ace"
    return "window" if hand.window or (first_card and had_window) else None


def longest_wait(table: TableView) -> float:
    """Half of the time that there is, in seconds, so that waiting never costs the move."""
    if table.hand and table.hand.turn != table.you:
        there_is = (table.crack_window_ms or PACES_FOR_THE_WINDOW * table.pace_ms) / 1000
    else:
        there_is = table.clock_seconds or 2 * LONGEST_PAD
    return min(there_is / 2, LONGEST_PAD)


class Pads:
    """How long each hidden answer is to take in all, going by the slowest of the latest."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._latest = defaultdict[Secret, deque[float]](lambda: deque(maxlen=REMEMBERED))

    def note(self, secret: Secret, took: float) -> None:
        self._latest[secret].append(took)

    def draw(self, secret: Secret) -> float:
        """To be called before the thought. Some are doubled, so a late answer proves nothing."""
        pad = covering(SHORTEST_PAD, MARGIN * max(self._latest[secret], default=0))
        while self._rng.random() < BLUFFS:
            pad *= 2
        return pad


def covering(pad: float, took: float) -> float:
    """The pad, doubled until it is enough. Coarse steps show little of the time behind them."""
    while pad < took:
        pad *= 2
    return pad
