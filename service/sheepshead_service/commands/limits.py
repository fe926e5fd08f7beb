"""Rate limits and quotas, counted in Redis so that every process shares them."""

from math import ceil
from typing import Any, Literal

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.config import Config, Rate
from sheepshead_service.errors import OverLimit
from sheepshead_service.redis.scripts import script

LimitName = Literal["requests", "sign_ups", "app_sign_ups", "new_tables", "reviews"]


def rate_limited(name: LimitName, rate: Rate, wait_ms: int) -> OverLimit:
    wait = ceil(wait_ms / 1000)
    detail = f"The {name} limit is {rate.size:,} in {rate.seconds:,} s. Try again in {wait} s."
    return OverLimit("rate_limited", name, wait, detail)


class Limits:
    """`who` is a player's id, an app's name or an address."""

    def __init__(self, redis: Redis, config: Config) -> None:
        self._redis = redis
        self._config = config
        self._spend = script(redis, "commands/spend", "commands/limit")
        self._hold = script(redis, "commands/hold_place")

    def spend(self, name: LimitName, who: str) -> None:
        rate: Rate = getattr(self._config, f"limit_{name}")
        wait_ms: Any = self._config.rate_limit and self._spend([keys.limit(name, who)], rate)
        if wait_ms:
            raise rate_limited(name, rate, wait_ms)

    def hold_stream(self, who: str, stream_id: str) -> None:
        """Count an open stream. Call it at each heartbeat: a dead process's streams lapse."""
        config = self._config
        terms: list[str | int] = [
            stream_id,
            now(),
            3000 * config.heartbeat_seconds,
            config.quota_streams,
        ]
        wait_ms: Any = config.rate_limit and self._hold([keys.limit("streams", who)], terms)
        if wait_ms:
            detail = f"You have {config.quota_streams} streams open, which is the most. Close one."
            raise OverLimit("quota_reached", "streams", ceil(wait_ms / 1000), detail)

    def drop_stream(self, who: str, stream_id: str) -> None:
        if self._config.rate_limit:
            self._redis.zrem(keys.limit("streams", who), stream_id)
