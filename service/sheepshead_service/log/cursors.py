"""How far each follower has got in a log. The cursors are kept in the log's notes."""

from collections.abc import Collection, Mapping, Sequence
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


class Cursors:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._advance = script(redis, "log/note_time", "log/advance")

    def read(self, subject: str, names: Sequence[str], heirs: Collection[str]) -> dict[str, int]:
        """The last `seq` that each has dealt with. The `heirs` carry on from the shared cursor."""
        fields = [_SHARED, *map(_field, names)]
        stored: Any = self._redis.hmget(keys.of_subject(subject, "notes"), fields)
        shared, *own = (int(each) if each and each.isdigit() else 0 for each in stored)
        return {
            name: max(seq, shared) if name in heirs else seq
            for name, seq in zip(names, own, strict=True)
        }

    def write(
        self, subject: str, read: Snapshot[Any, Any], lane: Lane, cursors: Mapping[str, int]
    ) -> None:
        """A follower whose cursor is short of what was `read` has failed, and gets another try."""
        part = keys.partition(subject)
        terms = {
            "subject": subject,
            "version": read.version,
            "commit": read.commit,
            "now": now(),
            "shared": _SHARED,
            "followers": [
                {"field": _field(name), "cursor": seq, "failures": failures_field(name)}
                for name, seq in cursors.items()
            ],
            "due_channel": keys.DUE_CHANNEL,
            "places": [f"{part} {lane}", f"{part} {RETRY_LANE}"],
        }
        self._advance(
            [
                *(keys.of_subject(subject, "log"), keys.of_subject(subject, "notes")),
                *(keys.tally(part), keys.due(part, lane), keys.due(part, RETRY_LANE)),
                keys.clock(part),
                *(keys.behind(part, name) for name in cursors),
            ],
            [msgspec.json.encode(terms)],
        )


def _field(name: str) -> str:
    return f"cursor:{name}"
