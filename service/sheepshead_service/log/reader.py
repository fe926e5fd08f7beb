"""Reading a log and folding it into state, at a cost that does not grow with its age."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec
from redis import Redis

from sheepshead.erasure import PlayerErased
from sheepshead.errors import Refusal
from sheepshead.event import Entry
from sheepshead_service import keys
from sheepshead_service.errors import SIGNS_OF_DAMAGE, UNREADABLE, CorruptLog, LaterFormat
from sheepshead_service.log.cache import Cache
from sheepshead_service.log.kind import Kind
from sheepshead_service.log.pack_format import Stored, seal, unseal
from sheepshead_service.log.packs import Packs
from sheepshead_service.redis.scripts import script

S = TypeVar("S")
E = TypeVar("E")

TAIL: Final = 12
PAGE: Final = 250
_CHECKSUM: Final = 16  # hex digits
_PACKED: Final = b"z"  # begins a checkpoint that is compressed


class Snapshot(NamedTuple, Generic[S, E]):
    state: S
    version: int
    commit: str  # after a failover, a version can come again with other events
    at: int
    format: int
    tail: tuple[Entry[E], ...]  # the last few entries, for readers who are nearly up to date


class Stamp(NamedTuple):
    """What is stored with every event of a commit."""

    commit: str
    format: int  # the latest of any commit so far, so that no checkpoint can hide it


_NO_STAMP: Final = Stamp("", 1)


class LogReader(Generic[S, E]):
    kind: Kind[S, E]

    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self.packs = Packs(redis)
        self._cache: Cache[Snapshot[S, E]] = Cache()
        # A checkpoint of any other shape is ignored, so a release is free to change the state.
        shape = msgspec.json.encode(msgspec.json.schema(self.kind.state_type))
        self._shape = blake2b(shape, digest_size=8).hexdigest().encode()
        self._first_commit = script(redis, "log/first_commit")

    def subject(self, id: str) -> str:
        return f"{self.kind.name}:{id}"

    def key(self, id: str, part: keys.LogPart) -> str:
        return keys.of_subject(self.subject(id), part)

    def load(self, id: str, announced: str | None = None) -> Snapshot[S, E]:
        """The latest state. If a wake-up has `announced` the cached commit, that is it."""
        cached = self._cache.get(id)
        snapshot = cached if cached and cached.commit == announced else self.find(id)
        if snapshot is None:
            raise Refusal("not_found", f"There is no {self.kind.name} with this id.")
        return snapshot

    def find(self, id: str) -> Snapshot[S, E] | None:
        cached = self._cache.get(id)
        snapshot = cached and self._catch_up(id, cached, most=PAGE)
        if snapshot is None and (stored := self.stored_checkpoint(id)):
            snapshot = self._catch_up(id, stored)
        snapshot = snapshot or self._catch_up(id, None)
        if snapshot:
            self.remember(id, snapshot)
        else:
            self._cache.drop(id)
        return snapshot

    def entries(self, id: str, snapshot: Snapshot[S, E], after: int, limit: int) -> list[Entry[E]]:
        """Up to `limit` entries past `after`, and none later than the snapshot."""
        last = min(snapshot.version, after + limit)
        if after >= last:
            return []
        if snapshot.tail and snapshot.tail[0].seq <= after + 1:
            return [entry for entry in snapshot.tail if after < entry.seq <= last]
        return self.between(id, after + 1, last)

    def between(self, id: str, first: int, last: int) -> list[Entry[E]]:
        entries = [entry for entry, _ in self.scan(id, first, last)]
        if first + len(entries) <= last:
            raise CorruptLog(f"Event {first + len(entries)} of {self.subject(id)} is missing.")
        return entries

    def scan(
        self, id: str, first: int = 1, last: int | None = None
    ) -> Iterator[tuple[Entry[E], Stamp]]:
        for seq, each in enumerate(self.stored(id, first, last), first):
            yield self.read_entry(id, seq, *each)

    def stored(self, id: str, first: int = 1, last: int | None = None) -> Iterator[Stored]:
        """Each page comes from the stream, or else from the pack, so packing can come between."""
        while last is None or first <= last:
            page: Any = self.redis.xrange(self.key(id, "log"), first, last or "+", count=PAGE)
            lacks_first = page[0][0] != b"%d-0" % first if page else last is not None
            packed = self.packs.entries(self.subject(id), first, last) if lacks_first else None
            if packed:
                yield from packed
                first += len(packed)
                continue
            if packed is not None:  # it has just been deleted
                return
            yield from page
            if len(page) < PAGE:
                return
            first += PAGE

    def cached(self, id: str) -> Snapshot[S, E] | None:
        return self._cache.get(id)

    def remember(self, id: str, snapshot: Snapshot[S, E]) -> None:
        self._cache.put(id, snapshot)

    def uncache(self, id: str) -> None:
        self._cache.drop(id)

    def fold(
        self, id: str, base: Snapshot[S, E] | None, entries: Sequence[Entry[E]], stamp: Stamp
    ) -> tuple[Snapshot[S, E], list[str]]:
        """`extend`, for entries that were stored, and so may be damaged."""
        try:
            return self.extend(base, entries, stamp)
        except SIGNS_OF_DAMAGE as error:
            place = f"events {entries[0].seq} to {entries[-1].seq}"
            raise CorruptLog(f"The {place} of {self.subject(id)} do not fit together.") from error

    def extend(
        self, base: Snapshot[S, E] | None, entries: Sequence[Entry[E]], stamp: Stamp
    ) -> tuple[Snapshot[S, E], list[str]]:
        """The snapshot after `entries`, and the rows that they add to the index."""
        if base and not entries:
            return base, []
        state, rows = base.state if base else None, []
        for _, at, event in entries:
            state = self.kind.fold(state, event, at)
            if row := self.kind.index_row(state, event):
                rows.append(msgspec.json.encode(row).decode())
        assert state is not None
        last, tail = entries[-1], (*(base.tail if base else ()), *entries[-TAIL:])[-TAIL:]
        if tail[0].seq == 1:  # the event that opens a log can be far larger than its state
            tail = tail[1:]
        if erasures := [each.seq for each in entries if isinstance(each.event, PlayerErased)]:
            tail = tuple(each for each in tail if each.seq >= erasures[-1])  # the rest were edited
        return Snapshot(state, last.seq, stamp.commit, last.at, stamp.format, tail), rows

    def checkpoint(self, snapshot: Snapshot[S, E]) -> bytes:
        state = msgspec.json.encode(snapshot[:5])
        return self._checksum(state) + state

    def packed_checkpoint(self, id: str, snapshot: Snapshot[S, E]) -> bytes:
        return _PACKED + seal(self.subject(id), "checkpoint", self.checkpoint(snapshot))

    def _checksum(self, state: bytes) -> bytes:
        """Damaged JSON can still be valid, and play would then go on from a false state."""
        return blake2b(state, digest_size=_CHECKSUM // 2, key=self._shape).hexdigest().encode()

    def stored_checkpoint(self, id: str) -> Snapshot[S, E] | None:
        stored: Any = self.redis.hget(self.key(id, "notes"), "checkpoint")
        if stored and stored.startswith(_PACKED):
            try:
                stored = unseal(self.subject(id), "checkpoint", stored[len(_PACKED) :], bytes)
            except UNREADABLE:
                return None
        if not stored or stored[:_CHECKSUM] != self._checksum(stored[_CHECKSUM:]):
            return None
        try:
            shape = tuple[self.kind.state_type, int, str, int, int]  # type: ignore[name-defined]
            return Snapshot(*msgspec.json.decode(stored[_CHECKSUM:], type=shape), ())
        except SIGNS_OF_DAMAGE:
            return None

    def _catch_up(
        self, id: str, base: Snapshot[S, E] | None, most: int | None = None
    ) -> Snapshot[S, E] | None:
        """None if the log does not continue `base`, or is `most` entries or more ahead of it."""
        if base and base.version == 1:  # it would be read again, and it can be large
            commit = self._first_commit([self.key(id, "log")])
            if commit == base.commit.encode():
                return base
        stored = self.scan(id, base.version if base else 1)
        _, stamp = next(stored, (None, _NO_STAMP)) if base else (None, _NO_STAMP)
        if base and stamp.commit != base.commit:
            return None
        entries = []
        for entry, stamp in stored:  # noqa: B007
            entries.append(entry)
            if most and len(entries) + 1 >= most:
                return None
        if entries and not stamp.commit and not self.redis.exists(self.key(id, "log")):
            return None  # it was deleted between the reading of its pack and of its stub
        return self.fold(id, base, entries, stamp)[0] if entries else base

    def read_entry(
        self, id: str, seq: int, stream_id: bytes, fields: dict[bytes, bytes]
    ) -> tuple[Entry[E], Stamp]:
        """Every stored event is read here, and so is upgraded or refused here."""
        kind = self.kind
        try:
            if stream_id != b"%d-0" % seq:
                raise LookupError
            # Release 1.0.0 stamped no format. It stated one in a log's first event.
            if (format := int(fields.get(b"format", 1))) <= kind.format:
                event = kind.read_event(fields[b"event"])
                if seq > 1 or (format := max(format, kind.format_of(event))) <= kind.format:
                    stamp = Stamp(fields[b"commit"].decode(), format)
                    return Entry(seq, int(fields[b"at"]), event), stamp
        except SIGNS_OF_DAMAGE:
            raise CorruptLog(f"Event {seq} of {self.subject(id)} is missing or damaged.") from None
        raise LaterFormat(
            f"{self.subject(id)} is in format {format}, from a later release. "
            f"This one reads up to {kind.format}."
        )
