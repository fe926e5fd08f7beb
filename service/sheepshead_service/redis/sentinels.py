"""Asking the Sentinels where the primary is.

`redis.sentinel` asks only when it connects, so it goes on writing to a primary that has been
replaced. It also names the old primary until every replica follows the new one, and it cannot
connect at all while the Sentinels are down.
"""

import time
from typing import Any, Final

import redis

from sheepshead_service.redis.pool import Pool
from sheepshead_service.redis.url import Address, RedisUrl

RECHECK_SECONDS: Final = 1.0
"""How often to ask. A replaced primary takes writes for some seconds more, and they are lost."""

_TIMEOUT: Final = {"socket_timeout": 0.5, "socket_connect_timeout": 0.5}


class Sentinels:
    def __init__(self, url: RedisUrl) -> None:
        terms: dict[str, Any] = {**url.sentinel_login, **(url.tls or {}), **_TIMEOUT}
        self._sentinels = [
            redis.Redis.from_pool(Pool(host=host, port=port, **terms))
            for host, port in url.addresses
        ]
        self._name = url.name
        self._primary: Address | None = None
        self._asked_at = 0.0

    def locate(self, *, afresh: bool) -> Address:
        """The primary's address. If no Sentinel answers, it is the last one that they gave."""
        if afresh or not self._primary or time.monotonic() > self._asked_at + RECHECK_SECONDS:
            self._asked_at = time.monotonic()
            try:
                self._primary = self._ask()
            except redis.ConnectionError:
                if not self._primary:
                    raise
        assert self._primary
        return self._primary

    def _ask(self) -> Address:
        reason = ""
        for sentinel in list(self._sentinels):
            try:
                found = sentinel.execute_command(  # type: ignore[no-untyped-call]
                    "SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._name
                )
            except redis.RedisError as error:
                reason = str(error)
                continue
            if found:
                # Next time, start with the Sentinel that answered.
                self._sentinels.sort(key=lambda each: each is not sentinel)
                return found[0].decode(), int(found[1])
            reason = "The name is not known."
        raise redis.ConnectionError(f"No Sentinel gave the address of the primary. {reason}")
