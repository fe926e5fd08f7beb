"""The commands that run the API and the workers, and the checks that come before them."""

import logging
import os
import resource
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import combinations
from typing import Final

import click
from redis import RedisError, ResponseError

from sheepshead_cli.running.pulse import Pulse
from sheepshead_cli.running.supervisor import Child
from sheepshead_service.config import PREFIX, BadSetting, Config
from sheepshead_service.logs import start_logging
from sheepshead_service.pools_file import load_pools
from sheepshead_service.redis import health, rights
from sheepshead_service.redis.client import Client
from sheepshead_service.redis.connection import connect
from sheepshead_service.redis.url import parse_url
from sheepshead_service.signing_keys import load_keys

_MOST_FILES: Final = 65_536
_log = logging.getLogger(__name__)


def configure(redis_url: str | None = None, queue_url: str | None = None) -> Config:
    """Check the settings. Children get the URLs by the environment, out of sight of `ps`."""
    for name, url in (("REDIS_URL", redis_url), ("QUEUE_URL", queue_url)):
        if url:
            os.environ[PREFIX + name] = url
    try:
        load_keys(config := Config.from_env())
        load_pools(config)
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    return config


def warn_if_unsigned() -> None:
    if load_keys(configure()).signing is None:
        _log.warning(
            "Hands and rulings are unsigned, and there are no receipts. To sign them, run "
            "`sheepshead keygen FILE` and set SHEEPSHEAD_SIGNING_KEY_FILE."
        )


def require_redis(*urls: str | None) -> None:
    for url in filter(None, urls):
        with _checking(url) as redis:
            health.require_fit(redis)


@contextmanager
def _checking(url: str) -> Iterator[Client]:
    """A fault leaves as one line, which says which Redis has it."""
    try:
        place = parse_url(url)
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    try:
        with connect(url) as redis:
            yield redis
    except BadSetting as error:
        raise click.ClickException(f"Cannot use Redis at {place}: {error}") from None
    except RedisError as error:
        verb = "use" if isinstance(error, ResponseError) else "reach"
        detail = f"Cannot {verb} Redis at {place}: {health.reason(error)}"
        raise click.ClickException(detail) from None


def prepare(log_level: str, redis_url: str | None, queue_url: str | None = None) -> None:
    """What every server command does first."""
    with suppress(ValueError, OSError):  # each open stream, and each child's pulse, takes files
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    os.environ[PREFIX + "LOG_LEVEL"] = log_level
    config = configure(redis_url, queue_url)
    start_logging(config.log_level)
    for (first, key), (second, other_key) in combinations(config.app_keys, 2):
        if key == other_key and first != second:  # release 1.0.0 started, so this is no error
            _log.warning(
                "Apps %s and %s have the same key, so both act as %s.", first, second, first
            )
    require_redis(redis_url, queue_url)
    if redis_url:
        with _checking(redis_url) as redis:
            health.require_rights(redis, rights.FOR_LOGS)
        begin_webhooks()
        with suppress(RedisError), connect(redis_url) as redis:
            for warning in health.setting_warnings(redis):
                _log.warning("%s", warning)


def begin_webhooks() -> None:
    """Before the first request, or a new webhook would miss what came while its sender loaded."""
    if (config := configure()).app_webhooks:
        from sheepshead_service.service import Service  # slow to load, and seldom needed here

        service = Service(config)
        with service.redis:
            for app, _ in config.app_webhooks:
                with suppress(RedisError):  # its sender does the same, and reports a fault
                    service.webhooks.begin(app)


def require_queue(redis_url: str | None, queue_url: str | None) -> None:
    if (url := queue_url or redis_url) and parse_url(url).form == "cluster":
        raise click.ClickException(
            "The job queues cannot be on a Cluster. Give --queue-url the URL of one Redis server"
            " or of Sentinels."
        )


def require_queue_rights(url: str | None) -> None:
    if url:
        with _checking(url) as redis:
            health.require_rights(redis, rights.FOR_QUEUES)


def listen(host: str, port: int) -> socket.socket:
    """The launcher opens the port, so that it can explain a failure and outlast a restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    end = time.monotonic() + 1  # a server that was just killed may not have let go yet
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            if time.monotonic() > end:
                number = error.errno or 0
                cause = os.strerror(number) if number > 0 else "no such host"
                detail = f"Cannot listen on {host}:{port}: {cause.lower()}. Try another --port."
                raise click.ClickException(detail) from None
            time.sleep(0.1)


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def api_child(listener: socket.socket, processes: int) -> Child:
    command = [
        sys.executable,
        "-P",
        "-m",
        "gunicorn",
        "-c",
        "python:sheepshead_service.gunicorn_conf",
    ]
    command += ["--bind", f"fd://{listener.fileno()}", "--workers", str(processes)]
    return Child("API", command, fds=[listener.fileno()])


def worker_children(workers: int) -> list[Child]:
    """People's tables have workers of their own, so nothing else can hold up their turns."""
    roles = [["dispatcher"], *[["people"], ["bots"]] * workers, ["analysis", "bots"]]
    roles += [["webhooks"]] if configure().app_webhooks else []
    names = {"dispatcher": "dispatcher", "webhooks": "webhook sender"}
    return [
        Child(
            names.get(role[0], f"{role[0]} worker"),
            [sys.executable, "-P", "-m", "sheepshead_workers", *role],
            pulse=Pulse(uses_redis=True),
            play_needs_it=role != ["webhooks"],
        )
        for role in roles
    ]
