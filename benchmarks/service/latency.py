"""How long one client waits: for four bots, and for an event on an open stream."""

import json
import resource
import socket
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks.service import wire
from benchmarks.service.rig import Rig

STREAMS = 5000


def with_bots(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    rig, rng = Rig(stack, folder), Random(3)
    stack.enter_context(rig.workers())
    connection = wire.Connection(rig.api.port)

    def ask(method: str, path: str, body: object = None) -> dict:
        sent = json.dumps(body).encode() if body else b""
        return json.loads(connection.ask(wire.request(method, path, rig.tokens[0], sent)))

    settings = {"fill_with": "club", "pace_ms": 0, "hand_count": 2 * rounds}
    table = "/v1/tables/" + ask("POST", "/v1/tables", settings)["id"]
    view, actions, turns = ask("GET", f"{table}?until=turn&wait=30"), [], []
    while view["status"] == "playing":
        start = perf_counter()
        acted = ask("POST", f"{table}/actions", rng.choice(view["legal_actions"]))
        actions.append(perf_counter() - start)
        view = ask("GET", f"{table}?until=turn&wait=30")
        if view["version"] - acted["version"] >= 4:
            turns.append(perf_counter() - start)
    yield _line("an action", actions, actions)
    yield _line("from the action to the turn's return", turns, actions)


def with_streams(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * STREAMS), most))
    rig = Rig(stack, folder)
    streams = {
        id: [stack.enter_context(_stream(rig, id, token)) for token in rig.tokens]
        for id in rig.new_tables(STREAMS // 5)
    }
    connection, actions, deliveries = wire.Connection(rig.api.port), [], []
    for id in Random(4).sample(list(streams), rounds):
        for move in rig.moves(id):
            seq = rig.service.table_log.load(id).version + 1
            start = perf_counter()
            connection.ask(move)
            actions.append(perf_counter() - start)
            for stream in streams[id]:
                _read_until(stream, b"id: %d\n" % seq)
            deliveries.append(perf_counter() - start)

    master = psutil.Process(rig.api.popen.pid)
    (process,) = master.children()
    ports = [each.raddr.port for each in process.net_connections() if each.raddr]
    yield (
        f"{STREAMS} streams: {process.memory_info().rss / 1e6:.0f} MB in the process "
        f"({master.memory_info().rss / 1e6:.0f} MB more in gunicorn's master), "
        f"{ports.count(rig.redis.port)} Redis connections"
    )
    yield _line("an action", actions, actions)
    yield _line("from the action to all five streams", deliveries, actions)


def _stream(rig: Rig, table_id: str, token: str) -> socket.socket:
    stream = wire.Connection(rig.api.port).socket
    stream.sendall(wire.request("GET", f"/v1/tables/{table_id}/stream", token))
    _read_until(stream, b"hand_dealt")
    return stream


def _read_until(stream: socket.socket, mark: bytes) -> None:
    received = b""
    while mark not in received:
        if not (more := stream.recv(65536)):
            raise ConnectionError(f"A stream ended after {received!r}.")
        received += more


def _line(name: str, seconds: list[float], base: list[float]) -> str:
    middle, slow = median(seconds), quantiles(seconds, n=100)[98]
    return (
        f"{name:44} {middle * 1e3:6.2f} ms  ×{middle / median(base):.2f} (p99 {slow * 1e3:.1f} ms)"
    )
