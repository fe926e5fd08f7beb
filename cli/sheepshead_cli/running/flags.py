"""The flags that the server commands share. Each is also an environment variable."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from sheepshead_service.config import LOG_LEVELS, PREFIX, Config

Command = TypeVar("Command", bound=Callable[..., Any])


def flag(name: str, help: str, **terms: Any) -> Callable[[Command], Command]:
    variable = PREFIX + name.upper().replace("-", "_")
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, help=help, **terms
    )


def listening(command: Command) -> Command:
    count, port = click.IntRange(1, 256), click.IntRange(0, 65535)
    command = flag("processes", "How many API processes to run.", default=2, type=count)(command)
    command = flag("port", "The port to listen on. 0 picks one.", default=8000, type=port)(command)
    return flag("host", "The address to listen on.", default="127.0.0.1")(command)


def working(command: Command) -> Command:
    about = "How many workers for people's tables, and as many for bots'. One more does analysis."
    command = flag("workers", about, default=1, type=click.IntRange(1, 256))(command)
    return flag("queue-url", "Another Redis for the job queues.", metavar="URL")(command)


def log_level(command: Command) -> Command:
    about = "The least that is logged. `info` adds a line for each request."
    levels = click.Choice(LOG_LEVELS, case_sensitive=False)
    return flag("log-level", about, default=Config.log_level, type=levels)(command)


def redis_url(command: Command) -> Command:
    return flag("redis-url", "The Redis that holds the logs.", metavar="URL", required=True)(
        command
    )
