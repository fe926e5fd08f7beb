"""How large a score sheet may grow. Its lines are all in the table's state."""

from typing import Final

from sheepshead.errors import Refusal
from sheepshead.table.real_cards.state import RealCards

MAX_GUESTS: Final = 24
MAX_LINES: Final = 2000
MAX_CHANGES: Final = 500
MAX_REASON: Final = 200

IDLE_MS: Final = 30 * 24 * 60 * 60 * 1000
"""A table that nobody has written on for this long expires."""


def require_room(real: RealCards, changes: int = 1) -> None:
    if real.changes + changes > MAX_CHANGES:
        detail = f"A table takes {MAX_CHANGES} corrections and changes to its seats, in all."
        raise Refusal("too_many_changes", detail)
