"""The outbox: what the workers owe each subject, and when. Commits mark it, and jobs lease it."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Any, Final, Literal, NamedTuple

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.clock import SKEW_MS, now
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.redis.scripts import script

LEASE_MS: Final[dict[Lane, int]] = {"people": 2500, "bots": 3000, "analysis": 30_000}
"""A job that has neither committed nor finished in this time is taken to be dead."""

MAX_FAILURES: Final = 6
"""After this many failed jobs running, a subject is set aside until something marks it again."""

MAX_DEATHS: Final = 4
"""It is also set aside after this many jobs running have begun in a dead one's place, and died."""

PEEK: Final = 64
"""How far down one partition's waiting list the dispatcher looks for another player's work."""

RETRY_LANE: Final[Lane] = "bots"
"""Where a follower that failed is tried again, so that it delays no person's turn."""

STALLED_MS: Final = 10_000
"""A follower that has been behind in a log for this long may have lost its job."""

NEAR_MS: Final = 2 * 60 * 60 * 1000
"""When the clock is set back, work that was further off than this is only late by as much."""

_AFTER_A_LAPSE: Final = "!"

Ending = Literal["done", "retry", "set_aside"]


class Lease(NamedTuple):
    lane: Lane
    subject: str
    due_at: int
    token: str = ""  # tells this lease from a later one on the same subject

    @property
    def follows_a_lapse(self) -> bool:
        """Whether the last job for the subject died, or never began."""
        return self.token.endswith(_AFTER_A_LAPSE)


class Waiting(NamedTuple):
    """A subject that can be leased now."""

    due_at: int
    lane: Lane
    subject: str
    owners: tuple[str, ...]  # the players whom the work is for, where that is known


