"""The name of every Redis key and channel. The part in braces picks the slot on a Cluster.

A *subject* is anything that the workers can have a job for, named as `table:ID` or `review:ID`.
"""

import re
from typing import Final, Literal, get_args
from zlib import crc32

_ROOT: Final = "sheepshead"

PARTITIONS: Final = 32
"""Part of the stored format: changing it would move every table."""

Lane = Literal["people", "bots", "analysis"]
LANES: Final[tuple[Lane, ...]] = get_args(Lane)

LogPart = Literal["log", "notes", "index", "keys", "refusals", "pack"]
PlayerPart = Literal[
    "account", "feed", "told", "live", "finished", "tournaments", "disputes",
    "all_tournaments", "figures", "named_in", "invitations", "attending", "pools",
]  # fmt: skip
PoolPart = Literal["ratings", "board", "charts"]
AppPart = Literal["feed", "told", "webhook", "retries", "sender"]
LobbyList = Literal["waiting", "live"]

DUE_CHANNEL: Final = f"{_ROOT}:due"
STALLED: Final = f"{_ROOT}:stalled"
IMPORT: Final = f"{_ROOT}:import"

NAME_PATTERN: Final = r"[\w-]{1,64}"
"""What a kind of log or an id can be, in a key."""

APP_PATTERN: Final = r"[\w-]{1,40}"
"""What an app's name can be. Its letters need not be ASCII."""

ANY_LOG: Final = (
    f"{_ROOT}:*:log",
    re.compile(rf"{_ROOT}:\{{\d+\}}:(\w+):({NAME_PATTERN}):log", re.ASCII),
)
ANY_ACCOUNT: Final = (
    f"{_ROOT}:player:*:account",
    re.compile(rf"{_ROOT}:player:\{{({NAME_PATTERN})\}}:account", re.ASCII),
)
ANY_APP_FEED: Final = (
    f"{_ROOT}:app:*",
    re.compile(rf"{_ROOT}:app:\{{({APP_PATTERN})\}}:(feed|told|webhook|retries)"),
)
"""A glob for SCAN, and a pattern that picks the names out of what it finds."""


def partition(subject: str) -> int:
    return crc32(subject.encode()) % PARTITIONS


def of_subject(subject: str, part: LogPart | PoolPart | Literal["analysis"]) -> str:
    """A subject's keys share a slot with its partition's outbox."""
    return f"{_ROOT}:{{{partition(subject)}}}:{subject}:{part}"


def of_pool(pool_id: str, part: PoolPart) -> str:
    """In the slot of the pool's log, so that a failover cannot put them ahead of it."""
    return of_subject(f"pool:{pool_id}", part)


def due(part: int, lane: Lane) -> str:
    return f"{_ROOT}:{{{part}}}:due:{lane}"


def leased(part: int, lane: Lane) -> str:
    return f"{_ROOT}:{{{part}}}:leased:{lane}"


def holders(part: int, lane: Lane) -> str:
    return f"{_ROOT}:{{{part}}}:holders:{lane}"


def owners(part: int) -> str:
    return f"{_ROOT}:{{{part}}}:owners"


def clock(part: int) -> str:
    return f"{_ROOT}:{{{part}}}:clock"


def behind(part: int, follower: str) -> str:
    return f"{_ROOT}:{{{part}}}:behind:{follower}"


def tally(part: int) -> str:
    return f"{_ROOT}:{{{part}}}:tally"


def failures(part: int) -> str:
    return f"{_ROOT}:{{{part}}}:failures"


def set_aside(part: int) -> str:
    return f"{_ROOT}:{{{part}}}:set_aside"


def probe(part: int) -> str:
    return f"{_ROOT}:{{{part}}}:probe"


def of_player(player_id: str, part: PlayerPart) -> str:
    return f"{_ROOT}:player:{{{player_id}}}:{part}"


def app_players(app: str) -> str:
    return f"{_ROOT}:app:{{{app}}}:players"


def of_app(name: str, part: AppPart) -> str:
    return f"{_ROOT}:app:{{{name}}}:{part}"


def draft(key: str) -> str:
    """Where an import or a packing builds that key, in the same slot."""
    return f"{key}:draft"


def bookmark(key: str) -> str:
    """How far an import has got with the drafts of that log or account."""
    return f"{key}:bookmark"


def limit(name: str, who: str) -> str:
    """A player's limits share a slot with their account."""
    return f"{_ROOT}:limit:{{{who}}}:{name}"


def lobby(name: LobbyList) -> str:
    return f"{_ROOT}:lobby:{name}"


def channel(subject: str) -> str:
    return f"{_ROOT}:news:{subject}"


def queue(lane: Lane) -> str:
    """RQ makes its own keys from this name. They start with `rq:`."""
    return f"{_ROOT}-{lane}"
