"""The search: an exact solver, a sampler of hidden cards, and quick play-outs.

These modules are Cython in its pure Python mode. The build joins them into one extension,
`_compiled`, so that C can inline across them. Without it they run as they are, far slower.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

COMPILED = False

if not TYPE_CHECKING:
    with suppress(ImportError):
        from sheepshead.kernel._compiled import (
            FAMILIES,
            FEATURES,
            Ending,
            Search,
            Solver,
            Styles,
            cues_of_bid,
            forecast,
            rehearse,
            watch,
        )

        COMPILED = True

if TYPE_CHECKING or not COMPILED:
    from sheepshead.kernel.cues import Styles
    from sheepshead.kernel.ending import Ending
    from sheepshead.kernel.features import FAMILIES, FEATURES
    from sheepshead.kernel.practice import cues_of_bid, forecast, rehearse, watch
    from sheepshead.kernel.search import Search
    from sheepshead.kernel.solver import Solver

__all__ = [
    "COMPILED",
    "FAMILIES",
    "FEATURES",
    "Ending",
    "Search",
    "Solver",
    "Styles",
    "cues_of_bid",
    "forecast",
    "rehearse",
    "watch",
]
