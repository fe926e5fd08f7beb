"""Rate limits and quotas, counted in Redis so that every process shares them."""

import secrets
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import ceil
from typing import Any, Final, Literal

from redis import Redis, RedisError

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.config import Config, Rate
from sheepshead_service.errors import OverLimit
from sheepshead_service.redis.scripts import script

LimitName = Literal[
    "requests",
    "sign_ups",
    "app_sign_ups",
    "new_tables",
    "reviews",
    "bot_hands",
    "qr_codes",
    "name_lists",
]

REQUEST_MS: Final = 60_000
"""Longer than any `wait`. A place that a dead process held for a request lapses after this."""

_LISTED_IN: Final[dict[str, keys.PlayerPart]] = {"tables": "live", "tournaments": "tournaments"}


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
        self._order = script(redis, "commands/spend", "commands/order_hands")
        self._reserve = script(redis, "commands/reserve")
        self._polls_here = Counter[str]()  # those that are not counted in Redis

    def spend(self, name: LimitName, who: str, count: int = 1) -> None:
        """All of them or none. A count below 0 is given back."""
        rate: Rate = getattr(self._config, f"limit_{name}")
        if not (count and self._config.rate_limit):
            return
        if count > rate.size:
            detail = (
                f"That is {count:,} at once, and the {name} limit is "
                f"{rate.size:,} in {rate.seconds:,} s. Ask for fewer."
            )
            raise OverLimit("rate_limited", name, rate.seconds, detail)
        wait_ms: Any = self._spend([keys.limit(name, who)], [*rate, count])
        if wait_ms:
            raise rate_limited(name, rate, wait_ms)

    def order_bot_hands(self, who: str, subject: str, hands: int) -> None:
        """Charge for this many in all at one table or tournament. A repeat costs nothing."""
        rate = self._config.limit_bot_hands
        if self._config.rate_limit and hands > rate.size:
            detail = (
                f"Bots could play {hands:,} hands here, and the bot_hands limit is "
                f"{rate.size:,} in {rate.seconds:,} s. Ask for fewer."
            )
            raise OverLimit("rate_limited", "bot_hands", rate.seconds, detail)
        if hands and (wait_ms := self._change_order(who, subject, hands, "raise")):
            raise rate_limited("bot_hands", rate, wait_ms)

    def refund_bot_hands(self, who: str, subject: str, played: int) -> None:
        """Give back whatever was charged beyond the hands that it will have played."""
        with suppress(RedisError):  # the ending that earned it is committed, and must be answered
            self._change_order(who, subject, played, "lower")

    @contextmanager
    def reserve(
        self,
        name: Literal["tables", "tournaments"],
        most: int,
        who: str,
        id: str,
        stale: Sequence[str] = (),
    ) -> Iterator[None]:
        """Keep room in a player's live list until `id` is there. `stale` entries do not count."""
        lists = [keys.of_player(who, _LISTED_IN[name]), keys.limit(name, who)]
        if self._config.rate_limit and not self._reserve(lists, [id, most, REQUEST_MS, *stale]):
            detail = f"You have {most} live {name}, which is the most. End or leave one."
            raise OverLimit("quota_reached", name, 60, detail)
        try:
            yield
        finally:
            self._drop(name, who, id)

    @contextmanager
    def long_poll(self, who: str) -> Iterator[None]:
        """Count a request that may wait, for as long as it lasts.

        Counting in Redis would add half to a poll's cost, so a process keeps a caller's first few
        to itself: a hundredth of the quota.
        """
        most, here = self._config.quota_long_polls, self._polls_here
        if here[who] < most // 100:
            here[who] += 1
            try:
                yield
            finally:
                here[who] -= 1
                if not here[who]:
                    del here[who]
            return
        place = secrets.token_hex(8)
        self._take("long_polls", who, place, REQUEST_MS, here[who])
        try:
            yield
        finally:
            self._drop("long_polls", who, place)

    def hold_stream(self, who: str, stream_id: str) -> None:
        """Count an open stream. Call it at each heartbeat: a dead process's streams lapse."""
        self._take("streams", who, stream_id, 3000 * self._config.heartbeat_seconds)

    def drop_stream(self, who: str, stream_id: str) -> None:
        self._drop("streams", who, stream_id)

    def _change_order(self, who: str, subject: str, hands: int, way: str) -> int:
        counts = [keys.limit("bot_hands", who), keys.limit(f"bot_hands:{subject}", who)]
        terms: list[str | int] = [*self._config.limit_bot_hands, hands, way]
        return int(self._config.rate_limit and self._order(counts, terms))

    def _take(
        self, name: Literal["streams", "long_polls"], who: str, place: str, ms: int, held: int = 0
    ) -> None:
        most: int = getattr(self._config, f"quota_{name}")
        terms: list[str | int] = [place, now(), ms, most - held]
        wait_ms: Any = self._config.rate_limit and self._hold([keys.limit(name, who)], terms)
        if wait_ms:
            detail = f"You have {most} {name.replace('_', ' ')} open, which is the most. Close one."
            raise OverLimit("quota_reached", name, ceil(wait_ms / 1000), detail)

    def _drop(self, name: str, who: str, place: str) -> None:
        if self._config.rate_limit:
            with suppress(RedisError):  # the place lapses by itself
                self._redis.zrem(keys.limit(name, who), place)
