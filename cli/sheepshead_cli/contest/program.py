"""An author's bot: a process that reads views and writes actions, one JSON value a line."""

import os
import select
import signal
import subprocess
import time
from contextlib import suppress
from random import Random
from typing import Final

import msgspec

from sheepshead.actions import Action
from sheepshead.hand.view import SeatView

MAX_LINE: Final = 65_536


class BotFault(Exception):
    """A bot could not be started, or broke the protocol. The message is for its author."""


class Program:
    """A `Bot` that asks another process."""

    def __init__(self, name: str, command: list[str], timeout: float) -> None:
        self._name, self._timeout, self._unread = name, timeout, b""
        try:
            # Its own process group, so that whatever it starts can be stopped with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise self._fault(f"could not be started: {error.strerror}.") from None
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._views, self._answers = self._process.stdin, self._process.stdout
        os.set_blocking(self._views.fileno(), False)

    def __call__(self, view: SeatView, rng: Random) -> Action | None:
        request = {**msgspec.structs.asdict(view), "seed": rng.getrandbits(31)}
        line = self._ask(msgspec.json.encode(request) + b"\n")
        try:
            answer = msgspec.json.decode(line)
        except (ValueError, RecursionError):
            advice = "Write one JSON action a line, and anything else to stderr."
            raise self._fault(f"wrote {_shown(line)}, which is not JSON. {advice}") from None
        if isinstance(answer, dict) and "error" in answer:
            raise self._fault(f"failed: {_shown(str(answer['error']).encode(), 400)}.")
        if answer is None and view.hand.turn != view.you:
            return None
        for action in view.legal_actions:
            if _same(answer, msgspec.to_builtins(action)):
                return action
        legal = msgspec.json.encode(view.legal_actions)
        raise self._fault(
            f"answered {_shown(line)} in seat {view.you}, holding {' '.join(view.hand.cards)}. "
            f"That is not one of its legal_actions: {_shown(legal, 400)}"
        )

    def close(self) -> None:
        """End its input, and after a moment to tidy up, end it."""
        try:
            self._views.close()
            self._exit_status()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._answers.close()

    def _ask(self, request: bytes) -> bytes:
        deadline = time.monotonic() + self._timeout
        while request or b"\n" not in self._unread:
            if len(self._unread) > MAX_LINE:
                raise self._fault(f"wrote more than {MAX_LINE:,} bytes for one answer.")
            left = deadline - time.monotonic()
            sending = [self._views] if request else []
            readable, writable, _ = select.select([self._answers], sending, [], max(left, 0))
            if left <= 0 or not (readable or writable):
                raise self._fault(
                    f"gave no answer in {self._timeout:g} s. End each answer with a newline and "
                    f"flush it, or raise --timeout."
                )
            if writable:
                request = self._send(request)
            elif readable:
                self._receive()
        line, _, self._unread = self._unread.partition(b"\n")
        return line.removeprefix(b"\xef\xbb\xbf").strip()

    def _send(self, request: bytes) -> bytes:
        """What is left to send. A bot that has gone may still have written why."""
        try:
            return request[os.write(self._views.fileno(), request) :]
        except BlockingIOError:
            return request
        except BrokenPipeError:
            return b""

    def _receive(self) -> None:
        data = os.read(self._answers.fileno(), MAX_LINE)
        if not data:
            status = self._exit_status()
            if status is None:
                raise self._fault("closed its output without answering.")
            how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
            raise self._fault(f"{how} without answering. It must answer until its input ends.")
        self._unread = (self._unread + data).lstrip()

    def _exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        return self._process.returncode

    def _fault(self, what: str) -> BotFault:
        return BotFault(f"{self._name} {what}")


def _same(answer: object, action: dict[str, object]) -> bool:
    """Whether the answer is that action. Cards in a list may come in any order."""
    if not isinstance(answer, dict) or answer.keys() != action.keys():
        return False
    return all(_in_any_order(answer[key]) == _in_any_order(action[key]) for key in action)


def _in_any_order(value: object) -> object:
    return sorted(value, key=str) if isinstance(value, list | tuple) else value


def _shown(text: bytes, most: int = 100) -> str:
    """A bot's text, short and safe for a terminal."""
    safe = "".join(c if c.isprintable() else "?" for c in text.decode(errors="replace"))
    return safe if len(safe) <= most else safe[: most - 1] + "…"
