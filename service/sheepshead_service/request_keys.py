"""What makes a repeated request recognisable."""

from hashlib import blake2b
from typing import NamedTuple


class RequestKey(NamedTuple):
    """An `Idempotency-Key`, as digests of whose it is and of what was asked."""

    name: str
    request: str

    @classmethod
    def of(cls, player_id: str, path: str, key: str, request: bytes) -> "RequestKey":
        name = blake2b(f"{player_id}\n{path}\n{key}".encode(), digest_size=10).hexdigest()
        return cls(name, blake2b(request, digest_size=4).hexdigest())
