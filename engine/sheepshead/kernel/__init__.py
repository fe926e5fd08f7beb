"""The search: an exact solver, a sampler of hidden cards, and quick play-outs.

These modules are Cython in its pure Python mode. The build joins them into one extension,
`_compiled`, so that C can inline across them. Without it they run as they are, far slower.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

COMPILED = False

if not TYPE_CHECKING:
    with suppress(ImportError):
        from sheepshead.kernel._compiled import Search, Solver, Styles

        COMPILED = True

if TYPE_CHECKING or not COMPILED:
    from sheepshead.kernel.cardplay import Styles
    from sheepshead.kernel.search import Search
    from sheepshead.kernel.solver import Solver

__all__ = ["COMPILED", "Search", "Solver", "Styles"]
