"""Knowing that a long poll is waiting. One that came after the move would answer at once."""

from sheepshead_service import keys
from tests.support.servers import eventually


def await_listeners(redis_server, subject, processes):
    with redis_server.client() as redis:
        eventually(lambda: redis.pubsub_numsub(keys.channel(subject))[0][1] >= processes)
