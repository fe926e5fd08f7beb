"""The server's CPU for one hand of five people who each see every view, in all of its processes.

It is counted from one deal to the next. The last release is installed from git history, and plays
in the same run. A busier API process leaves feeds to the workers, which costs more: with a whole
job for every move, a hand with streams took 0.48 of release 1.0.0's CPU, and not 0.29.
"""

import json
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import mean, quantiles

import psutil

from benchmarks.service import wire
from tests.support.evidence import key_file
from tests.support.release import RELEASE, install_release
from tests.support.servers import Api, Process, RedisServer, Workers

PAUSE_SECONDS = 0.025
"""People take longer still. Without a pause, one job would serve several moves, and cost less."""

PARTS = ("API", "workers", "dispatcher", "Redis", "queue")


class Server:
    """An API process, the workers, a Redis that syncs every write, and one for the queues."""

    def __init__(self, stack: ExitStack, folder: Path, python: Path | None = None) -> None:
        self._redis = stack.enter_context(RedisServer(folder, "--appendfsync", "always"))
        self._queue = stack.enter_context(RedisServer(folder, "--appendonly", "no"))
        key = {"signing_key_file": key_file(folder)}  # release 1.0.0 ignores it
        self.api = Api(folder, self._redis.url, **key)
        self._workers = Workers(folder, self._redis.url, queue_url=self._queue.url, **key)
        for process in (self.api, self._workers):
            process.command[0] = str(python or process.command[0])
            stack.enter_context(process)

    def cpu_ms(self) -> Counter[str]:
        used = Counter[str]()
        owners: dict[str, Process] = {"API": self.api, "workers": self._workers}
        for name, owner in (owners | {"Redis": self._redis, "queue": self._queue}).items():
            parent = psutil.Process(owner.popen.pid)
            for process in (parent, *parent.children(recursive=True)):
                part = "dispatcher" if process.cmdline()[-1] == "dispatcher" else name
                used[part] += 1000 * sum(process.cpu_times()[:2])
        return used


class Person:
    """Follows a table by long polls, and always has one open."""

    def __init__(self, server: Server) -> None:
        self._port, self._token = server.api.port, ""
        self._requests = wire.Connection(self._port)
        self._token = self.ask("POST", "/v1/players", {"name": "Player"})["token"]

    def ask(self, method: str, path: str, body: object) -> dict:
        message = wire.request(method, path, self._token, json.dumps(body).encode())
        return json.loads(self._requests.ask(message))

    def follow(self, table: str) -> None:
        self.view, self._table, self._news = {"version": 0}, table, wire.Connection(self._port)
        self._listen()

    def see(self, enough: Callable[[dict], object]) -> None:
        while not (self.view["version"] and enough(self.view)):
            self._next_view()

    def _listen(self) -> None:
        path = f"{self._table}?after={self.view['version']}&wait=30"
        self._news.socket.sendall(wire.request("GET", path, self._token))

    def _next_view(self) -> None:
        while (body := self._news.receive()) is None:
            pass
        self.view = json.loads(body)
        self._listen()


class Streamer(Person):
    def _listen(self) -> None:
        stream: socket.socket = self._news.socket
        stream.sendall(wire.request("GET", f"{self._table}/stream?views=true", self._token))
        self._lines = stream.makefile("rb")

    def _next_view(self) -> None:
        while next(self._lines) != b"event: view\n":
            pass
        self.view = json.loads(next(self._lines).removeprefix(b"data: "))


class Game:
    def __init__(self, server: Server, kind: type[Person]) -> None:
        self._server, self._rng = server, Random(5)
        host, *guests = self._people = [kind(server) for _ in range(5)]
        made = host.ask("POST", "/v1/tables", {"public": True, "pace_ms": 0, "crack_window_ms": 0})
        self._table = f"/v1/tables/{made['id']}"
        for guest in guests:
            guest.ask("POST", f"{self._table}/seats", {})
        for person in self._people:
            person.follow(self._table)

    def hand(self) -> Counter[str]:
        """What one hand costs, up to the next deal. Each action is any legal one."""
        hand = self._all_see(0)
        before, number = self._server.cpu_ms(), hand["number"]
        while hand["number"] == number:
            mover = next(each for each in self._people if each.view["you"] == hand["turn"])
            action = self._rng.choice(mover.view["legal_actions"])
            hand = self._all_see(mover.ask("POST", f"{self._table}/actions", action)["version"])
            time.sleep(PAUSE_SECONDS)
        used = self._server.cpu_ms()
        used.subtract(before)
        return used

    def _all_see(self, version: int) -> dict:
        """The hand, once everyone has seen that version and somebody is on turn."""
        for person in self._people:
            person.see(lambda view: view["version"] >= version and _on_turn(view))
        return self._people[0].view["hand"]


def _on_turn(view: dict) -> bool:
    return bool(view["hand"]) and view["hand"]["turn"] is not None


def against_the_last_release(stack: ExitStack, folder: Path, rounds: int) -> Iterator[str]:
    (folder / "release").mkdir()
    old = Server(stack, folder, install_release(folder / "release") / "python")
    new, base = Server(stack, folder), f"release {RELEASE}, long polls"
    games = {base: Game(old, Person), "long polls": Game(new, Person)}
    games["streams with views"] = Game(new, Streamer)
    hands: dict[str, list[Counter[str]]] = {name: [] for name in games}
    for number in range(rounds + 1):
        for name in Random(number).sample(list(games), len(games)):
            hands[name].append(games[name].hand())
    for name, (_, *costs) in hands.items():  # the first warms up
        ratios = [a.total() / b.total() for a, b in zip(costs, hands[base][1:], strict=True)]
        low, middle, high = quantiles(ratios)
        parts = ", ".join(f"{part} {mean(each[part] for each in costs):.0f}" for part in PARTS)
        total = mean(each.total() for each in costs)
        yield f"{name:28} {total:4.0f} ms  ×{middle:.2f} ({low:.2f} to {high:.2f})  {parts}"
