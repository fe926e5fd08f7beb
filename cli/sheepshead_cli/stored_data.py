"""What the commands on stored data share: finding the Redis, progress, and how they fail."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, Final, Self, TypeVar

import click
from click.core import ParameterSource
from redis import RedisError
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from sheepshead.errors import Refusal
from sheepshead_cli.running import flags, own_redis
from sheepshead_cli.running import processes as run
from sheepshead_cli.running.supervisor import Stopped, Supervisor
from sheepshead_cli.terminal import Terminal
from sheepshead_service.data.watcher import DataError, Watcher
from sheepshead_service.errors import UNREADABLE
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service

T = TypeVar("T")

_FAULTS: Final = 1
_NOT_DONE: Final = 2
_INTERRUPTED: Final = 130


class NotDone(click.ClickException):
    exit_code = _NOT_DONE

    def show(self, file: IO[Any] | None = None) -> None:
        terminal = Terminal(errors=True)  # the message may quote a file
        terminal.say(terminal.text(f"Error: {self.message}"))


class _Interrupted(NotDone):
    exit_code = _INTERRUPTED


class Bars(Watcher):
    """Progress and faults go to standard error, which leaves standard output for an export."""

    def __init__(self) -> None:
        super().__init__()
        self._terminal = Terminal(errors=True)
        self._shown = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._shown.close()  # the bar of a job that was cut short must not follow its error

    def track(self, items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
        columns = f"{doing:<15}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        progress = Progress(*columns, console=self._terminal.console, redirect_stdout=False)
        task = progress.add_task(doing, total=len(items) if isinstance(items, list) else total)
        done = 0
        with self._shown:
            self._shown.enter_context(progress)
            for done, item in enumerate(items, 1):
                yield item
                progress.update(task, completed=done)
            progress.update(task, total=done)

    def fault(self, message: str) -> None:
        super().fault(message)
        self._terminal.say(self._terminal.text(message))

    def finish(self, summary: str, *, err: bool = False) -> None:
        faults = f" Found {counted(len(self.faults), 'fault')}." if self.faults else ""
        terminal = Terminal(errors=err)
        terminal.say(terminal.text(summary + faults))
        if self.faults:
            raise click.exceptions.Exit(_FAULTS)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def where(command: flags.Command) -> flags.Command:
    about = "The data of a `serve`, running or not."
    folder = click.Path(path_type=Path)
    command = flags.flag("redis-url", "The Redis that holds the logs.", metavar="URL")(command)
    return flags.flag("data-dir", about, default="sheepshead-data", type=folder)(command)


@contextmanager
def opened(
    data_dir: Path, redis_url: str | None, if_stopped: str, *, may_be_new: bool = False
) -> Iterator[Service]:
    """The service on that data. `if_stopped` says what to do about a job that is cut short."""
    source = click.get_current_context().get_parameter_source
    if source("data_dir") == ParameterSource.COMMANDLINE:
        if source("redis_url") == ParameterSource.COMMANDLINE:
            raise click.UsageError("Give --data-dir or --redis-url, not both.")
        redis_url = None
    try:
        with ExitStack() as stack:
            url = redis_url or _own_redis(data_dir.expanduser().resolve(), may_be_new, stack)
            for number in (signal.SIGINT, signal.SIGTERM):  # a supervisor would only note them
                signal.signal(number, signal.default_int_handler)
            run.require_redis(url)
            yield Service(run.configure(url))
    except RedisError as error:
        raise NotDone(f"Redis failed: {reason(error).rstrip('.')}. {if_stopped}") from None
    except (DataError, *UNREADABLE, click.ClickException) as error:
        raise NotDone(str(error)) from None
    except Refusal as refusal:
        raise NotDone(refusal.detail) from None
    except KeyboardInterrupt:
        raise _Interrupted(f"Interrupted. {if_stopped}") from None


def _own_redis(folder: Path, may_be_new: bool, stack: ExitStack) -> str:
    try:
        if not may_be_new and not (folder / "appendonlydir").exists():
            raise DataError(f"{folder} holds no data of a `serve`. Give --data-dir or --redis-url.")
    except OSError as error:
        raise DataError(f"Cannot read {folder}: {error.strerror}.") from None
    try:
        held = own_redis.claim(folder, stack)
    except click.ClickException as error:
        if isinstance(error.__context__, BlockingIOError):  # a `serve` has it
            return own_redis.url_of(folder)
        raise
    try:
        return own_redis.start(stack.enter_context(Supervisor([held])), folder)[0]
    except Stopped:
        raise KeyboardInterrupt from None
