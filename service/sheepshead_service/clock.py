import time
from typing import Final

SKEW_MS: Final = 5000
"""A stored time can be this far ahead. Any further, and the clock must have been set back."""


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def set_back_since(at: int) -> bool:
    return at > now() + SKEW_MS
