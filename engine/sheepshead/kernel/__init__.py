"""The search: an exact solver, a sampler of hidden cards, and quick play-outs.

These modules are Cython in its pure Python mode. The build joins them into one extension,
`_compiled`, so that C can inline across them. Without it they run as they are, far slower.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Final

COMPILED: Final = find_spec("sheepshead.kernel._compiled") is not None

if TYPE_CHECKING or not COMPILED:
    from sheepshead.kernel.cardplay import Styles
    from sheepshead.kernel.search import Search
    from sheepshead.kernel.solver import Solver
else:
    from sheepshead.kernel._compiled import Search, Solver, Styles

__all__ = ["COMPILED", "Search", "Solver", "Styles"]
