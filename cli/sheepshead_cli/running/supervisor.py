"""Runs child processes, restarts any that dies or hangs, and leaves none behind."""

import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Self

import click

from sheepshead_cli.running.pulse import Pulse
from sheepshead_workers.pulse import VARIABLE

STOP_SECONDS: Final = 6
_TICK_SECONDS: Final = 0.05
_PULSE_SECONDS: Final = 0.5
_REPEAT_SECONDS: Final = 600
_log = logging.getLogger(__name__)


@dataclass
class Child:
    name: str
    command: Sequence[str]
    fds: Sequence[int] = ()
    stops_last: bool = False
    pulse: Pulse | None = None
    play_needs_it: bool = True
    explain: Callable[[int], str | None] | None = None  # an exit status, with the remedy
    process: subprocess.Popen[bytes] | None = None
    started_at: float = 0
    delay: float = 0  # grows while it keeps dying young

    @property
    def dead(self) -> bool:
        return self.process is None or self.process.poll() is not None

    def cause_of_death(self) -> str | None:
        return self.explain(self.process.returncode) if self.explain and self.process else None

    def signal(self, number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            if self.process:
                os.killpg(self.process.pid, number)


class Stopped(Exception):
    """A signal asked the supervisor to stop."""


class Supervisor:
    def __init__(self, held_fds: Sequence[int] = ()) -> None:
        """`held_fds` stay open until every child is gone, even if this process is killed."""
        self._held_fds = held_fds
        self._children: list[Child] = []
        self._stopping = False
        self._said_at: dict[str, float] = {}

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, self._ask_to_stop)
        self._keeper = self._start_keeper()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        for last in (False, True):
            self._stop([child for child in self._children if child.stops_last == last])
        self._children.clear()
        self._tell_keeper()
        self._keeper.communicate()
        return kind is Stopped

    def start(self, child: Child) -> None:
        self._children.append(child)
        self._spawn(child)

    def wait_until(self, ready: Callable[[], bool], failure: Callable[[Child], str]) -> None:
        """While starting up, a child that dies is an error to report, not one to retry."""
        while not ready():
            self._tick()
            for child in self._children:
                if child.dead:
                    raise click.ClickException(child.cause_of_death() or failure(child))

    def watch(self, redis_is_quick: Callable[[], bool]) -> None:
        taken_at = time.monotonic()
        while True:
            self._tick()
            if self._keeper.poll() is not None:
                self._keeper = self._start_keeper()
                self._tell_keeper()
            for child in self._children:
                if child.dead:
                    self._revive(child)
            if (elapsed := time.monotonic() - taken_at) >= _PULSE_SECONDS:
                taken_at += elapsed
                # A longer gap means that the machine was asleep, and the children with it.
                self._take_pulses(min(elapsed, 2 * _PULSE_SECONDS), redis_is_quick())

    def stalled(self) -> list[str]:
        """Those that play needs which seem to be hung, or whose successors are not yet at work."""
        needed = [child for child in self._children if child.play_needs_it]
        return [child.name for child in needed if child.pulse and child.pulse.late]

    def warn(self, message: str, level: int = logging.WARNING) -> None:
        """For a fault that lasts, which would otherwise fill the log."""
        if time.monotonic() >= self._said_at.get(message, -_REPEAT_SECONDS) + _REPEAT_SECONDS:
            self._said_at[message] = time.monotonic()
            _log.log(level, "%s", message)

    def _take_pulses(self, elapsed: float, redis_is_quick: bool) -> None:
        for child in self._children:
            if child.pulse and child.process:
                was_hung = child.pulse.hung
                child.pulse.take(child.process.pid, elapsed, redis_is_quick)
                if child.pulse.hung and not was_hung:
                    child.signal(signal.SIGKILL)

    def _revive(self, child: Child) -> None:
        if child.process:
            child.signal(signal.SIGKILL)  # whatever it had started itself
            if child.pulse and child.pulse.hung:
                _log.error("The %s hung. Restarting.", child.name)
            elif cause := child.cause_of_death():
                self.warn(cause, logging.ERROR)
            else:
                _log.error("The %s stopped (%s). Restarting.", child.name, child.process.returncode)
            if child.pulse:
                child.pulse.await_successor()
            young = time.monotonic() - child.started_at < 2
            child.delay = min(5, 2 * child.delay + 0.1) if young else 0
            child.process, child.started_at = None, time.monotonic()
            self._tell_keeper()
        if time.monotonic() - child.started_at >= child.delay:
            self._spawn(child)

    def _spawn(self, child: Child) -> None:
        fds, env = list(child.fds), dict(os.environ)
        if child.pulse:
            fds.append(child.pulse.writer)
            env[VARIABLE] = str(child.pulse.writer)
        # In a group of its own, a child does not get the terminal's Ctrl-C before its turn. In a
        # session of its own, Linux could give it a full share of the CPU however nice it was.
        child.process = subprocess.Popen(
            child.command, stdin=subprocess.DEVNULL, pass_fds=fds, env=env, process_group=0
        )
        child.started_at = time.monotonic()
        self._tell_keeper()

    def _stop(self, children: list[Child]) -> None:
        for child in children:
            if child.process:
                child.process.terminate()
        end = time.monotonic() + STOP_SECONDS
        while time.monotonic() < end and not all(child.dead for child in children):
            time.sleep(_TICK_SECONDS)
        for child in children:
            child.signal(signal.SIGKILL)
            if child.process:
                child.process.wait()

    def _start_keeper(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("keeper.py"))]
        return subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            pass_fds=self._held_fds,
            start_new_session=True,
        )

    def _tell_keeper(self) -> None:
        groups = " ".join(str(child.process.pid) for child in self._children if child.process)
        with suppress(BrokenPipeError):
            assert self._keeper.stdin is not None
            self._keeper.stdin.write(groups.encode() + b"\n")

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True

    def _tick(self) -> None:
        time.sleep(_TICK_SECONDS)
        if self._stopping:
            raise Stopped
