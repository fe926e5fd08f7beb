"""Actions a second: against the floor, against boardgame.io, at hand 500 and in a crowd."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks.service import wire
from benchmarks.service.rig import CONNECTIONS, Rig
from sheepshead_service import gunicorn_conf
from tests.support.servers import Process, eventually, free_port

Measure = Callable[[], float]
ROUND = 360  # about as many actions as ten hands have
ON_DISK = "boardgame.io on disk, not synced"


def compare(rounds: int, base: str, measures: dict[str, Measure]) -> Iterator[str]:
    """Take turns, in a new order each round, so that the machine's moods fall on all alike."""
    rates: dict[str, list[float]] = {name: [] for name in measures}
    for number in range(rounds + 1):
        for name in Random(number).sample(list(measures), len(measures)):
            rates[name].append(measures[name]())
    for name, found in rates.items():
        ratios = [a / b for a, b in zip(found[1:], rates[base][1:], strict=True)]  # 0 warms up
        low, middle, high = quantiles(ratios)
        yield f"{name:44} {median(found[1:]):6.0f}/s  ×{middle:.2f} ({low:.2f} to {high:.2f})"


def against_the_floor(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    """Ten connections each play a table. The floor has the same gunicorn worker, Redis and client.

    An action makes two round trips to Redis where the floor makes one: the token and its limit,
    then the commit. They stay apart because a player and a table can be on different nodes of a
    Cluster, and because a cached token would outlive its replacement.

    boardgame.io plays a game whose one move adds 1, over a WebSocket.
    """
    rig = Rig(stack, folder)
    floor = _floor(stack, rig)
    measures = {"floor": floor, "action": _hands(rig)}
    measures["action with an Idempotency-Key"] = _hands(rig, keyed=True)
    if shutil.which("npm"):
        measures |= _boardgame_io(stack, folder)
    yield from compare(rounds, "floor", measures)
    with rig.workers():
        base, hands = ON_DISK if ON_DISK in measures else "floor", _hands(rig)

        def with_workers() -> float:
            rig.await_rest()
            rate = hands()
            rig.await_rest()  # or the last of this work would slow whatever is measured next
            return rate

        name = "action, with the workers on the same cores"
        yield from compare(rounds, base, {base: measures[base], name: with_workers})


def with_receipts(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    unsigned, signing = Rig(stack, folder, signing=False), Rig(stack, folder)
    measures = {
        "with no key": _hands(unsigned),
        "with a key": _hands(signing),
        "with a key and a receipt": _hands(signing, query="?receipt=true"),
    }
    yield from compare(rounds, "with no key", measures)


def by_age(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    rig = Rig(stack, folder)
    old = rig.new_tables(CONNECTIONS)
    rig.next_hand(old, 498)

    def at_hand_500() -> float:
        rig.next_hand(old)
        return rig.action_rate(old)

    measures = {"at hand 1": lambda: rig.action_rate(rig.new_tables(CONNECTIONS))}
    yield from compare(rounds, "at hand 1", measures | {"at hand 500": at_hand_500})

    redis, log = rig.redis.client(), rig.service.table_log
    keyed = rig.new_tables(1)
    for _ in range(30):
        rig.action_rate(keyed, keyed=True)
        rig.next_hand(keyed)
    stored = sum(redis.memory_usage(key, 0) for key in redis.scan_iter(log.key(old[0], "*")))
    receipts = redis.memory_usage(log.key(keyed[0], "keys"), 0)
    yield f"a settled hand takes {stored / (log.load(old[0]).state.number - 1):.0f} bytes"
    yield f"a key on every action adds {receipts / 30:.0f} bytes, until a day after the last"


def by_crowd(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    few, many = Rig(stack, folder), Rig(stack, folder)
    crowd = many.new_tables(10_000)
    many.look_at(crowd)
    unplayed = iter(Random(2).sample(crowd, len(crowd)))
    measures = {
        "among 10 tables": _hands(few),
        "among 10,000 tables": lambda: many.action_rate(list(islice(unplayed, CONNECTIONS))),
    }
    yield from compare(rounds, "among 10 tables", measures)


def _hands(rig: Rig, **how: Any) -> Measure:
    ids = rig.new_tables(CONNECTIONS)

    def measure() -> float:
        rate = rig.action_rate(ids, **how)
        rig.next_hand(ids)
        return rate

    return measure


def _floor(stack: ExitStack, rig: Rig) -> Measure:
    port = free_port()
    command = [sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}"]
    command += ["--no-control-socket", "--worker-class", gunicorn_conf.worker_class]
    command += ["--worker-connections", gunicorn_conf.worker_connections]
    command += ["--keep-alive", gunicorn_conf.keepalive, "benchmarks.service.floor:app"]
    env = os.environ | {"FLOOR_REDIS_URL": rig.redis.url}
    server = stack.enter_context(Process(command, rig.folder / "floor.log", env))
    eventually(lambda: "Booting worker" in server.output)
    body = b'{"type":"play","card":"QC"}'
    script = [[wire.request("POST", f"/append/{n}", body=body)] for n in range(CONNECTIONS)]
    return lambda: wire.rate(port, [each * (ROUND // CONNECTIONS) for each in script])


def _boardgame_io(stack: ExitStack, folder: Path) -> dict[str, Measure]:
    home = shutil.copytree(Path(__file__).with_name("boardgameio"), folder / "boardgameio")
    subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=home, check=True)
    measures = {}
    for name, store in (("boardgame.io in memory", ""), (ON_DISK, home / "store")):
        port = free_port()
        command = ["node", home / "server.js", port, store]
        server = stack.enter_context(Process(command, folder / f"boardgameio-{port}.log"))
        eventually(lambda server=server: "ready" in server.output)
        command = ["node", home / "load.js", str(port), str(CONNECTIONS), str(ROUND // CONNECTIONS)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        load = stack.enter_context(subprocess.Popen(command, text=True, bufsize=1, **pipes))

        def measure(load: subprocess.Popen[str] = load) -> float:
            load.stdin.write("go\n")
            return float(load.stdout.readline())

        measures[name] = measure
    return measures
