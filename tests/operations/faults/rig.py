"""The servers that faults are done to: a durable Redis, two APIs and two `worker`s."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sheepshead_service.config import Config
from sheepshead_service.service import Service
from tests.operations.faults.relay import Relay
from tests.support.clock import Clock
from tests.support.players import client
from tests.support.servers import Api, RedisServer, Workers, eventually

SETTINGS = {"heartbeat_seconds": 1, "log_level": "info", "limit_sign_ups": "100000/60"}


class Rig:
    def __init__(self, folder, *, own_clock=False, packing=False):
        """With `packing`, faults hit that too, and the checker reads packs."""
        self._settings = SETTINGS | ({"pack_after_seconds": 1} if packing else {})
        self.folder = Path(folder)
        self.clock = Clock(folder) if own_clock else None

    def __enter__(self):
        with ExitStack() as stack:
            govern = self.clock.govern if self.clock else lambda server: server
            # That thread's sleeps go by the kernel's time of day, which is not shifted.
            flags = ["--appendfsync", "always", "--jemalloc-bg-thread", "no"]
            self.redis = stack.enter_context(govern(RedisServer(self.folder, *flags)))
            self.relay = stack.enter_context(Relay(self.redis.port))
            self.apis = [Api(self.folder, self.relay.url, **self._settings) for _ in range(2)]
            self.workers = [
                Workers(self.folder, self.relay.url, **self._settings) for _ in range(2)
            ]
            servers = [govern(each) for each in (*self.apis, *self.workers)]
            stack.callback(together, lambda server: server.stop(), servers)
            together(lambda server: server.start(), servers)
            self._stack = stack.pop_all()
        self.urls = [api.url for api in self.apis]
        self.service = Service(Config(redis_url=self.redis.url))
        return self

    def __exit__(self, *_):
        self._stack.close()

    def worker_pids(self, role):
        return [pid for workers in self.workers for pid in children(workers, role)]

    def await_idle_workers(self, lane):
        redis = self.service.redis

        def idle():
            names = redis.smembers(f"rq:workers:sheepshead-{lane}")
            workers = [redis.hmget(name, "pid", "state") for name in names]
            pids = {int(pid) for pid, state in workers if pid and state == b"idle"}
            return len(pids & set(self.worker_pids(lane))) >= len(self.workers)

        eventually(idle, 60)

    def await_ready(self):
        for url in self.urls:
            with client(url) as http:
                eventually(lambda http=http: http.get("/readyz").is_success)


def together(do, things):
    with ThreadPoolExecutor(len(things)) as pool:
        return list(pool.map(do, things))


def children(server, role=None):
    """The processes that a server has started, or those with this as their last argument."""
    pid, found = server.popen.pid, []
    for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
        with suppress(OSError):  # it has just died
            words = Path(f"/proc/{child}/cmdline").read_text().split("\0")
            if words[1:] and (role is None or words[-2] == role):
                found.append(int(child))
    return found


def send(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


@contextmanager
def paused(*pids):
    send(pids, signal.SIGSTOP)
    try:
        yield
    finally:
        send(pids, signal.SIGCONT)


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


@contextmanager
def full(redis_server):
    with redis_server.client() as redis:
        redis.config_set("maxmemory", 1)
        try:
            yield
        finally:
            redis.config_set("maxmemory", 0)


OUTAGES = {"down": killed, "paused": lambda server: paused(server.popen.pid), "full": full}
