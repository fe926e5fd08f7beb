"""The outbox: what the workers owe each table, and when. Commits mark it, and jobs lease it."""

import secrets
from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import Any, Final, NamedTuple

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.redis.scripts import script

LEASE_MS: Final[dict[Lane, int]] = {"people": 2500, "bots": 3000, "analysis": 30_000}
"""A job that has neither committed nor finished in this time is taken to be dead."""

MAX_FAILURES: Final = 6
"""After this many failed jobs running, a subject is left until something marks it again."""


class Lease(NamedTuple):
    lane: Lane
    subject: str
    due_at: int
    token: str = ""  # tells this lease from a later one on the same subject


class Survey(NamedTuple):
    tally: Counter[str]  # all that jobs have added to it
    set_aside: int
    overdue: Counter[Lane]
    lag_ms: dict[Lane, int]


def news(subject: str, lane: Lane, at: int) -> str:
    """What tells the dispatchers when to look where."""
    return f"{keys.partition(subject)} {lane} {at}"


def marks(
    subject: str, due: Mapping[Lane, int], lease: Lease | None
) -> tuple[list[str], list[dict[str, str]]]:
    """A commit's part in the outbox. A job's own commit renews its lease instead of marking."""
    part = keys.partition(subject)
    sets, terms = [], []
    for lane, at in due.items():
        if lease is None or lane != lease.lane:
            sets.append(keys.due(part, lane))
            terms.append({"only_if": "LT", "at": str(at), "news": news(subject, lane, at)})
    if lease:
        sets.append(keys.leased(part, lease.lane))
        terms.append({"only_if": "GT", "at": str(now() + LEASE_MS[lease.lane])})
    return sets, terms


class Outbox:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._lease = script(redis, "log/lease")
        self._release = script(redis, "log/release")
        self._survey = script(redis, "log/survey")

    def mark(self, subject: str, lane: Lane, at: int) -> None:
        """Ask for a job on the subject at `at`, or sooner if one is wanted already."""
        self._redis.zadd(keys.due(keys.partition(subject), lane), {subject: at}, lt=True)
        self._redis.publish(keys.DUE_CHANNEL, news(subject, lane, at))

    def lease(self, part: int, lane: Lane, most: int) -> tuple[list[Lease], int | None]:
        """What is due in one partition's lane, and when more will be."""
        time, token = now(), secrets.token_hex(6)
        reply: Any = self._lease(_lane_keys(part, lane), [time, time + LEASE_MS[lane], most, token])
        pairs = zip(reply[1::2], reply[2::2], strict=True)
        leases = [Lease(lane, subject.decode(), due_at, token) for subject, due_at in pairs]
        return leases, reply[0] if reply[0] >= 0 else None

    def release(
        self,
        lease: Lease,
        next_at: int | None,
        tally: Mapping[str, int] | None = None,
        *,
        went_well: bool = True,
    ) -> None:
        """`tally` is added to counts that any process can read, at no extra round trip."""
        lane, part = lease.lane, keys.partition(lease.subject)
        terms = [lease.subject, lease.token, next_at or "", int(went_well)]
        counts: list[Any] = list(chain(*(tally or {}).items()))
        self._release(
            [*_lane_keys(part, lane), keys.failures(part), keys.tally(part)],
            [*terms, keys.DUE_CHANNEL, f"{part} {lane}", *counts],
        )

    def fail(
        self, lease: Lease, tally: Mapping[str, int] | None = None, *, for_good: bool = False
    ) -> None:
        """Release a subject whose job broke, to be tried again later and later, then left."""
        counts = keys.failures(keys.partition(lease.subject))
        count: Any = self._redis.hincrby(counts, lease.subject, MAX_FAILURES if for_good else 1)
        next_at = now() + 250 * 2**count if count < MAX_FAILURES else None
        self.release(lease, next_at, tally, went_well=False)

    def survey(self) -> Survey:
        """Overdue work is what is due and not yet leased, and what has outlived its lease."""
        found, set_aside, time = Survey(Counter(), 0, Counter(), dict.fromkeys(LANES, 0)), 0, now()
        for part in range(keys.PARTITIONS):
            sets = [(lane, key) for lane in LANES for key in _lane_keys(part, lane)[:2]]
            names = [keys.tally(part), keys.failures(part), *[key for _, key in sets]]
            reply: Any = self._survey(names, [time, MAX_FAILURES])
            for field, count in zip(reply[0][::2], reply[0][1::2], strict=True):
                found.tally[field.decode()] += int(count)
            set_aside += reply[1]
            for (lane, _), (count, since) in zip(sets, reply[2:], strict=True):
                found.overdue[lane] += count
                found.lag_ms[lane] = max(found.lag_ms[lane], time - since)
        return found._replace(set_aside=set_aside)


def _lane_keys(part: int, lane: Lane) -> list[str]:
    return [keys.due(part, lane), keys.leased(part, lane), keys.holders(part, lane)]
