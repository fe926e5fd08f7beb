"""How a worker or the dispatcher shows its supervisor that it is not hung."""

import os
from contextlib import suppress
from typing import Final

VARIABLE: Final = "_SHEEPSHEAD_PULSE"
"""Holds the number of a pipe to the supervisor. Each byte gives the seconds until the next."""

USUAL_SECONDS: Final = 7
LONG_SECONDS: Final = 90

_PIPE: Final = os.environ.get(VARIABLE)


def beat(next_within: int = USUAL_SECONDS) -> None:
    """Call this from the loop that does the work. Another thread would beat on through a hang."""
    if _PIPE:
        with suppress(OSError):  # the supervisor is paused, or gone
            os.write(int(_PIPE), bytes([next_within]))
