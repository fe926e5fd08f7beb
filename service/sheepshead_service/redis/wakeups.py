"""Waking a process's waiting readers, through one Redis subscription.

Pub/Sub can lose messages, so a wake-up only ever says "read the log again".
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final, TypeVar

from redis import Redis, RedisError

from sheepshead_service import keys

T = TypeVar("T")

RECHECK_SECONDS: Final = 5.0
"""The longest that a lost wake-up can delay a long poll."""

_PING_SECONDS: Final = 3.0
_SWEEP_SECONDS: Final = 30.0
_BATCH: Final = 1000  # some hosted services refuse a command of 4,000 arguments
_log = logging.getLogger(__name__)


class Watch:
    """One reader's interest in one channel."""

    __slots__ = ("_news", "_subscribe", "_woken")

    def __init__(self, subscribe: Callable[[], None]) -> None:
        self._subscribe = subscribe
        self._woken = threading.Event()
        self._news: str | None = None

    def wake(self, news: str | None) -> None:
        self._news = news
        self._woken.set()

    def wait(self, seconds: float) -> str | None:
        """Sleep until woken or out of time. Gives the id of the commit announced, if any."""
        self._subscribe()
        self._woken.wait(seconds)
        self._woken.clear()
        news, self._news = self._news, None
        return news


class Wakeups:
    def __init__(self, redis: Redis) -> None:
        self.closing = False
        self._redis = redis
        self._watches: dict[str, set[Watch]] = {}
        self._subscribed: set[str] = set()
        self._pubsub: Any = None
        self._listener: threading.Thread | None = None
        self._lock = threading.Lock()

    @contextmanager
    def watch(self, subject: str) -> Iterator[Watch]:
        """Enter this before the first read, so that nothing falls between read and wait."""
        channel = keys.channel(subject)
        watch = Watch(lambda: self._subscribe(channel))
        self._watches.setdefault(channel, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[channel].discard(watch)
            if not self._watches[channel]:
                del self._watches[channel]

    def poll(
        self,
        subject: str,
        read: Callable[[str | None], T],
        ready: Callable[[T], object],
        seconds: float,
    ) -> T:
        """Read until the result is ready or the time is up, and give the last one read."""
        end = time.monotonic() + seconds
        with self.watch(subject) as watch:
            found = read(None)
            while not ready(found) and not self.closing and (left := end - time.monotonic()) > 0:
                found = read(watch.wait(min(left, RECHECK_SECONDS)))
            return found

    def close(self) -> None:
        """Let every reader finish, so that the process can stop."""
        self.closing = True
        for channel in list(self._watches):
            self._wake(channel, None)

    def _subscribe(self, channel: str) -> None:
        if channel in self._subscribed:
            return
        with self._lock:
            if self._listener is None:
                self._listener = threading.Thread(target=self._listen_for_ever, daemon=True)
                self._listener.start()
            if self._pubsub is not None and channel not in self._subscribed:
                self._subscribed.add(channel)
                with suppress(RedisError):  # the listener meets the same fault, and starts afresh
                    self._pubsub.subscribe(channel)

    def _listen_for_ever(self) -> None:
        while not self.closing:
            pubsub: Any = None
            try:
                pubsub = self._redis.pubsub()
                with self._lock:
                    self._subscribed = set(self._watches)
                    _in_batches(pubsub.subscribe, [keys.channel("nothing"), *self._subscribed])
                    self._pubsub = pubsub
                self._listen(pubsub)
            except Exception as error:
                _log.debug("The subscription broke: %s", type(error).__name__)
            with self._lock, suppress(Exception):
                self._pubsub, self._subscribed = None, set()
                pubsub.close()
            time.sleep(0.2)

    def _listen(self, pubsub: Any) -> None:
        """Returns if Redis stops answering pings."""
        pinged, swept_at = False, time.monotonic()
        while (message := pubsub.get_message(timeout=_PING_SECONDS)) or not pinged:
            pinged = message is None
            if pinged:
                with self._lock:
                    pubsub.ping()
            elif message["type"] == "message":
                self._wake(message["channel"].decode(), message["data"].decode())
            elif message["type"] == "subscribe":
                # Anything may have happened before the subscription took hold.
                self._wake(message["channel"].decode(), None)
            if time.monotonic() - swept_at > _SWEEP_SECONDS:
                swept_at = time.monotonic()
                self._drop_idle(pubsub)

    def _drop_idle(self, pubsub: Any) -> None:
        """Not done as each reader leaves, because a long poll comes straight back."""
        with self._lock:
            if idle := self._subscribed - set(self._watches):
                self._subscribed -= idle
                _in_batches(pubsub.unsubscribe, list(idle))

    def _wake(self, channel: str, news: str | None) -> None:
        for watch in list(self._watches.get(channel, ())):
            watch.wake(news)


def _in_batches(command: Callable[..., object], channels: list[str]) -> None:
    for first in range(0, len(channels), _BATCH):
        command(*channels[first : first + _BATCH])
