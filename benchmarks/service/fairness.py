"""How much one player's load slows another player's turns, hints and audits.

One player plays four `club` bots at pace 0, and each wait is compared with that on a quiet server.
Fifty tables cost the others less than one does, because they go to the workers at lower priority.
"""

import json
import multiprocessing
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

from benchmarks.service import wire
from benchmarks.service.rig import Rig

TABLES = 50
REVIEWS = 100


class _Player:
    def __init__(self, port: int, token: str) -> None:
        self._connection, self._token, self._rng = wire.Connection(port), token, Random(3)

    def ask(self, method: str, path: str, body: object = None) -> dict:
        sent = json.dumps(body).encode() if body else b""
        reply = self._connection.ask(wire.request(method, path, self._token, sent))
        return json.loads(reply or "{}")

    def open(self, bot: str, **more: object) -> str:
        settings = {"fill_with": bot, "pace_ms": 0, "hand_count": 1000, **more}
        return "/v1/tables/" + self.ask("POST", "/v1/tables", settings)["id"]

    def turn(self, table: str) -> dict:
        while not (view := self.ask("GET", f"{table}?until=turn&wait=30"))["legal_actions"]:
            pass
        return view

    def act(self, table: str, view: dict) -> dict:
        return self.ask("POST", f"{table}/actions", self._rng.choice(view["legal_actions"]))


def against_a_busy_player(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    rig = Rig(stack, folder)
    stack.enter_context(rig.workers())
    port, me, other = rig.api.port, _Player(rig.api.port, rig.tokens[0]), rig.tokens[1]
    table = me.open("club")
    quiet = _turns(me, table, 10 * rounds)
    yield _line("the turn's return, quiet", quiet, quiet)
    for count in (1, 4, TABLES):
        with _playing_experts(port, other, count) as moves:
            began, before = perf_counter(), moves.value
            busy = _turns(me, table, 10 * rounds)
            rate = (moves.value - before) / (perf_counter() - began)
        yield _line(f"beside {count} tables of experts ({rate:.0f} moves/s)", busy, quiet)

    with _absent_guests(_Player(port, other)):
        busy = _turns(me, table, 10 * rounds)
    yield _line(f"beside {TABLES} absent guests, each with four experts", busy, quiet)

    hints, audits = _hints_and_audits(me, table, range(1, 6))
    _order_reviews(_Player(port, other))
    later_hints, later_audits = _hints_and_audits(me, table, range(6, 11))
    yield _line("a hint, quiet", hints, hints)
    yield _line(f"behind {REVIEWS} reviews", later_hints, hints)
    yield _line("an audit, quiet", audits, audits)
    yield _line(f"behind {REVIEWS} reviews", later_audits, audits)


def _turns(me: _Player, table: str, count: int) -> list[float]:
    view, times = me.turn(table), []
    while len(times) < count:
        start = perf_counter()
        acted = me.act(table, view)
        view = me.turn(table)
        if view["version"] - acted["version"] >= 4:
            times.append(perf_counter() - start)
    return times


def _hints_and_audits(me: _Player, table: str, hands: range) -> tuple[list[float], list[float]]:
    hints, audits = [], []
    for hand in hands:
        for _ in range(4):
            me.act(table, me.turn(table))
            me.turn(table)
            start = perf_counter()
            me.ask("POST", f"{table}/hints")
            hints.append(perf_counter() - start)
        version, start = me.turn(table)["version"], perf_counter()
        me.ask("POST", f"{table}/hands/{hand}/disputes", {"reason": "Was that right?"})
        while me.ask("GET", f"{table}?after={version + 1}&wait=30")["version"] < version + 2:
            pass
        audits.append(perf_counter() - start)
    return hints, audits


def _order_reviews(other: _Player) -> None:
    table = other.open("club", seats=[], hand_count=REVIEWS)
    while other.ask("GET", table)["status"] != "finished":
        sleep(0.2)
    for hand in range(1, REVIEWS + 1):
        other.ask("GET", f"{table}/hands/{hand}/review?wait=0")


@contextmanager
def _absent_guests(host: _Player) -> Iterator[None]:
    terms = {"rounds": 1, "hand_count": 100, "pace_ms": 0, "clock_seconds": 1}
    tournament = "/v1/tournaments/" + host.ask("POST", "/v1/tournaments", terms)["id"]
    guests = [{"name": f"Guest {number}"} for number in range(TABLES)]
    for entry in guests + [{"bot": "expert"}] * 4 * TABLES:
        host.ask("POST", f"{tournament}/entrants", entry)
    host.ask("POST", f"{tournament}/start")
    yield
    host.ask("POST", f"{tournament}/end", {"cut_short": True})
    while host.ask("GET", f"{tournament}?until=finished&wait=30")["status"] != "finished":
        pass


@contextmanager
def _playing_experts(port: int, token: str, count: int) -> Iterator[Synchronized]:
    """One token, moving at once at every table. Gives the count of its moves."""
    moves, stop = multiprocessing.Value("i", 0), multiprocessing.Event()
    process = multiprocessing.Process(target=_play_tables, args=(port, token, count, moves, stop))
    process.start()
    while moves.value < 3 * count:
        sleep(0.05)
    try:
        yield moves
    finally:
        stop.set()
        process.join()


def _play_tables(port: int, token: str, count: int, moves: Synchronized, stop: Event) -> None:
    def play() -> None:
        player = _Player(port, token)
        table = player.open("expert")
        while not stop.is_set():
            player.act(table, player.turn(table))
            with moves.get_lock():
                moves.value += 1
        player.turn(table)

    threads = [threading.Thread(target=play) for _ in range(count)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def _line(name: str, seconds: list[float], base: list[float]) -> str:
    middle, slow = median(seconds), quantiles(seconds, n=20, method="inclusive")[-1]
    return (
        f"{name:48} {middle * 1e3:7.1f} ms  ×{middle / median(base):.2f} (95% {slow * 1e3:.0f} ms)"
    )
