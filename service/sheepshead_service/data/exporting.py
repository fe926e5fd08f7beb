"""Copying out everything that cannot be rebuilt, while play goes on."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from typing import IO, Any, Final

import msgspec
from redis import Redis

from sheepshead.event import moment
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.data import archive, inventory, lines
from sheepshead_service.data.importing import require_no_import
from sheepshead_service.data.inventory import Subject
from sheepshead_service.data.watcher import DataError, Watcher
from sheepshead_service.errors import CorruptLog
from sheepshead_service.log.reader import PAGE
from sheepshead_service.service import Service

_REQUEST_KEY: Final = re.compile(rb"[0-9a-f]{20}")
_REQUEST_SIZE: Final = 8

_Stored = tuple[bytes, dict[bytes, bytes]]


def export(service: Service, file: IO[bytes], watcher: Watcher) -> lines.End:
    require_no_import(service.redis)
    if not inventory.player_ids(service.redis) and not inventory.subjects(service.redis):
        # Most likely it is the wrong Redis, and the file would replace a good one.
        raise DataError("This Redis holds no players and no tables, so nothing was written.")
    job = _Export(service, watcher)
    archive.write(file, job.all_lines())
    return job.end


class _Export:
    def __init__(self, service: Service, watcher: Watcher) -> None:
        self._redis, self._watcher = service.redis, watcher
        self._decoders = inventory.event_decoders(service)
        self.end = lines.End(0, 0)

    def all_lines(self) -> Iterator[lines.Line]:
        release, made_at = version("sheepshead"), moment(now())
        yield lines.Header(lines.EXPORT_FORMAT, lines.LOG_FORMATS, release, made_at)
        logs = players = 0
        for subject in self._subjects():
            if block := self._log(subject):
                logs += 1
                yield from block
        # Players come last, so that everyone whom a log names has an account.
        for player_id in self._watcher.track(inventory.player_ids(self._redis), "Players"):
            if block := self._player(player_id):
                players += 1
                yield from block
        self.end = lines.End(logs, players)
        yield self.end

    def _subjects(self) -> Iterator[Subject]:
        first = inventory.subjects(self._redis)
        yield from self._watcher.track(first, "Logs")
        # A log that was just copied may name a rematch or a round's table made since the search.
        known = set(first)
        yield from (each for each in inventory.subjects(self._redis) if each not in known)

    def _log(self, subject: Subject) -> list[lines.Line]:
        if subject.kind not in self._decoders:
            raise DataError(f"{subject} is from a later release. Export with that release.")
        prefix = keys.of_subject(str(subject))
        refused: list[lines.Line] = []
        stored: list[_Stored] = []
        # Attempts are read before the log and receipts after it, so that both can match it.
        with self._watcher.despite_damage("Its refused attempts are left out."):
            refused = _refused(self._redis, subject)
        with self._watcher.despite_damage("It is left out."):
            stored = _stream(self._redis, prefix + "log")
        if not stored:
            return []
        block = [lines.Log(*subject), *self._entries(subject, stored), *refused]
        for part in ("notes", "keys"):
            with self._watcher.despite_damage("Its receipts are left out."):
                block += _receipts(self._redis, subject, part, _id(stored[-1][0])[0])
        return block if self._redis.exists(prefix + "log") else []  # deleted meanwhile

    def _entries(self, subject: Subject, stored: list[_Stored]) -> list[lines.Line]:
        entries = [_entry(self._decoders[subject.kind], *each) for each in stored]
        for seq, entry in enumerate(entries, 1):
            if not isinstance(entry, lines.Event) or entry.seq != seq:
                damage = f"Event {seq} of {subject} is missing or damaged."
                self._watcher.fault(f"{damage} The log is copied as it is.")
                break
        return entries

    def _player(self, player_id: str) -> list[lines.Line]:
        block: list[lines.Line] = []
        with self._watcher.despite_damage("They are left out."):
            stored: Any = self._redis.hgetall(keys.of_player(player_id, "account"))
            if account := {_text(name): _text(value) for name, value in stored.items()}:
                block.append(lines.Player(player_id, account))
        if block:
            with self._watcher.despite_damage("Their feed is left out."):
                block += _feed(self._redis, player_id)
        return block


def _stream(redis: Redis, key: str) -> list[_Stored]:
    """A short page ends where a commit did, because each commit is one script."""
    stored: list[_Stored] = []
    while True:
        page: Any = redis.xrange(key, b"(" + stored[-1][0] if stored else "-", count=PAGE)
        stored += page
        if len(page) < PAGE:
            return stored


def _entry(decoder: msgspec.json.Decoder[Any], id: bytes, fields: dict[bytes, bytes]) -> lines.Line:
    try:
        decoder.decode(fields[b"event"])
        (seq, part), at = _id(id), int(fields[b"at"])
        if part == 0 and 0 <= at < 2**63:
            return lines.Event(seq, at, fields[b"commit"].decode(), _raw(fields[b"event"]))
    except (ValueError, LookupError, msgspec.DecodeError):
        pass
    return lines.BrokenEntry(_id(id), list(fields.items()))


def _receipts(redis: Redis, subject: Subject, part: str, version: int) -> list[lines.Line]:
    """None for a commit after `version`, or its retry would be answered but never made."""
    receipts: list[lines.Line] = []
    for key, value in dict(
        redis.hscan_iter(keys.of_subject(str(subject)) + part, count=1000)
    ).items():
        if _REQUEST_KEY.fullmatch(key):
            request, seq = _text(value[:_REQUEST_SIZE]), value[_REQUEST_SIZE:]
            if seq.isdigit() and int(seq) <= version:
                receipts.append(lines.Receipt(key.decode(), request, int(seq), part == "notes"))
    return receipts


def _refused(redis: Redis, subject: Subject) -> list[lines.Line]:
    kept = dict(redis.hscan_iter(keys.of_subject(str(subject)) + "refusals"))
    try:
        places = sorted((tuple(map(int, place.split(b":"))), text) for place, text in kept.items())
        return [
            lines.Refused(hand, seat, [_raw(attempt) for attempt in text.splitlines()])
            for (hand, seat), text in places
        ]
    except (ValueError, msgspec.DecodeError):
        raise CorruptLog(f"A refused attempt of {subject} is damaged.") from None


def _feed(redis: Redis, player_id: str) -> list[lines.Line]:
    """What was told is read first: a notice that comes in between is repeated, not lost."""
    told = dict(redis.hscan_iter(keys.of_player(player_id, "told"), count=1000))
    feed = _stream(redis, keys.of_player(player_id, "feed"))
    try:
        return [
            *(lines.Notice(_id(id)[0], _raw(fields[b"notice"])) for id, fields in feed),
            *(lines.Told(id.decode(), int(version)) for id, version in sorted(told.items())),
        ]
    except (ValueError, LookupError, msgspec.DecodeError):
        raise CorruptLog(f"The feed of player:{player_id} is damaged.") from None


def _id(stream_id: bytes) -> tuple[int, int]:
    seq, _, part = stream_id.partition(b"-")
    return int(seq), int(part)


def _raw(stored: bytes) -> msgspec.Raw:
    """Raises unless it is JSON in UTF-8. There, a line break can only be spacing."""
    msgspec.json.decode(stored)
    return msgspec.Raw(stored.replace(b"\n", b" ").replace(b"\r", b" "))


def _text(stored: bytes) -> str:
    return stored.decode(errors="replace")
