"""A Redis Cluster behind the face of one server.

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
        super().__init__(connection_pool=Pool(**terms))  # it only lends its encoder
        self._seeds, self._terms = list(seeds), terms
        self._listening: dict[str, Pool] = {}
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
        """The keys of a transaction must share a slot."""
        with self._cluster() as cluster:
            return cluster.pipeline(transaction)

    def pubsub(self, **terms: Any) -> PubSub:
        """Every node hears every message, so each attempt may as well try another."""
        with self._cluster() as cluster:
            node = random.choice(cluster.get_nodes())
        # Not the node's own pool, which is closed whenever the slots are read again.
        if node.name not in self._listening:
            self._listening[node.name] = Pool(host=node.host, port=node.port, **self._terms)
        return PubSub(self._listening[node.name], **terms)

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
        try:
            if self._made is None:
                with self._making:
                    self._made = self._made or self._make()
            yield self._made
        except RedisClusterException as error:
            # Some of these messages quote the command.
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
            dynamic_startup_nodes=False,  # the URL's names may outlast every node's address
            topology_refresh_min_interval=0.25,
            protocol=2,
            ssl="ssl_check_hostname" in self._terms,
            **self._terms,
        )
