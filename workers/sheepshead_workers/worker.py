"""One RQ worker. It does not fork for each job, which is several times slower."""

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
from rq.exceptions import InvalidJobOperation
from rq.job import Job
from rq.serializers import JSONSerializer

from sheepshead_service import keys
from sheepshead_service.config import Config
from sheepshead_service.keys import Lane
from sheepshead_service.redis.health import reason
from sheepshead_workers import pulse
from sheepshead_workers.jobs import worker_service
from sheepshead_workers.queues import queue, queue_redis

BLOCK_SECONDS: Final = 2
"""How long one wait for a job lasts. A dead connection is noticed soon after."""

_TIMEOUT_SECONDS: Final = BLOCK_SECONDS + 2
_log = logging.getLogger(__name__)


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0  # RQ's own back-off would reach a minute
    busy = told_to_stop = False

    @property
    def dequeue_timeout(self) -> int:
        return BLOCK_SECONDS

    @property
    def connection_timeout(self) -> int:
        return _TIMEOUT_SECONDS

    def heartbeat(self, *args: Any, **terms: Any) -> None:
        """RQ calls this each time that it waits for a job, in an outage too."""
        if not self.busy:
            pulse.beat()
        super().heartbeat(*args, **terms)

    def execute_job(self, job: Job, queue: Queue) -> None:
        self.busy = True
        if queue.name == keys.queue("analysis"):
            pulse.beat(pulse.LONG_SECONDS)
        try:
            super().execute_job(job, queue)
        finally:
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
    if isinstance(error, InvalidJobOperation):
        return False  # a reply was lost, so RQ tried again to delete a job that was done
    if error:
        record.exc_info = type(error), error, error.__traceback__
    return True


def _warn(error: RedisError) -> None:
    _log.warning("A worker is waiting for Redis: %s", reason(error))
