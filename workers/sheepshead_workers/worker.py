"""One RQ worker. It does not fork for each job, which is several times slower."""

import logging
import os
import time
from collections.abc import Sequence
from typing import Final

from redis import RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from sheepshead_service.config import Config
from sheepshead_service.store.keys import Lane
from sheepshead_workers.jobs import worker_service
from sheepshead_workers.queues import queue, queue_redis

BLOCK_SECONDS: Final = 5
"""How long one wait for a job lasts. A dead connection is noticed soon after."""

_log = logging.getLogger(__name__)


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0  # RQ's own back-off would reach a minute
    told_to_stop = False

    @property
    def dequeue_timeout(self) -> int:
        return BLOCK_SECONDS

    def handle_warm_shutdown_request(self) -> None:
        self.told_to_stop = True

    def subscribe(self) -> None:
        """RQ's remote commands are not used, and their thread can stall shutdown for a minute."""


def work(config: Config, lanes: Sequence[Lane]) -> None:
    """Take jobs from the lanes, first lane first, until told to stop."""
    if "people" not in lanes:
        os.nice(10)
    worker_service()
    redis = queue_redis(config, timeout=BLOCK_SECONDS + 2)
    worker = None
    # RQ gives up on some faults of Redis. Only a signal should stop a worker.
    while not (worker and worker.told_to_stop):
        try:
            worker = _Worker(
                [queue(lane, redis) for lane in lanes],
                connection=redis,
                serializer=JSONSerializer,
                worker_ttl=60,
            )
            worker.work(logging_level="WARNING")
        except RedisError as error:
            _log.warning("A worker is waiting for Redis: %s", error)
            time.sleep(0.5)
