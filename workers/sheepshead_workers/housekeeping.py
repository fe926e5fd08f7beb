"""A daily walk over the whole store, for what no event would ever bring up.

It drops old notices, and gives a job to each log that lies at rest unpacked. That is how an earlier
release's tables get packed, or given a checkpoint if they are not finished.
"""

import logging
import time
from collections import deque
from collections.abc import Iterator
from typing import Final

from redis import RedisError

from sheepshead_service.clock import now
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service

EVERY_MS: Final = 24 * 60 * 60 * 1000

MOST_WAITING: Final = 32
"""Enough jobs to keep the workers busy, and too few to hide bots' tables from the dispatcher."""

WORK_SECONDS: Final = 0.002
REST_SECONDS: Final = 0.008
IDLE_SECONDS: Final = 1.0
LONGEST_RETRY_SECONDS: Final = 60.0

_log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, service: Service) -> None:
        self._upkeep = service.upkeep
        self._walk: Iterator[str | None] | None = None
        self._began_at = 0
        self._asked: deque[str] = deque()  # jobs that may still be waiting, oldest first
        self._step_at = 0.0
        self._retry_seconds = IDLE_SECONDS

    def step(self) -> float:
        """Work for a moment, if it is time to. Gives the seconds until the next step."""
        if time.monotonic() >= self._step_at:
            try:
                rest = self._work()
            except RedisError as error:
                _log.warning("Housekeeping is waiting for Redis: %s", reason(error))
                # From the start, since a scan's cursor means nothing after a failover or a restart.
                self._walk, self._began_at = None, 0
                self._asked.clear()
                rest = self._retry_seconds
                self._retry_seconds = min(2 * rest, LONGEST_RETRY_SECONDS)
            self._step_at = time.monotonic() + rest
        return max(0, self._step_at - time.monotonic())

    def _work(self) -> float:
        """Gives how long to rest."""
        if self._walk is None:
            # By the time of day, which is what notices age by. It can go back.
            if abs(now() - self._began_at) < EVERY_MS:
                return IDLE_SECONDS
            self._walk, self._began_at = self._upkeep.walk(), now()
        ends_at = time.monotonic() + WORK_SECONDS
        while self._has_room():
            try:
                if subject := next(self._walk):
                    self._asked.append(subject)
            except StopIteration:
                self._walk, self._retry_seconds = None, IDLE_SECONDS
                break
            if time.monotonic() >= ends_at:
                break
        return REST_SECONDS

    def _has_room(self) -> bool:
        """These jobs are handed out in order, so only the oldest need be asked after."""
        if len(self._asked) == MOST_WAITING and not self._upkeep.is_waiting(self._asked[0]):
            self._asked.popleft()
        return len(self._asked) < MOST_WAITING
