"""Finding every log and player, by their keys, since no list of them can be lost that way."""

import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

import msgspec
from redis import Redis

from sheepshead_service import keys
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.service import Service

NAME_PATTERN: Final = r"[\w-]{1,64}"

_LOG: Final = re.compile(rf"{keys.ROOT}:\{{\d+\}}:(\w+):({NAME_PATTERN}):log", re.ASCII)
_ACCOUNT: Final = re.compile(rf"{keys.ROOT}:player:\{{({NAME_PATTERN})\}}:account", re.ASCII)


class Subject(NamedTuple):
    kind: str
    id: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.id}"


def logs_of(service: Service) -> dict[str, EventLog[Any, Any]]:
    """Each kind of log, by name."""
    logs: list[EventLog[Any, Any]] = [service.table_log, service.tournament_log]
    return {log.kind.name: log for log in logs}


def event_decoders(service: Service) -> dict[str, msgspec.json.Decoder[Any]]:
    logs = logs_of(service).items()
    return {name: msgspec.json.Decoder(log.kind.event_type) for name, log in logs}


def subjects(redis: Redis) -> list[Subject]:
    """Tables come last, so that a copy holds no tournament that is ahead of its tables."""
    found = {Subject(*match.groups()) for match in _matches(redis, "*:log", _LOG)}
    return sorted(found, key=lambda subject: (subject.kind == "table", subject))


def player_ids(redis: Redis) -> list[str]:
    return sorted({match[1] for match in _matches(redis, "player:*:account", _ACCOUNT)})


def _matches(redis: Redis, glob: str, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    for key in redis.scan_iter(match=f"{keys.ROOT}:{glob}", count=1000):
        if match := pattern.fullmatch(key.decode(errors="replace")):
            yield match
