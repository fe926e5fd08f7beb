"""What can go wrong in the service, beyond the engine's refusals."""

from redis import ResponseError

from sheepshead.errors import Refusal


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
