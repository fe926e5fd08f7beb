"""The dispatcher: leases what the outbox says is due, and hands it to RQ. Several can run."""

import logging
import math
import time
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import chain
from typing import Final, NamedTuple

from redis import RedisError

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.log.due_news import DueNews
from sheepshead_service.log.outbox import LEASE_MS, PEEK, Lease, Waiting
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service
from sheepshead_workers import pulse
from sheepshead_workers.housekeeping import Housekeeping
from sheepshead_workers.queues import queue, queue_redis
from sheepshead_workers.sharing import PeopleShares, Rotation

SWEEP_MS: Final = 1500
"""Wake-ups can be lost, so every partition is looked at this often."""

RETRY_MS: Final = 250


class Flow(NamedTuple):
    """Queues stay short, so that a job starts well within its lease."""

    jobs_queued: int
    subjects_a_job: int  # a job has a cost of its own, which a busy lane shares out
    retry_ms: int  # when the queue is full


FLOW: Final[dict[Lane, Flow]] = {
    "people": Flow(4, 8, 5),
    "bots": Flow(2, 4, 20),
    "analysis": Flow(1, 1, 100),
}
_Place = tuple[Lane, int]  # a lane of one partition
_log = logging.getLogger(__name__)


class Dispatcher:
    """Due times go by the time of day, and its own waits by a clock that is never set."""

    def __init__(self, service: Service) -> None:
        self._service, self._outbox = service, service.outbox
        redis = queue_redis(service.config)
        self._queues = {lane: queue(lane, redis) for lane in LANES}
        self._queued = dict.fromkeys(LANES, 0)  # how many jobs each had, when it was last seen
        self._rotations = {lane: Rotation() for lane in LANES}
        self._people = PeopleShares(self._still_leased)
        self._housekeeping = Housekeeping(service)

        self._look_at: dict[_Place, int] = {}
        self._waiting: dict[Lane, dict[int, list[Waiting]]] = {lane: {} for lane in LANES}
        self._overflow: list[Waiting] = []  # busy people's work, for the bots' queue
        self._fill_at: dict[Lane, float] = {}  # when to offer each queue what waits for it

    def run(self) -> None:
        while True:
            pulse.beat()
            try:
                with self._service.due_news() as news:
                    while True:
                        self._sweep(news)
                        news.ping()
            except RedisError as error:
                _warn(error)
                time.sleep(RETRY_MS / 1000)

    def _sweep(self, news: DueNews) -> None:
        step_ms = 0
        for part in range(keys.PARTITIONS):
            first_due = dict.fromkeys(LANES, 0)
            with suppress(RedisError):  # looking at this partition will report it
                self._outbox.take_up(part)
                set_back_ms, first_due = self._outbox.sweep(part)
                step_ms = max(step_ms, set_back_ms)
            for lane in LANES:
                # What it saw waiting may since have gone to another dispatcher.
                if self._waiting[lane].get(part):
                    self._note((lane, part), 0)
                elif lane in first_due:
                    self._note((lane, part), first_due[lane])
        if step_ms:
            _log.warning("The clock went back %d s, or another machine's is ahead.", step_ms / 1000)
        self._people.forget_old()
        for rotation in self._rotations.values():
            rotation.forget_old()
        end = time.monotonic() + SWEEP_MS / 1000
        while time.monotonic() < end:
            pulse.beat()
            self._look()
            for lane in LANES:
                if self._fill_at.get(lane, math.inf) <= time.monotonic():
                    self._fill(lane)
            to_step = self._housekeeping.step()
            to_look = (min(self._look_at.values(), default=math.inf) - now()) / 1000
            to_fill = min([end, *self._fill_at.values()]) - time.monotonic()
            for lane, part, at in news.hear(max(0, min(to_look, to_fill, to_step))):
                self._note((lane, part), at)

    def _note(self, place: _Place, at: int) -> None:
        self._look_at[place] = min(at, self._look_at.get(place, at))

    def _look(self) -> None:
        time_of_day = now()
        for place in [place for place, at in self._look_at.items() if at <= time_of_day]:
            lane, part = place
            try:
                waiting, again_at = self._outbox.peek(part, lane)
            except RedisError as error:
                # One node of a Cluster, or one damaged key, must not hold up the other partitions.
                _warn(error)
                waiting, again_at = [], now() + RETRY_MS
            del self._look_at[place]
            if again_at is not None:
                self._look_at[place] = again_at
            self._waiting[lane][part] = waiting
            if waiting:
                self._fill_at.setdefault(lane, 0)

    def _fill(self, queue: Lane) -> None:
        flow, held_back = FLOW[queue], False
        self._fill_at[queue] = time.monotonic() + flow.retry_ms / 1000
        waiting = list(chain(*self._waiting[queue].values()))
        if (room := self._room(queue, len(waiting) + len(self._overflow))) <= 0:
            return
        if queue == "people":
            waiting, self._overflow, held_back = self._people.divide(waiting)
            if self._overflow:
                self._fill_at.setdefault("bots", 0)
        elif queue == "bots" and self._overflow:
            waiting, self._overflow = waiting + self._overflow, []
            self._fill_at.setdefault("people", 0)  # to divide what is left afresh
        chosen = self._rotations[queue].choose(waiting, room)
        if len(chosen) == len(waiting) and not held_back:
            del self._fill_at[queue]
        self._enqueue(queue, self._lease(chosen))

    def _room(self, queue: Lane, wanted: int) -> int:
        """For how many subjects. It asks the queue only if the last count leaves too little."""
        flow = FLOW[queue]
        if (flow.jobs_queued - self._queued[queue]) * flow.subjects_a_job <= wanted:
            self._queued[queue] = self._queues[queue].count
        return (flow.jobs_queued - self._queued[queue]) * flow.subjects_a_job

    def _lease(self, chosen: Sequence[Waiting]) -> list[Lease]:
        places: dict[_Place, list[str]] = defaultdict(list)
        for each in chosen:
            places[each.lane, keys.partition(each.subject)].append(each.subject)
            if each.lane == "people":
                self._people.note(each)
        leases = []
        for (lane, part), subjects in places.items():
            seen = self._waiting[lane][part]
            self._waiting[lane][part] = [each for each in seen if each.subject not in subjects]
            try:
                leases += self._outbox.lease(part, lane, subjects)
            except RedisError as error:
                _warn(error)
                self._note((lane, part), now() + RETRY_MS)
            # There may be more than it has seen. If not, the next to fall due is a lapsed lease.
            self._note((lane, part), now() + (0 if len(seen) > PEEK // 2 else LEASE_MS[lane]))
        return leases

    def _enqueue(self, queue: Lane, leases: Sequence[Lease]) -> None:
        # If a subject is what killed the last job, it must not take others with it again.
        batches = [[lease] for lease in leases if lease.follows_a_lapse]
        fresh = [lease for lease in leases if not lease.follows_a_lapse]
        size = FLOW[queue].subjects_a_job
        batches += [fresh[first : first + size] for first in range(0, len(fresh), size)]
        if batches:
            self._queued[queue] = self._queues[queue].add(batches)

    def _still_leased(self, subjects: Collection[str]) -> set[str]:
        with suppress(RedisError):  # fair shares are not worth stopping for
            return self._outbox.still_leased("people", subjects)
        return set()


def _warn(error: RedisError) -> None:
    _log.warning("The dispatcher is waiting for Redis: %s", reason(error))
