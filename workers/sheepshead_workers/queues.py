"""The RQ queues, one for each lane."""

from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from sheepshead_service import keys
from sheepshead_service.config import Config
from sheepshead_service.keys import Lane
from sheepshead_service.redis.connection import TIMEOUT_SECONDS, connect


def queue_redis(config: Config, *, timeout: float = TIMEOUT_SECONDS) -> Redis:
    """RQ does not run on a Cluster, so the queues can have a server of their own."""
    return connect(config.queue_url or config.redis_url, timeout=timeout)


def queue(lane: Lane, redis: Redis) -> Queue:
    return Queue(keys.queue(lane), connection=redis, serializer=JSONSerializer)
