"""What makes a repeated request recognisable."""

from hashlib import blake2b
from typing import Final, NamedTuple

REQUEST_SIZE: Final = 8
"""Hex digits. A stored receipt is the request's digest, and then the version that it led to."""


class RequestKey(NamedTuple):
    """An `Idempotency-Key`, as digests of whose it is and of what was asked."""

    name: str
    request: str

    @classmethod
    def of(cls, player_id: str, path: str, key: str, request: bytes) -> "RequestKey":
        name = blake2b(f"{player_id}\n{path}\n{key}".encode(), digest_size=10).hexdigest()
        return cls(name, blake2b(request, digest_size=REQUEST_SIZE // 2).hexdigest())
