"""The one place that makes Redis clients."""

from typing import Final

from redis import BlockingConnectionPool, Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

TIMEOUT_SECONDS: Final = 2.0
POOL_SIZE: Final = 8


def connect(url: str, *, timeout: float = TIMEOUT_SECONDS) -> Redis:
    """`timeout` bounds each reply, so a client that makes blocking reads needs a longer one."""
    pool = BlockingConnectionPool.from_url(
        url,
        max_connections=POOL_SIZE,
        timeout=TIMEOUT_SECONDS,
        socket_timeout=timeout,
        socket_connect_timeout=TIMEOUT_SECONDS,
        # A retry after a lost reply would run a script twice.
        retry=Retry(NoBackoff(), 0),
        protocol=2,
    )
    return Redis(connection_pool=pool)
