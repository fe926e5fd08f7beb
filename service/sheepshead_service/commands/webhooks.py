"""What each app's webhook has yet to be sent. The workers do the sending.

The app's feed is the queue. A webhook's *place* in it moves past an event once that has been
delivered, or has been put among the retries.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, Literal, NamedTuple

import msgspec
from redis import Redis

from sheepshead.event import moment
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.errors import SIGNS_OF_DAMAGE
from sheepshead_service.followers.app_feeds import AppEvent, AppFeeds
from sheepshead_service.redis.scripts import script

LEASE_MS: Final = 3000
"""One sender has a webhook at a time. Another takes over once it has been silent this long."""

LONGEST_WAIT_MS: Final = 10 * 60 * 1000
"""Between two tries of one event."""

Outcome = Literal["delivered", "failed", "dropped"]

_PARTS: Final[tuple[keys.AppPart, ...]] = ("feed", "webhook", "retries", "sender")


class Try(NamedTuple):
    """One attempt to deliver an event."""

    seq: int
    failures: int = 0  # before this one

    @property
    def member(self) -> str:
        """As it is stored among the retries."""
        return f"{self.seq} {self.failures}"

    @classmethod
    def read(cls, member: bytes) -> "Try":
        return cls(*map(int, member.split()))


class Progress(msgspec.Struct):
    """What a sender has done since it last saved."""

    ended: list[str] = []  # members of the retries
    again: list[tuple[int, str]] = []  # new members, each after the time that it is due
    counts: dict[Outcome, int] = {}

    def count(self, outcome: Outcome, how_many: int = 1) -> None:
        self.counts[outcome] = self.counts.get(outcome, 0) + how_many


class Work(NamedTuple):
    """An event is None if the feed no longer has it, or it cannot be read."""

    place: int
    start_afresh: bool  # the webhook is not where the sender left it, so nothing was saved
    end: int  # of the feed
    new: Sequence[tuple[Try, AppEvent | None]] = ()
    due: Sequence[tuple[Try, AppEvent | None]] = ()


class Standing(NamedTuple):
    backlog: int
    lag_ms: int  # the age of the oldest event whose first try has not ended
    counts: dict[str, int]


class Webhooks:
    def __init__(self, redis: Redis, feeds: AppFeeds) -> None:
        self._redis, self._feeds = redis, feeds
        shared = ("followers/last_number", "commands/webhook_place")
        self._begin = script(redis, *shared, "commands/begin_webhook")
        self._exchange = script(redis, *shared, "commands/exchange_deliveries")

    def begin(self, app: str) -> None:
        """A new webhook is owed what comes from now on. An old one keeps its place."""
        self._begin([keys.of_app(app, part) for part in _PARTS])

    def exchange(
        self,
        app: str,
        sender: str,
        progress: Progress,
        *,
        saved: int | None,
        place: int,
        after: int,
        new: int,
        due: int,
    ) -> Work | None:
        """Save the progress, and fetch more. Gives None if another sender has the webhook.

        The place moves from `saved` to `place`. It fetches up to `new` events past `after`, and up
        to `due` retries.
        """
        terms = {"sender": sender, "lease_ms": LEASE_MS, "progress": progress}
        terms |= {"saved": saved, "place": place, "after": after, "new": new, "due": due}
        terms |= {"now": (time := now()), "latest": time + 2 * LONGEST_WAIT_MS}
        names = [keys.of_app(app, part) for part in _PARTS]
        reply: Any = self._exchange(names, [msgspec.json.encode(terms)])
        if reply is None:
            return None
        place, end, *found = reply
        return Work(place, not found, end, *([self._read(*each) for each in of] for of in found))

    def place(self, app: str) -> int | None:
        stored: Any = self._redis.hget(keys.of_app(app, "webhook"), "place")
        return int(stored) if stored and stored.isdigit() else None

    def retries(self, app: str) -> list[Try]:
        found = set()
        for member, _ in self._redis.zscan_iter(keys.of_app(app, "retries"), count=1000):
            with suppress(*SIGNS_OF_DAMAGE):  # the sender drops it too
                found.add(Try.read(member))
        return sorted(each for each in found if each.seq > 0 and each.failures > 0)

    def standing(self, app: str) -> Standing:
        stored: Any = self._redis.hgetall(keys.of_app(app, "webhook"))
        counts = {name.decode(): int(value) for name, value in stored.items()}
        retries: Any = self._redis.zcard(keys.of_app(app, "retries"))
        if "place" not in counts or not (first := self._feeds.read(app, counts["place"], 1)):
            return Standing(retries, 0, counts)
        waiting = self._feeds.end(app) - first[0].seq + 1
        lag = (moment(now()) - first[0].at).total_seconds()
        return Standing(waiting + retries, max(0, round(1000 * lag)), counts)

    def _read(self, member: bytes, stored: bytes) -> tuple[Try, AppEvent | None]:
        attempt = Try.read(member)
        try:
            return attempt, self._feeds.decode(attempt.seq, stored)
        except SIGNS_OF_DAMAGE:
            return attempt, None
