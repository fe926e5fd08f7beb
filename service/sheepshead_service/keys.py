"""The name of every Redis key and channel. The part in braces picks the slot on a Cluster."""

from typing import Final, Literal, get_args
from zlib import crc32

ROOT: Final = "sheepshead"

PARTITIONS: Final = 32
"""Part of the stored format: changing it would move every table."""

Lane = Literal["people", "bots", "analysis"]
LANES: Final[tuple[Lane, ...]] = get_args(Lane)

DUE_CHANNEL: Final = f"{ROOT}:due"


def partition(subject: str) -> int:
    """A subject is anything that workers tend, named as `table:ID` or `review:ID`."""
    return crc32(subject.encode()) % PARTITIONS


def of_subject(subject: str) -> str:
    """The prefix of a subject's keys. They share a slot with its partition's outbox."""
    return f"{ROOT}:{{{partition(subject)}}}:{subject}:"


def due(part: int, lane: Lane) -> str:
    return f"{ROOT}:{{{part}}}:due:{lane}"


def leased(part: int, lane: Lane) -> str:
    return f"{ROOT}:{{{part}}}:leased:{lane}"


def holders(part: int, lane: Lane) -> str:
    return f"{ROOT}:{{{part}}}:holders:{lane}"


def tally(part: int) -> str:
    return f"{ROOT}:{{{part}}}:tally"


def failures(part: int) -> str:
    return f"{ROOT}:{{{part}}}:failures"


def of_player(player_id: str, part: str) -> str:
    return f"{ROOT}:player:{{{player_id}}}:{part}"


def limit(name: str, who: str) -> str:
    """A player's limits share a slot with their account."""
    return f"{ROOT}:limit:{{{who}}}:{name}"


def lobby(shelf: str) -> str:
    return f"{ROOT}:lobby:{shelf}"


def channel(subject: str) -> str:
    return f"{ROOT}:news:{subject}"
