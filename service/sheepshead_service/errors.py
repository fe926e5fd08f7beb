"""What can go wrong in the service, beyond the engine's refusals."""

from typing import Final

import msgspec
from redis import ResponseError

from sheepshead.errors import Refusal

SIGNS_OF_DAMAGE: Final = (
    *(msgspec.DecodeError, RecursionError),
    *(ValueError, LookupError, TypeError, AttributeError, AssertionError),
)
"""What decoding or folding raises for stored data that is not as it was written."""


class OverLimit(Refusal):
    """A rate limit or a quota was reached."""

    def __init__(self, code: str, limit: str, retry_after: int, detail: str) -> None:
        super().__init__(code, detail)
        self.limit = limit
        self.retry_after = retry_after


class CorruptLog(Exception):
    """A stored log cannot be read. The message names the place, and holds none of its data."""


class DamagedKey(CorruptLog, ResponseError):
    """Redis refused a command for what a key holds. Catch `CorruptLog` before `RedisError`."""


class LaterFormat(Exception):
    """A later release has written to this log. It is sound, and that release must go on with it."""


UNREADABLE: Final = (CorruptLog, LaterFormat)
