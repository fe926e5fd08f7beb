"""Making one of a server's processes hang. Run this to time how long play then stops."""

import os
import signal
import tempfile
import time

import psutil

from tests.support.players import Player, client
from tests.support.servers import Serve, eventually

HANGS = {"stopped": signal.SIGSTOP, "looping": signal.SIGUSR1, "blocked": signal.SIGUSR2}

_ON_SIGNALS = """
import signal, sys, time

def loop(*_):
    while True:
        pass

if "sheepshead_workers" in sys.orig_argv:
    signal.signal(signal.SIGUSR1, loop)
    signal.signal(signal.SIGUSR2, lambda *_: time.sleep(3600))
"""


def can_hang(server):
    """Before it starts, teach its workers and its dispatcher to hang on a signal."""
    server.log.with_name("sitecustomize.py").write_text(_ON_SIGNALS)
    paths = [str(server.log.parent), *filter(None, [server.env.get("PYTHONPATH")])]
    server.env["PYTHONPATH"] = os.pathsep.join(paths)
    return server


def find(server, name):
    """A child, by the name that the log gives it."""
    role, _, kind = name.partition(" ")
    for child in psutil.Process(server.popen.pid).children():
        words = child.cmdline()
        if f"{role}.sock" in " ".join(words) if kind == "server" else words[-1] == role:
            return child
    raise LookupError(name)


def _time_recovery(server, name, hang):
    ann, http = Player(server.url), client(server.url)
    ann.play_out(ann.open(fill_with="club", hand_count=1))
    eventually(lambda: http.get("/readyz").json()["status"] == "ok")
    find(server, name).send_signal(HANGS[hang])
    start = time.monotonic()
    table = None if name == "redis server" else ann.open(fill_with="club", hand_count=1)
    eventually(lambda: http.get("/readyz").json()["status"] != "ok")
    told = time.monotonic() - start
    if table is None:
        eventually(lambda: http.get("/readyz").is_success)
        table = ann.open(fill_with="club", hand_count=1)
    ann.play_out(table)
    done = time.monotonic() - start
    print(f"{name}, {hang}: /readyz tells after {told:.1f} s, a hand is played after {done:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, can_hang(Serve(folder)) as served:
        for hang in HANGS:
            for name in ("people worker", "dispatcher"):
                _time_recovery(served, name, hang)
        for name in ("queue server", "redis server"):
            _time_recovery(served, name, "stopped")
