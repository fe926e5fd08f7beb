"""Hearing when work falls due. A message can be lost, so it only says where to look."""

from collections.abc import Iterator
from typing import Any, Final, Self

from redis import Redis, TimeoutError

from sheepshead_service import keys
from sheepshead_service.keys import LANES, Lane

_MOST_AT_ONCE: Final = 1000


class DueNews:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._unanswered_pings = 0

    def __enter__(self) -> Self:
        self._pubsub: Any = self._redis.pubsub()
        try:
            self._pubsub.subscribe(keys.DUE_CHANNEL)
        except BaseException:
            self._pubsub.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._pubsub.close()

    def hear(self, seconds: float) -> Iterator[tuple[Lane, int, int]]:
        """Wait for news, and give all that has come: a lane, a partition and a time."""
        for _ in range(_MOST_AT_ONCE):
            if not (message := self._pubsub.get_message(timeout=seconds)):
                return
            self._unanswered_pings, seconds = 0, 0
            if message["type"] == "message":
                part, lane, at = message["data"].decode().split()
                if lane in LANES:  # a later release may have more
                    yield lane, int(part), int(at)

    def ping(self) -> None:
        """A subscription can die with no sign. This raises once two pings have had no answer."""
        self._unanswered_pings += 1
        if self._unanswered_pings > 2:
            raise TimeoutError("Its subscription has gone silent.")
        self._pubsub.ping()
