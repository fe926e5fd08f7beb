"""The dispatcher: leases what the outbox says is due, and hands it to RQ. Several can run."""

import logging
import time
from contextlib import suppress
from typing import Final, NamedTuple

from redis import RedisError

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.log.due_news import DueNews
from sheepshead_service.log.outbox import Lease
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service
from sheepshead_workers.queues import queue, queue_redis

JOB: Final = "sheepshead_workers.jobs.tend"
"""In an upgrade, one release's workers run the other's jobs, so this and `Lease` must stay."""

SWEEP_MS: Final = 1500
"""Wake-ups can be lost, so every partition is looked at this often."""

RETRY_MS: Final = 250


class Flow(NamedTuple):
    """Queues stay short, so that a job starts well within its lease."""

    jobs_queued: int
    subjects_a_job: int  # a job costs RQ about 60 commands, so a busy lane shares them
    retry_ms: int  # when the queue is full


FLOW: Final[dict[Lane, Flow]] = {
    "people": Flow(4, 8, 5),
    "bots": Flow(2, 4, 20),
    "analysis": Flow(1, 1, 100),
}
_log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, service: Service) -> None:
        self._service = service
        redis = queue_redis(service.config)
        self._queues = {lane: queue(lane, redis) for lane in LANES}
        self._look_at: dict[Lane, dict[int, int]] = {lane: {} for lane in LANES}
        self._full_until = dict.fromkeys(LANES, 0)

    def run(self) -> None:
        while True:
            try:
                with self._service.due_news() as news:
                    while True:
                        self._sweep(news)
                        news.ping()
            except RedisError as error:
                _warn(error)
                time.sleep(RETRY_MS / 1000)

    def _sweep(self, news: DueNews) -> None:
        start = now()
        for part in range(keys.PARTITIONS):
            with suppress(RedisError):  # leasing from this partition will report it
                self._service.outbox.take_up(part)
            for lane in LANES:
                self._note(lane, part, start)
        end = now() + SWEEP_MS
        while now() < end:
            for lane in LANES:
                if self._next_look(lane) <= now():
                    self._dispatch(lane)
            wake_at = min(end, *map(self._next_look, LANES))
            for heard in news.hear(max(0, wake_at - now()) / 1000):
                self._note(*heard)

    def _note(self, lane: Lane, part: int, at: int) -> None:
        self._look_at[lane][part] = min(at, self._look_at[lane].get(part, at))

    def _next_look(self, lane: Lane) -> int:
        soonest = min(self._look_at[lane].values(), default=now() + SWEEP_MS)
        return max(soonest, self._full_until[lane])

    def _dispatch(self, lane: Lane) -> None:
        flow, look_at = FLOW[lane], self._look_at[lane]
        room = (flow.jobs_queued - self._queues[lane].count) * flow.subjects_a_job
        if room <= 0:
            self._full_until[lane] = now() + flow.retry_ms
        leases: list[Lease] = []
        for part in sorted(look_at, key=look_at.__getitem__):
            if len(leases) >= room or look_at[part] > now():
                break
            try:
                leased, again_at = self._service.outbox.lease(part, lane, room - len(leases))
            except RedisError as error:
                # One node of a Cluster, or one damaged key, must not hold up the other partitions.
                _warn(error)
                leased, again_at = [], now() + RETRY_MS
            leases += leased
            del look_at[part]
            if again_at is not None:
                look_at[part] = again_at
        for first in range(0, len(leases), flow.subjects_a_job):
            batch = leases[first : first + flow.subjects_a_job]
            # The outbox does the retrying, so RQ keeps nothing once a job has run. Without `ttl`,
            # it would keep for ever a job whose worker died just after taking it.
            self._queues[lane].enqueue_call(
                JOB, (batch,), timeout=60, ttl=60, result_ttl=0, failure_ttl=60, description=lane
            )


def _warn(error: RedisError) -> None:
    _log.warning("The dispatcher is waiting for Redis: %s", reason(error))
