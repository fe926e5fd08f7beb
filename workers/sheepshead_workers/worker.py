"""One RQ worker. It does not fork for each job, and keeps no record of jobs in Redis.

RQ's records of a job cost three times the CPU of a usual one here, and the outbox has its own.
"""

import logging
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

from redis import RedisError
from rq import Queue, SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import JobTimeoutException

from sheepshead_service import keys
from sheepshead_service.config import Config
from sheepshead_service.keys import Lane
from sheepshead_service.redis.health import reason
from sheepshead_workers import pulse
from sheepshead_workers.jobs import worker_service
from sheepshead_workers.queues import JOB_SECONDS, LaneQueue, queue, queue_redis

BLOCK_SECONDS: Final = 2
"""How long one wait for a job lasts. A dead connection is noticed soon after."""

_TIMEOUT_SECONDS: Final = BLOCK_SECONDS + 2
_REPORT_SECONDS: Final = 0.5
_log = logging.getLogger(__name__)


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0  # RQ's own back-off would reach a minute
    busy = told_to_stop = False
    _report_at = 0.0

    @property
    def dequeue_timeout(self) -> int:
        return BLOCK_SECONDS

    @property
    def connection_timeout(self) -> int:
        return _TIMEOUT_SECONDS

    def heartbeat(self, *args: Any, **terms: Any) -> None:
        """RQ calls this three times for each job, and whenever it waits, in an outage too."""
        if time.monotonic() >= self._report_at:
            pulse.beat()
            super().heartbeat(*args, **terms)
            super().set_state("idle")
            self._report_at = time.monotonic() + _REPORT_SECONDS

    def set_state(self, state: str, pipeline: Any = None) -> None:
        self._state = state

    def check_for_suspension(self, burst: bool) -> None:
        """`rq suspend` is not used."""

    def execute_job(self, job: Job, queue: Queue) -> None:
        self.busy = True
        if queue.name == keys.queue("analysis"):
            pulse.beat(pulse.LONG_SECONDS)
            self._report_at = 0  # so that the usual pulse returns as the job ends
        try:
            with self.death_penalty_class(JOB_SECONDS, JobTimeoutException):
                job.perform()
        except Exception:
            _log.exception("A job could not be run.")
        finally:
            with suppress(RedisError):  # it expires anyway
                self.connection.unlink(job.key)
            self.busy = False
            if self.told_to_stop:
                sys.exit()

    def request_stop(self, *_: Any) -> None:
        """RQ's own way needs Redis, and is lost if Redis is down."""
        self.told_to_stop = True
        if not self.busy:
            sys.exit()

    def teardown(self) -> None:
        try:
            super().teardown()  # type: ignore[no-untyped-call]
        except RedisError as error:  # it would take the place of an exit
            _warn(error)

    def subscribe(self) -> None:
        """RQ's remote commands are not used, and their thread can stall shutdown for a minute."""


def work(config: Config, lanes: Sequence[Lane]) -> None:
    """Take jobs from the lanes, first lane first, until told to stop."""
    if "people" not in lanes:
        os.nice(10)
    with suppress(RedisError):  # learn of a Cluster's other nodes while those in the URL are up
        worker_service().connect()
    logging.getLogger("rq.worker").addFilter(_reword)
    redis = queue_redis(config, timeout=_TIMEOUT_SECONDS)
    queues = [queue(lane, redis) for lane in lanes]
    # RQ gives up on some faults of Redis. Only a signal should stop a worker.
    while True:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        pulse.beat()
        try:
            worker = _Worker(
                queues,
                connection=redis,
                serializer=JSONSerializer,
                queue_class=LaneQueue,
                worker_ttl=60,
                maintenance_interval=60,
            )
            worker.work(logging_level="WARNING")
        except RedisError as error:
            _warn(error)
        time.sleep(0.25)


def _reword(record: logging.LogRecord) -> bool:
    """RQ reports an outage as an error each second, and other errors in text that is not logged."""
    error = sys.exception()
    if isinstance(error, RedisError):
        _warn(error)
        return False
    if error:
        record.exc_info = type(error), error, error.__traceback__
    return True


def _warn(error: RedisError) -> None:
    _log.warning("A worker is waiting for Redis: %s", reason(error))
