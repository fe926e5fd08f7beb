"""What workers tally about their jobs. It is kept in Redis, so any API process can show it."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from typing import Final, Literal

from sheepshead_service.keys import Lane

Outcome = Literal["done", "failed", "later_format"]

BOUNDS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0, 30.0)
_NAMES: Final = (*map(str, BOUNDS), "+Inf")


def tally(lane: Lane, outcome: Outcome, seconds: float, conflicts: int) -> dict[str, int]:
    counts = {
        f"{lane} {outcome} {_NAMES[bisect_left(BOUNDS, seconds)]}": 1,
        f"{lane} {outcome} microseconds": round(seconds * 1e6),
    }
    return counts | {"conflicts": conflicts} if conflicts else counts


def histogram(
    counts: Counter[str], lane: Lane, outcome: Outcome
) -> tuple[list[tuple[str, int]], float]:
    """How many jobs took at most each bound, and the seconds that they took in all."""
    running = accumulate(counts[f"{lane} {outcome} {name}"] for name in _NAMES)
    return list(zip(_NAMES, running, strict=True)), counts[f"{lane} {outcome} microseconds"] / 1e6
