"""Real servers for tests and benchmarks, each on a port or socket of its own."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import redis

from sheepshead_cli.running.own_redis import server_binary

SHEEPSHEAD = [sys.executable, "-m", "sheepshead_cli"]


def eventually(check, seconds=30, what=None):
    """The first true result of `check`. The limit only stops a hang: it times nothing."""
    end = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < end, f"gave up waiting for {what or check}"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(**settings):
    """This process's environment, with only the given Sheepshead settings."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("SHEEPSHEAD_")}
    return env | {f"SHEEPSHEAD_{name.upper()}": str(value) for name, value in settings.items()}


class Process:
    """A program with its output in a file. It can be stopped and started again."""

    def __init__(self, command, log, env=None):
        self.command, self.log, self.env = [str(word) for word in command], Path(log), env
        self.popen = None

    def start(self):
        with self.log.open("w") as output:
            self.popen = subprocess.Popen(
                self.command,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        eventually(self._up, 60, self.command)
        return self

    def stop(self, number=signal.SIGTERM):
        if self.popen and self.popen.poll() is None:
            self.popen.send_signal(number)
            self.popen.send_signal(signal.SIGCONT)
            self.popen.wait(30)

    def kill(self):
        os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()

    @property
    def output(self):
        return self.log.read_text()

    def ready(self):
        return True

    def _up(self):
        assert self.popen.poll() is None, self.output
        return self.ready()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class RedisServer(Process):
    """It writes each command to its log file before replying, so `kill` loses nothing."""

    def __init__(self, folder, *flags):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        folder = Path(folder) / f"redis-{self.port}"
        folder.mkdir(parents=True)
        command = [server_binary(), "--bind", "127.0.0.1", "--port", self.port, "--dir", folder]
        command += ["--save", "", "--appendonly", "yes", "--appendfsync", "no", *flags]
        super().__init__(command, folder / "output.log")

    def client(self):
        return redis.Redis.from_url(self.url, protocol=2)

    def ready(self):
        return "Ready to accept connections" in self.output


class Api(Process):
    """`sheepshead api`. It keeps its port across restarts."""

    def __init__(self, folder, redis_url, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        env = environment(**{"processes": 1, "port": self.port, "redis_url": redis_url, **settings})
        super().__init__([*SHEEPSHEAD, "api"], Path(folder) / f"api-{self.port}.log", env)

    def ready(self):
        return (
            "listening" in self.output and httpx.get(f"{self.url}/healthz", timeout=60).is_success
        )


class Workers(Process):
    """`sheepshead worker`."""

    def __init__(self, folder, redis_url, **settings):
        log = Path(folder) / f"workers-{time.monotonic_ns()}.log"
        super().__init__([*SHEEPSHEAD, "worker"], log, environment(redis_url=redis_url, **settings))

    def ready(self):
        return "running" in self.output


class Serve(Process):
    """`sheepshead serve`, with its data under `folder`."""

    def __init__(self, folder, *flags, port=0, **settings):
        command = [
            *SHEEPSHEAD,
            "serve",
            "--port",
            port,
            "--data-dir",
            Path(folder) / "data",
            *flags,
        ]
        log = Path(folder) / f"serve-{time.monotonic_ns()}.log"
        super().__init__(command, log, environment(**settings))

    def ready(self):
        if found := re.search(r"ready at (\S+)", self.output):
            self.url = found[1]
        return found
