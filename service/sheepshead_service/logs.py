"""Logs: one JSON object a line on standard error, or plain lines if that is a terminal.

A card or a token can be anywhere in an exception's message, or in the values that a library puts
into its own. So those are left out, and what is known to be safe is let in.
"""

import logging
import os
import re
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from traceback import walk_tb
from typing import Any, Final

import msgspec

QUIET_SECONDS: Final = 10
"""A warning that is given again within this time is only counted."""

context: ContextVar[Mapping[str, object]] = ContextVar("context")
"""What every line says of the request or the job in hand."""

_OWN: Final = "sheepshead"
_MOST_CAUSES: Final = 5
_FOR_PEOPLE: Final = os.isatty(2)
_log = logging.getLogger(__name__)


def start_logging(level: str) -> None:
    logging.basicConfig(level=level.upper(), handlers=[_Handler()], force=True)
    logging.captureWarnings(True)
    sys.excepthook = log_crash
    threading.excepthook = lambda crash: log_crash(crash.exc_type, crash.exc_value)


def log_crash(kind: type[BaseException], error: BaseException | None, *_: object) -> None:
    if issubclass(kind, Exception):
        _log.error("Nothing caught this error.", exc_info=error)


def write(level: str, logger: str, message: str, fields: Mapping[str, object]) -> None:
    """One line. The line for each request comes straight here, at a fraction of the cost."""
    fields = {**context.get({}), **fields}
    if _FOR_PEOPLE:
        more = "".join(f" {name}={value}" for name, value in fields.items())
        line = re.sub(r"[^ -~]", "?", f"{time.strftime('%X')} {level}: {message}{more}").encode()
    else:
        head = {"time": datetime.now(UTC), "level": level, "logger": logger, "pid": os.getpid()}
        line = msgspec.json.encode({**head, "message": message, **fields})
    with suppress(OSError):  # a full disk must not fail a request
        os.write(2, line + b"\n")


class _Handler(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._repeats: dict[str, tuple[float, int]] = {}  # until when, and how many so far

    def handle(self, record: logging.LogRecord) -> bool:
        """With no lock, which would be made before gevent could patch it."""
        message = record.getMessage() if record.name.startswith(_OWN) else _censored(record)
        fields: dict[str, Any] = {}
        if record.exc_info and record.exc_info[1]:
            fields["errors"] = list(_causes(record.exc_info[1]))
        elif record.levelno == logging.WARNING:
            until, count = self._repeats.get(message, (0, 0))
            if time.monotonic() < until:
                self._repeats[message] = until, count + 1
                return False
            if len(self._repeats) > 1000:
                self._repeats.clear()
            self._repeats[message] = time.monotonic() + QUIET_SECONDS, 0
            fields |= {"repeats": count} if count else {}
        write(record.levelname.lower(), record.name, message, fields)
        return True


def _censored(record: logging.LogRecord) -> str:
    """A library's own words, with only its numbers and signals filled in."""
    words = str(record.msg).partition("\n")[0] if isinstance(record.msg, str) else "An error."
    # gunicorn quotes a bad request in the message itself.
    words = re.sub(r"^(Invalid request)\b.*", r"\1.", words)
    values = iter(record.args if isinstance(record.args, tuple) else ())

    def fill(_: object) -> str:
        value = next(values, None)
        safe = isinstance(value, int | float) or re.fullmatch("SIG[A-Z]{3,4}", str(value))
        return str(value) if safe else "..."

    return re.sub("%[sdr]", fill, words)


def _causes(error: BaseException | None) -> Iterator[dict[str, object]]:
    """The type of the error and of each behind it, and where they were raised."""
    for _ in range(_MOST_CAUSES):
        if error is None:
            return
        places = walk_tb(error.__traceback__)
        frames = [f"{at.f_code.co_filename}:{line} in {at.f_code.co_name}" for at, line in places]
        yield {"type": type(error).__name__, "traceback": frames}
        error = error.__cause__ or error.__context__
