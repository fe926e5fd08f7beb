"""What the short paths through the client and the pool save, in the CPU time of whole actions.

Run from the root as `python -m benchmarks.redis_layer [ROUNDS]`. The API runs in this process, so
the time leaves out gunicorn and Redis.
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from flask import Flask
from redis import BlockingConnectionPool, Redis
from werkzeug.test import create_environ

from benchmarks.service.rig import Rig
from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config, Rate

Environ = dict[str, Any]


def main(rounds: int = 60) -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        rig = Rig(stack, Path(folder))
        app = create_app(Config(redis_url=rig.redis.url, limit_requests=Rate(10**8, 60)))
        client = app.extensions["service"].redis
        pool, methods = client.connection_pool, ("get_connection", "release", "ensure_connection")
        ours = client.send, {name: getattr(pool, name) for name in methods}
        stock = (
            partial(Redis.execute_command, client),
            {name: partial(getattr(BlockingConnectionPool, name), pool) for name in methods},
        )
        # The second copy of redis-py's path shows how large a difference is only noise.
        paths = {"redis-py": stock, "redis-py again": stock, "ours": ours}
        costs: dict[str, list[float]] = {name: [] for name in paths}
        rng = Random(1)
        for _ in range(rounds):
            spent: dict[str, list[float]] = {name: [] for name in paths}
            for action in _actions(rig, app):
                name = rng.choice(list(paths))
                client.send, lending = paths[name]
                vars(pool).update(lending)
                spent[name].append(_cpu_seconds(app, action))
            for name in paths:
                costs[name].append(median(spent[name]))
    for name, found in costs.items():
        low, middle, high = quantiles(a / b for a, b in zip(found, costs["redis-py"], strict=True))
        print(f"{name:16} {1e6 * median(found):5.0f} µs  ×{middle:.3f} ({low:.3f} to {high:.3f})")


def _actions(rig: Rig, app: Flask) -> Iterator[Environ]:
    """A hand at each of ten tables, whose state the API has already cached."""
    for id in rig.new_tables(10):
        rig.next_hand([id])
        app.extensions["service"].table_log.load(id)
        for request in rig.moves(id):
            head, _, body = request.decode().partition("\r\n\r\n")
            first, *lines = head.split("\r\n")
            headers = dict(line.split(": ") for line in lines)
            yield create_environ(first.split()[1], method="POST", headers=headers, data=body)


def _cpu_seconds(app: Flask, environ: Environ) -> float:
    statuses: list[str] = []
    began = time.process_time()
    b"".join(app(environ, lambda status, _: statuses.append(status)))
    spent = time.process_time() - began
    assert statuses == ["200 OK"], statuses
    return spent


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