def failures_field(follower: str) -> str:
    """Where the tally counts a follower's failures."""
    return f"follower {follower} failed"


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
    def __init__(self, redis: Redis, followers: Sequence[str] = ()) -> None:
        self._redis = redis
        self._followers = followers
        self._take_up = script(redis, "log/take_up")
        self._peek = script(redis, "log/peek")
        self._count_death = script(redis, "log/count_death")
        self._sweep = script(redis, "log/sweep")
        self._lease = script(redis, "log/note_time", "log/lease")
        self._release = script(redis, "log/note_time", "log/release")
        self._mark = script(redis, "log/note_time", "log/mark")

    def mark(self, subject: str, lane: Lane, at: int) -> None:
        """Ask for a job on the subject at `at`, or sooner if one is wanted already."""
        part, told = keys.partition(subject), [keys.DUE_CHANNEL, news(subject, lane, at)]
        self._mark([keys.due(part, lane), keys.clock(part)], [subject, at, now(), *told])

    def peek(self, part: int, lane: Lane) -> tuple[list[Waiting], int | None]:
        """What is waiting in one partition's lane, and when more will be."""
        sets = [keys.due(part, lane), keys.leased(part, lane), keys.owners(part)]
        reply: Any = self._peek(sets, [now(), PEEK])
        waiting = [
            Waiting(due_at, lane, subject.decode(), tuple(owners.decode().split()))
            for subject, due_at, owners in reply[1:]
        ]
        return waiting, reply[0] if reply[0] >= 0 else None

    def lease(self, part: int, lane: Lane, subjects: Sequence[str]) -> list[Lease]:
        """Leases on those that another dispatcher has not taken first."""
        time, token = now(), secrets.token_hex(6)
        terms: list[Any] = [time, time + LEASE_MS[lane], token, token + _AFTER_A_LAPSE]
        reply: Any = self._lease(_lane_keys(part, lane), [*terms, *subjects])
        return [Lease(lane, each.decode(), due_at, held.decode()) for each, due_at, held in reply]

    def renew(self, lease: Lease) -> None:
        """For a long job that commits nothing. A lease that has been released stays so."""
        leased = keys.leased(keys.partition(lease.subject), lease.lane)
        self._redis.zadd(leased, {lease.subject: now() + LEASE_MS[lease.lane]}, xx=True, gt=True)

    def still_leased(self, lane: Lane, subjects: Collection[str]) -> set[str]:
        asking = self._redis.pipeline(transaction=False)
        for subject in subjects:
            asking.zscore(keys.leased(keys.partition(subject), lane), subject)
        ends = zip(subjects, asking.execute(), strict=True)
        return {subject for subject, end in ends if end and end > now()}

    def keeps_dying(self, lease: Lease) -> bool:
        """Call it as a job begins, since one that kills its worker cannot count that afterwards."""
        if not lease.follows_a_lapse:
            return False
        part = keys.partition(lease.subject)
        sets = [keys.failures(part), keys.set_aside(part), keys.holders(part, lease.lane)]
        return bool(self._count_death(sets, [lease.subject, MAX_DEATHS]))

    def release(
        self,
        lease: Lease,
        next_at: int | None,
        tally: Mapping[str, int] | None = None,
        *,
        ending: Ending = "done",
    ) -> None:
        """`tally` is added to counts that any process can read, at no extra round trip."""
        lane, part = lease.lane, keys.partition(lease.subject)
        terms = [lease.subject, lease.token, next_at or "", ending]
        counts: list[Any] = list(chain(*(tally or {}).items()))
        self._release(
            [*_lane_keys(part, lane), keys.failures(part), keys.tally(part), keys.set_aside(part)],
            [*terms, keys.DUE_CHANNEL, f"{part} {lane}", now(), *counts],
        )

    def fail(
        self, lease: Lease, tally: Mapping[str, int] | None = None, *, for_good: bool = False
    ) -> None:
        """Release a subject whose job broke, to be tried again later and later, then left."""
        counts = keys.failures(keys.partition(lease.subject))
        count: Any = MAX_FAILURES if for_good else self._redis.hincrby(counts, lease.subject, 1)
        if count < MAX_FAILURES:
            self.release(lease, now() + 250 * 2**count, tally, ending="retry")
        else:
            self.release(lease, None, tally, ending="set_aside")

    def start_afresh(self, subject: str, lane: Lane) -> None:
        """Ask for a job now, whatever became of earlier ones."""
        part = keys.partition(subject)
        self._redis.hdel(keys.failures(part), subject)
        self._redis.srem(keys.set_aside(part), subject)
        self.mark(subject, lane, now())

    def take_up(self, part: int) -> None:
        """Ask again for the jobs that a dead request, or an earlier release, dropped."""
        sets = [keys.due(part, RETRY_LANE), *self._behind(part)]
        self._take_up(
            [keys.failures(part), keys.set_aside(part), *sets],
            [now(), MAX_FAILURES, now() - STALLED_MS, now() + SKEW_MS],
        )

    def sweep(self, part: int) -> tuple[int, dict[Lane, int]]:
        """How far the clock has been set back, and when each lane that has work next needs a look.

        After such a step, all that was near is due now.
        """
        sets = [key for lane in LANES for key in (keys.due(part, lane), keys.leased(part, lane))]
        reply: Any = self._sweep([keys.clock(part), *sets], [now(), SKEW_MS, NEAR_MS])
        lanes = zip(LANES, reply[1::2], reply[2::2], strict=True)
        times = {lane: [at for at in firsts if at >= 0] for lane, *firsts in lanes}
        return reply[0], {lane: min(found) for lane, found in times.items() if found}

    def clear_behind(self, subject: str) -> None:
        """No follower can be behind in a log that has gone."""
        for key in self._behind(keys.partition(subject)):
            self._redis.zrem(key, subject)

    def _behind(self, part: int) -> list[str]:
        return [keys.behind(part, name) for name in self._followers]


def _lane_keys(part: int, lane: Lane) -> list[str]:
    return [
        keys.due(part, lane),
        keys.leased(part, lane),
        keys.holders(part, lane),
        keys.clock(part),
    ]
