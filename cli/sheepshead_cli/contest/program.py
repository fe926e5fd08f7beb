"""An author's bot: a process that reads views and writes actions, one JSON value a line."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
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
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise self._fault(f"could not be started: {error.strerror}.") from None
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._views, self._answers = self._process.stdin, self._process.stdout
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes | BotFault] = SimpleQueue()
        # On Windows a pipe cannot be waited on with a time limit, but a thread can.
        self._talker = Thread(target=self._talk, daemon=True)
        self._talker.start()

    def __call__(self, view: SeatView, rng: Random) -> Action | None:
        request = {**msgspec.structs.asdict(view), "seed": rng.getrandbits(31)}
        line = self._ask(msgspec.json.encode(request) + b"\n")
        try:
            answer = msgspec.json.decode(line)
        except (ValueError, RecursionError):
            advice = "Write one JSON action a line, and anything else to stderr."
            raise self._fault(f"wrote {_shown(line)}, which is not JSON. {advice}") from None
        if isinstance(answer, dict) and "error" in answer:
            cause = _shown(str(answer["error"]).encode(), 400)
            raise self._fault(f"failed: {cause.removesuffix('.')}.")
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
            self._requests.put(None)
            self._exit_status()
        finally:
            if hasattr(os, "killpg") and hasattr(signal, "SIGKILL"):
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                end_family_on_windows(self._process.pid)
                self._process.kill()
            self._process.wait()
            self._talker.join(1)
            if not self._talker.is_alive():  # or something that the bot started has the pipe
                self._answers.close()

    def _ask(self, request: bytes) -> bytes:
        self._requests.put(request)
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            is_program = self._name.startswith("run:")
            mend = "End each answer with a newline and flush it" if is_program else "Speed it up"
            late = f"gave no answer in {self._timeout:g} s. {mend}, or raise --timeout."
            raise self._fault(late) from None
        if isinstance(reply, BotFault):
            raise reply
        return reply

    def _talk(self) -> None:
        with self._views:
            while request := self._requests.get():
                with suppress(OSError):  # a bot that has gone may still have written why
                    while request:
                        request = request[self._views.write(request) :]
                try:
                    self._replies.put(self._next_line())
                except BotFault as fault:
                    self._replies.put(fault)

    def _next_line(self) -> bytes:
        while b"\n" not in self._unread:
            if len(self._unread) > MAX_LINE:
                raise self._fault(f"wrote more than {MAX_LINE:,} bytes for one answer.")
            if not (data := self._answers.read(MAX_LINE)):
                raise self._silence()
            self._unread = (self._unread + data).lstrip()
        line, _, self._unread = self._unread.partition(b"\n")
        return line.removeprefix(b"\xef\xbb\xbf").strip()

    def _silence(self) -> BotFault:
        status = self._exit_status()
        if status is None:
            return self._fault("closed its output without answering.")
        how = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
        return self._fault(f"{how} without answering. It must answer until its input ends.")

    def _exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        return self._process.returncode

    def _fault(self, what: str) -> BotFault:
        return BotFault(f"{self._name} {what}")


def end_family_on_windows(pid: int) -> None:
    """End a running process and all that it started, where there are no process groups."""
    if sys.platform == "win32":
        with suppress(OSError):
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)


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
