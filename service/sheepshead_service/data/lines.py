"""The lines of an export. Their names and fields are a stored format: see docs/data.md.

Format 2 added an event's `format`, and the lines `feed_end`, `behind`, `past_figures`, `app`,
`webhook` and `retry`.
"""

from datetime import datetime
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Raw, Struct

from sheepshead.table.state import Counts
from sheepshead_service.keys import APP_PATTERN, NAME_PATTERN
from sheepshead_service.kinds import KINDS

EXPORT_FORMAT: Final = 2

Name = Annotated[str, Meta(pattern=rf"(?a)^{NAME_PATTERN}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Seq = Annotated[int, Meta(ge=1, le=2**63 - 1)]


def log_formats() -> dict[str, int]:
    return {log.kind.name: log.kind.format for log in KINDS}


class _Line(Struct, frozen=True, tag_field="type"):
    pass


class Header(_Line, frozen=True, tag="sheepshead_export"):
    format: int
    log_formats: dict[str, int]
    release: str
    made_at: datetime


class Log(_Line, frozen=True, tag="log"):
    kind: Name
    id: Name


class Event(_Line, frozen=True, tag="event", omit_defaults=True):
    seq: Seq
    at: Count
    commit: str  # empty if the event was packed
    event: Raw  # as stored, so that copying it cannot change it
    format: Seq | None = None  # None where release 1.0.0 made the commit


class BrokenEntry(_Line, frozen=True, tag="broken_entry"):
    """An entry that was already unreadable in Redis. It is kept, for whoever can mend it."""

    id: tuple[Count, Count]
    fields: Annotated[list[tuple[bytes, bytes]], Meta(min_length=1, max_length=1000)]


class Receipt(_Line, frozen=True, tag="receipt"):
    """An idempotency key and its request, as digests, with the version that they led to."""

    key: str
    request: str
    version: Count
    made_the_log: bool


class Refused(_Line, frozen=True, tag="refused"):
    hand: Count
    seat: Count
    attempts: list[Raw]


class Behind(_Line, frozen=True, tag="behind"):
    """The cursor of a follower that is never replayed. With no such line, it has had the log."""

    follower: Name
    seq: Count


class Player(_Line, frozen=True, tag="player"):
    id: Name
    account: Annotated[dict[str, str], Meta(min_length=1)]


class Notice(_Line, frozen=True, tag="notice"):
    seq: Seq
    notice: Raw


class FeedEnd(_Line, frozen=True, tag="feed_end"):
    """In place of notices, for a feed that has dropped them all."""

    seq: Seq


class Told(_Line, frozen=True, tag="told"):
    id: str
    version: Count


class PastFigures(_Line, frozen=True, tag="past_figures"):
    """What deleted tables have left in the player's lifetime figures."""

    counts: Counts


class App(_Line, frozen=True, tag="app"):
    id: Annotated[str, Meta(pattern=rf"^{APP_PATTERN}\Z")]


class Webhook(_Line, frozen=True, tag="webhook"):
    """Every event up to `seq` has been delivered, or is among the retries."""

    seq: Count


class Retry(_Line, frozen=True, tag="retry"):
    seq: Seq
    failures: Seq


class End(_Line, frozen=True, tag="end"):
    logs: Count
    players: Count


LogPart = Event | BrokenEntry | Receipt | Refused | Behind
PlayerPart = Notice | FeedEnd | Told | PastFigures
AppPart = Notice | FeedEnd | Told | Webhook | Retry
Part = LogPart | PlayerPart | AppPart
Line = Header | Log | Player | App | Part | End


class Block(NamedTuple):
    """A log, a player or an app, with the lines that follow it."""

    head: Log | Player | App
    parts: list[Part]
