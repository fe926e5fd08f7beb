"""Copying out everything that cannot be rebuilt, while play goes on.

Each log is copied up to the end of a commit, but different logs at different moments, so after an
import a tournament catches up with its tables. A packed log is written as ordinary events, and so
are the sound parts of a damaged pack. Memory holds one log at a time, and the ids of all.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from typing import IO, Any, Final

import msgspec
from redis import Redis

from sheepshead.event import moment
from sheepshead.table.state import Counts
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.data import archive, inventory, lines
from sheepshead_service.data.importing import require_no_import
from sheepshead_service.data.inventory import Subject
from sheepshead_service.data.unpacking import unpacked_entries, unpacked_refusals
from sheepshead_service.data.watcher import DataError, Watcher
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog, LaterFormat
from sheepshead_service.followers.feeds import FeedKeeper
from sheepshead_service.followers.lifetimes import name_when_deleted
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.pack_format import Stored
from sheepshead_service.log.reader import PAGE
from sheepshead_service.request_keys import REQUEST_SIZE
from sheepshead_service.service import Service

_REQUEST_KEY: Final = re.compile(rb"[0-9a-f]{20}")

_WITH_RECEIPTS: Final[tuple[keys.LogPart, ...]] = ("notes", "keys")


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
        self._lifetimes, self._copied = service.lifetimes, set[str]()
        self._logs, self._following = service.logs, service.following
        self._feeds, self._app_feeds = service.feeds, service.app_feeds
        self._webhooks = service.webhooks
        self.end = lines.End(0, 0)

    def all_lines(self) -> Iterator[lines.Line]:
        release, made_at = version("sheepshead"), moment(now())
        yield lines.Header(lines.EXPORT_FORMAT, lines.log_formats(), release, made_at)
        logs = players = 0
        for subject in self._subjects():
            try:
                block = self._log(subject)
            except LaterFormat as error:
                raise DataError(f"{error} Export with the later release.") from None
            if block:
                logs += 1
                self._copied.add(name_when_deleted(subject.id))
                yield from block
        # Players come last, so that everyone whom a log names has an account.
        for player_id in self._watcher.track(inventory.player_ids(self._redis), "Players"):
            if block := self._player(player_id):
                players += 1
                yield from block
        for app in self._app_feeds.apps():
            yield from self._app(app)
        self.end = lines.End(logs, players)
        yield self.end

    def _subjects(self) -> Iterator[Subject]:
        first = inventory.subjects(self._redis)
        yield from self._watcher.track(first, "Logs")
        # A log that was just copied may name a rematch or a round's table made since the search.
        known = set(first)
        yield from (each for each in inventory.subjects(self._redis) if each not in known)

    def _log(self, subject: Subject) -> list[lines.Line]:
        log, id = self._logs.holding(str(subject))
        kept: dict[bytes, bytes] = {}
        stored: list[Stored] = []
        # Attempts are read before the log and receipts after it, so that both can match it.
        with self._watcher.despite_damage("Its refused attempts are left out."):
            kept = dict(self._redis.hscan_iter(log.key(id, "refusals")))
        with self._watcher.despite_damage("It is left out."):
            stored = _stream(self._redis, log.key(id, "log"))
        sound = True
        if not stored or len(stored) != _id(stored[-1][0])[0]:
            stored, sound = unpacked_entries(log.packs, str(subject), stored, self._watcher)
            kept |= unpacked_refusals(log.packs, str(subject), self._watcher)
        if not stored:
            return []
        block = [lines.Log(*subject), *self._entries(log, subject, stored, check=sound)]
        with self._watcher.despite_damage("Its refused attempts are left out."):
            block += _refused(subject, kept)
        for part in _WITH_RECEIPTS:
            with self._watcher.despite_damage("Its receipts are left out."):
                block += _receipts(self._redis, subject, part, _id(stored[-1][0])[0])
        # After the log and before the feeds, so that a notice is in one of them, or still to come.
        with self._watcher.despite_damage("Its followers are taken to have had it all."):
            for cursor in self._following.unfinished(log, id):
                block.append(lines.Behind(cursor.name, min(cursor.seq, _id(stored[-1][0])[0])))
        return block if self._redis.exists(log.key(id, "log")) else []  # deleted meanwhile

    def _entries(
        self, log: EventLog[Any, Any], subject: Subject, stored: list[Stored], *, check: bool
    ) -> list[lines.Line]:
        entries = [_entry(log, subject.id, *each) for each in stored]
        for seq, entry in enumerate(entries if check else (), 1):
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
            block += self._feed(self._feeds, player_id)
            with self._watcher.despite_damage("Those of deleted tables are left out."):
                if (left := self._lifetimes.left_behind(player_id, self._copied)) != Counts():
                    block.append(lines.PastFigures(left))
        return block

    def _app(self, app: str) -> list[lines.Line]:
        webhook: list[lines.Line] = []
        # Before the feed, so that it is not ahead of it.
        with self._watcher.despite_damage("That webhook will start afresh."):
            if (place := self._webhooks.place(app)) is not None:
                retries = [lines.Retry(*each) for each in self._webhooks.retries(app)]
                webhook = [lines.Webhook(place), *retries]
        return [lines.App(app), *self._feed(self._app_feeds, app), *webhook]

    def _feed(self, feeds: FeedKeeper[Any], reader: str) -> list[lines.Line]:
        told: list[lines.Line] = []
        notices: list[lines.Line] = []
        # This is read first, so a notice that comes in between is repeated, and not lost.
        with self._watcher.despite_damage("It is left out."):
            told = _told(feeds, reader)
        with self._watcher.despite_damage("Their feed is left out."):
            if not (notices := _notices(feeds, reader)) and (end := feeds.end(reader)):
                notices = [lines.FeedEnd(end)]
        return notices + told


def _stream(redis: Redis, key: str) -> list[Stored]:
    """A short page ends where a commit did, because each commit is one script."""
    stored: list[Stored] = []
    while True:
        page: Any = redis.xrange(key, b"(" + stored[-1][0] if stored else "-", count=PAGE)
        stored += page
        if len(page) < PAGE:
            return stored


def _entry(
    log: EventLog[Any, Any], id: str, stream_id: bytes, fields: dict[bytes, bytes]
) -> lines.Line:
    with suppress(CorruptLog, *SIGNS_OF_DAMAGE):
        (seq, at, _), stamp = log.read_entry(id, _id(stream_id)[0], stream_id, fields)
        if 0 <= at < 2**63 and stamp.format > 0:
            format = stamp.format if b"format" in fields else None
            return lines.Event(seq, at, stamp.commit, _raw(fields[b"event"]), format)
    return lines.BrokenEntry(_id(stream_id), list(fields.items()))


def _receipts(redis: Redis, subject: Subject, part: keys.LogPart, version: int) -> list[lines.Line]:
    """Those of commits after `version` are left out, since the export lacks their events."""
    receipts: list[lines.Line] = []
    for key, value in dict(
        redis.hscan_iter(keys.of_subject(str(subject), part), count=1000)
    ).items():
        if _REQUEST_KEY.fullmatch(key):
            request, seq = _text(value[:REQUEST_SIZE]), value[REQUEST_SIZE:]
            if seq.isdigit() and int(seq) <= version:
                receipts.append(lines.Receipt(key.decode(), request, int(seq), part == "notes"))
    return receipts


def _refused(subject: Subject, kept: dict[bytes, bytes]) -> list[lines.Line]:
    try:
        places = sorted((tuple(map(int, place.split(b":"))), text) for place, text in kept.items())
        return [
            lines.Refused(hand, seat, [_raw(attempt) for attempt in text.splitlines()])
            for (hand, seat), text in places
        ]
    except SIGNS_OF_DAMAGE:
        raise CorruptLog(f"A refused attempt of {subject} is damaged.") from None


def _told(feeds: FeedKeeper[Any], reader: str) -> list[lines.Line]:
    told = dict(feeds.redis.hscan_iter(feeds.key(reader, "told"), count=1000))
    try:
        return [lines.Told(id.decode(), int(version)) for id, version in sorted(told.items())]
    except SIGNS_OF_DAMAGE:
        raise CorruptLog(
            f"The record of what {feeds.subject(reader)} was told is damaged."
        ) from None


def _notices(feeds: FeedKeeper[Any], reader: str) -> list[lines.Line]:
    feed = _stream(feeds.redis, feeds.key(reader, "feed"))
    try:
        return [lines.Notice(_id(id)[0], _raw(fields[b"notice"])) for id, fields in feed]
    except SIGNS_OF_DAMAGE:
        raise CorruptLog(f"The feed of {feeds.subject(reader)} is damaged.") from None


def _id(stream_id: bytes) -> tuple[int, int]:
    seq, _, part = stream_id.partition(b"-")
    return int(seq), int(part)


def _raw(stored: bytes) -> msgspec.Raw:
    """Raises unless it is JSON in UTF-8. There, a line break can only be spacing."""
    msgspec.json.decode(stored)
    return msgspec.Raw(stored.replace(b"\n", b" ").replace(b"\r", b" "))


def _text(stored: bytes) -> str:
    return stored.decode(errors="replace")
