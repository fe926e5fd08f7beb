"""Watches Redis for a supervisor, and tells `/readyz` which of its children are holding up play."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Final

from redis import RedisError

from sheepshead_cli.running import data_folder
from sheepshead_cli.running.supervisor import Supervisor
from sheepshead_service.redis import health
from sheepshead_service.redis.client import Client
from sheepshead_service.redis.connection import connect

_EVERY_SECONDS: Final = 0.5
_ROOM_EVERY_SECONDS: Final = 5
_QUICK_SECONDS: Final = 0.025
"""A job makes dozens of round trips. If each takes longer than this, it has reason to be slow."""


class Lookout:
    """Each Redis has a thread, so that one that hangs holds up nothing else."""

    def __init__(
        self,
        supervisor: Supervisor,
        redis_url: str,
        queue_url: str | None,
        on_answer: Mapping[str, Callable[[], None]] | None = None,
        folder: Path | None = None,
    ) -> None:
        """`on_answer` is by URL. `folder` is where `serve`'s own Redis keeps its data."""
        self._supervisor, self._on_answer, self._folder = supervisor, on_answer or {}, folder
        self._redis_url, self._queue_url = redis_url, queue_url or redis_url
        urls = (self._redis_url, self._queue_url)
        self._quick_at = dict.fromkeys(urls, 0.0)
        self._failures = dict.fromkeys(urls, 0)
        self._room_seen_at = 0.0
        self._reported = False

    def watch(self) -> None:
        for url in self._quick_at:
            threading.Thread(target=self._follow, args=[url], daemon=True).start()
        self._supervisor.watch(self._redis_is_quick)

    def _redis_is_quick(self) -> bool:
        return time.monotonic() - min(self._quick_at.values()) < 2 * _EVERY_SECONDS

    def _follow(self, url: str) -> None:
        redis = connect(url)
        while True:
            self._ping(url, redis)
            if url == self._redis_url:
                with suppress(RedisError):  # the workers report an outage
                    self._check_room(redis)
                    self._report(redis)
            time.sleep(_EVERY_SECONDS)

    def _ping(self, url: str, redis: Client) -> None:
        try:
            if health.round_trip(redis) < _QUICK_SECONDS:
                self._quick_at[url] = time.monotonic()
            self._failures[url] = 0
        except RedisError as error:
            self._failures[url] += 1
            # A refusal, such as LOADING, is a sign of life. BUSY means that a script has hung.
            if error.status_code in (None, "BUSY"):
                return
        if on_answer := self._on_answer.get(url):
            on_answer()

    def _check_room(self, redis: Client) -> None:
        if time.monotonic() - self._room_seen_at < _ROOM_EVERY_SECONDS:
            return
        self._room_seen_at = time.monotonic()
        if self._folder and (warning := data_folder.low_on_disk(self._folder)):
            self._supervisor.warn(warning)
        for warning in health.memory_warnings(redis):
            self._supervisor.warn(warning)

    def _report(self, redis: Client) -> None:
        stalled = self._supervisor.stalled()
        if self._failures[self._queue_url] > 1:
            stalled.append("queue server")
        if stalled or self._reported:
            health.report_stalled(redis, list(dict.fromkeys(stalled)))
            self._reported = bool(stalled)
