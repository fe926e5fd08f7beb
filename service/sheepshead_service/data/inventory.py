"""Finding every log and player, by scanning for their keys: a list of them could be wrong."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.kinds import KINDS


class Subject(NamedTuple):
    kind: str
    id: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.id}"


def subjects(redis: Redis) -> list[Subject]:
    """In the order of `KINDS`, after any of a kind that this release does not know."""
    found = {Subject(*match.groups()) for match in _matches(redis, *keys.ANY_LOG)}
    order = {log.kind.name: place for place, log in enumerate(KINDS)}
    return sorted(found, key=lambda subject: (order.get(subject.kind, -1), subject))


def player_ids(redis: Redis) -> list[str]:
    return sorted({match[1] for match in _matches(redis, *keys.ANY_ACCOUNT)})


def _matches(redis: Redis, glob: str, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
    for key in redis.scan_iter(match=glob, count=1000):
        if match := pattern.fullmatch(key.decode(errors="replace")):
            yield match
