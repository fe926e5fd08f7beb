"""The RQ queues, one for each lane."""

from collections.abc import Sequence
from typing import Any, Final

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from sheepshead_service import keys
from sheepshead_service.config import Config
from sheepshead_service.keys import Lane
from sheepshead_service.log.outbox import Lease
from sheepshead_service.redis.connection import TIMEOUT_SECONDS, connect

JOB: Final = "sheepshead_workers.jobs.tend"
"""In an upgrade, one release's workers run the other's jobs, so this and `Lease` must stay."""

JOB_SECONDS: Final = 60
"""How long a job may wait, and how long it may run."""


class LaneQueue(Queue):
    """The outbox's leases see that a job is done, so RQ keeps no books on one."""

    def add(self, batches: Sequence[Sequence[Lease]]) -> int:
        """A job for each batch, in one round trip. Gives how many jobs now wait."""
        with self.connection.pipeline() as pipe:
            for batch in batches:
                job = self.create_job(
                    JOB,
                    (batch,),
                    timeout=JOB_SECONDS,
                    # For a worker of release 1.0.0, which would keep what became of the job.
                    result_ttl=0,
                    failure_ttl=JOB_SECONDS,
                    description=self.name,
                )
                job.save(pipe)
                pipe.expire(job.key, JOB_SECONDS)  # or it would outlast a worker that dies with it
                self.push_job_id(job.id, pipe)
            return int(pipe.execute()[-1])

    @classmethod
    def lmove(cls, connection: Redis, queue_key: str, timeout: int | None) -> Any:
        """RQ would move the job to a second list until it has started."""
        return cls.lpop([queue_key], timeout, connection)


def queue_redis(config: Config, *, timeout: float = TIMEOUT_SECONDS) -> Redis:
    """RQ does not run on a Cluster, so the queues can have a server of their own."""
    return connect(config.queue_url or config.redis_url, timeout=timeout)


def queue(lane: Lane, redis: Redis) -> LaneQueue:
    return LaneQueue(keys.queue(lane), connection=redis, serializer=JSONSerializer)
