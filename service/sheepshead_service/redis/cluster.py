"""A client for a Redis Cluster, which callers use as they would one for a single server.

redis-py's own client cannot be made while the Cluster is down, and some of its errors are not
`RedisError`s. This one connects when it is first used, and raises only those.
"""

import random
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.client import PubSub
from redis.cluster import ClusterNode, RedisCluster
from redis.exceptions import RedisClusterException
from redis.retry import Retry

from sheepshead_service.redis.client import Client
from sheepshead_service.redis.pool import Pool
from sheepshead_service.redis.url import Address


class Cluster(Client):
    def __init__(self, seeds: Iterable[Address], terms: dict[str, Any]) -> None:
        # This pool never connects. `register_script` needs one for its text encoder.
        super().__init__(connection_pool=Pool(**terms))
        self._seeds, self._terms = list(seeds), terms
        self._made: Any = None
        self._making = threading.Lock()

    def send(self, *args: Any, **options: Any) -> Any:
        with self._cluster() as cluster:
            return cluster.execute_command(*args, **options)

    def scan_iter(self, *args: Any, **terms: Any) -> Iterator[Any]:
        """The keys of every primary."""
        with self._cluster() as cluster:
            yield from cluster.scan_iter(*args, **terms)

    def pipeline(self, transaction: Any = True, shard_hint: Any = None) -> Any:
        """The keys of a transaction must share a slot.

        Queue only commands that are safe to repeat. Whatever its `retry`, redis-py sends a Cluster
        pipeline's commands again when their replies are lost.
        """
        with self._cluster() as cluster:
            pipeline = cluster.pipeline(transaction)
        pipeline.execute = self._cluster()(pipeline.execute)  # so that its errors are converted too
        return pipeline

    def pubsub(self, **terms: Any) -> PubSub:
        """Every node gets every message. A random one lets the next try avoid a dead node."""
        with self._cluster() as cluster:
            pubsub: PubSub = cluster.pubsub(random.choice(cluster.get_nodes()), **terms)
            return pubsub

    def primaries(self, keys: Iterable[str]) -> dict[str, redis.Redis]:
        with self._cluster() as cluster:
            nodes = {cluster.get_node_from_key(key).name: key for key in keys}
            return {
                key: cluster.get_redis_connection(cluster.get_node_from_key(key))
                for key in nodes.values()
            }

    def close(self) -> None:
        if made := getattr(self, "_made", None):
            made.close()

    @contextmanager
    def _cluster(self) -> Iterator[Any]:
        """redis-py's client, made on first use. Its own errors leave as `ConnectionError`."""
        try:
            if self._made is None:
                with self._making:
                    self._made = self._made or self._make()
            yield self._made
        except RedisClusterException as error:
            # Once connected, a message can quote the command, and so put cards in a log.
            reason = error if self._made is None else type(error).__name__
            raise redis.ConnectionError(f"The Cluster cannot be used: {reason}") from None

    def _make(self) -> RedisCluster:
        seeds = [ClusterNode(*seed) for seed in self._seeds]  # type: ignore[no-untyped-call]
        return RedisCluster(
            startup_nodes=seeds,
            connection_pool_class=Pool,
            # It still follows MOVED and ASK, which say that the command did not run.
            retry=Retry(NoBackoff(), 0),
            require_full_coverage=False,
            # Keep asking the hosts in the URL, which still resolve if every node's IP changes.
            dynamic_startup_nodes=False,
            topology_refresh_min_interval=0.25,
            protocol=2,
            ssl="ssl_check_hostname" in self._terms,
            **self._terms,
        )
