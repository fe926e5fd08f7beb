"""How far each follower has got in a log. The cursors are kept in the log's notes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Final

import msgspec
from redis import Redis

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.keys import Lane
from sheepshead_service.log.outbox import RETRY_LANE, failures_field
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.redis.scripts import script

_SHARED: Final = "announced"
"""Release 1.0.0 had this one cursor for all that it derived."""


@dataclass
class Cursor:
    """One follower's place in one log, through one run."""

    name: str
    seq: int  # the last that it has dealt with
    stored: int  # what the notes held when the run began
    error: Exception | None = None
    put_off: bool = False  # it is too far behind for this run


class Cursors:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._advance = script(redis, "log/note_time", "log/advance")

    def read(self, subject: str, names: Sequence[str], heirs: Collection[str]) -> list[Cursor]:
        """The `heirs` carry on from the shared cursor."""
        fields = [_SHARED, *map(cursor_field, names)]
        stored: Any = self._redis.hmget(keys.of_subject(subject, "notes"), fields)
        shared, *own = (int(each) if each and each.isdigit() else 0 for each in stored)
        return [
            Cursor(name, max(seq, shared) if name in heirs else seq, stored=seq)
            for name, seq in zip(names, own, strict=True)
        ]

    def is_behind(self, subject: str, name: str) -> bool:
        """Whether the log has a commit that the follower wants, and has not applied."""
        return self._redis.zscore(keys.behind(keys.partition(subject), name), subject) is not None

    def write(
        self, subject: str, read: Snapshot[Any, Any], lane: Lane, cursors: Sequence[Cursor]
    ) -> None:
        """A follower whose cursor is short of what was `read` gets a job in the retry lane."""
        part = keys.partition(subject)
        terms = {
            "subject": subject,
            "version": read.version,
            "commit": read.commit,
            "now": now(),
            "shared": _SHARED,
            "followers": [
                {
                    "field": cursor_field(each.name),
                    "cursor": each.seq,
                    "stored": each.stored,
                    "failed": each.error is not None,
                    "put_off": each.put_off,
                    "failures": failures_field(each.name),
                }
                for each in cursors
            ],
            "due_channel": keys.DUE_CHANNEL,
            "place": f"{part} {lane}",
            "retry_place": f"{part} {RETRY_LANE}",
        }
        self._advance(
            [
                *(keys.of_subject(subject, "log"), keys.of_subject(subject, "notes")),
                *(keys.tally(part), keys.due(part, lane), keys.due(part, RETRY_LANE)),
                keys.clock(part),
                *(keys.behind(part, each.name) for each in cursors),
            ],
            [msgspec.json.encode(terms)],
        )


def cursor_field(name: str) -> str:
    return f"cursor:{name}"
