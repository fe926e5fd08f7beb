"""Telling a child that is hung from one that is only held up.

A child is charged for the time in which it could have given a sign of life. So a wait for the CPU,
the disk or Redis is free, and so is any time in which the supervisor did not run either.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

from sheepshead_workers.pulse import LONG_SECONDS, USUAL_SECONDS

_LATE_SECONDS: Final = 3
"""How long before it would be replaced a silent child is reported."""


class Pulse:
    _stopped_for: float
    _silent_for: float
    _cpu: float

    def __init__(self, *, uses_redis: bool) -> None:
        self._uses_redis = uses_redis
        self._reader, self.writer = os.pipe()
        for end in (self._reader, self.writer):
            os.set_blocking(end, False)
        self._reset()
        self._replaced = False

    @property
    def hung(self) -> bool:
        return self._stopped_for >= USUAL_SECONDS or self._silent_for >= self._allowed

    @property
    def late(self) -> bool:
        overdue = self._silent_for >= self._allowed - _LATE_SECONDS
        return self._replaced or self._stopped_for >= 1 or overdue

    def beat(self, next_within: int) -> None:
        """For a child that cannot write to the pipe itself."""
        with suppress(BlockingIOError):
            os.write(self.writer, bytes([next_within]))

    def await_successor(self) -> None:
        self._reset()
        self._replaced = True

    def take(self, pid: int, elapsed: float, redis_is_quick: bool) -> None:
        state, cpu = _state_and_cpu(pid)
        self._stopped_for = self._stopped_for + elapsed if state in "Tt" else 0
        if beats := self._beats():
            self._allowed, self._silent_for, self._replaced = beats[-1], 0, False
        elif state == "S" and (redis_is_quick or not self._uses_redis):
            self._silent_for += elapsed
        else:
            self._silent_for += cpu - self._cpu
        self._cpu = cpu

    def _reset(self) -> None:
        self._beats()
        self._allowed = LONG_SECONDS  # to start in
        self._silent_for = self._stopped_for = self._cpu = 0.0

    def _beats(self) -> bytes:
        try:
            return os.read(self._reader, 1 << 20)
        except BlockingIOError:
            return b""


def _state_and_cpu(pid: int) -> tuple[str, float]:
    """S is asleep and T is stopped. Only Linux tells, so elsewhere a process counts as asleep."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    except OSError:
        return "S", 0
    return fields[0], (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
