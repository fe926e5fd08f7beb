"""Reading a log and folding it into state, at a cost that does not grow with its age."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec
from redis import Redis

from sheepshead.errors import Refusal
from sheepshead.event import Entry
from sheepshead_service import keys
from sheepshead_service.errors import CorruptLog

S = TypeVar("S")
E = TypeVar("E")

CACHE_SIZE: Final = 12_000
TAIL: Final = 12
PAGE: Final = 250
_SEAL: Final = 16


@dataclass(frozen=True)
class Kind(Generic[S, E]):
    """What a log needs to know about the thing that it records."""

    name: str
    state_type: type[S]
    event_type: Any
    fold: Callable[[S | None, E, int], S]
    due: Callable[[S | None, S], dict[keys.Lane, int]]  # from the states around a commit
    is_checkpoint: Callable[[E], bool]  # whether to store the state after this event's commit
    index_row: Callable[[S, E], object | None] = lambda state, event: None


class Snapshot(NamedTuple, Generic[S, E]):
    state: S
    version: int
    commit: str  # after a failover, a version can come again with other events
    at: int
    tail: tuple[Entry[E], ...]  # the last few entries, for readers who are nearly up to date


class LogReader(Generic[S, E]):
    def __init__(self, redis: Redis, kind: Kind[S, E]) -> None:
        self.redis = redis
        self.kind = kind
        self._cache: OrderedDict[str, Snapshot[S, E]] = OrderedDict()
        self._event = msgspec.json.Decoder(kind.event_type).decode
        # A checkpoint of any other shape is ignored, so a release is free to change the state.
        shape = msgspec.json.encode(msgspec.json.schema(kind.state_type))
        self._shape = blake2b(shape, digest_size=8).hexdigest().encode()

    def subject(self, id: str) -> str:
        return f"{self.kind.name}:{id}"

    def key(self, id: str, part: str) -> str:
        return keys.of_subject(self.subject(id)) + part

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
        if snapshot is None and (stored := self._stored_checkpoint(id)):
            snapshot = self._catch_up(id, stored)
        snapshot = snapshot or self._catch_up(id, None)
        if snapshot:
            self.remember(id, snapshot)
        else:
            self._cache.pop(id, None)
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
        stored: Any = self.redis.xrange(self.key(id, "log"), first, last)
        entries = [self._entry(id, seq, *each)[0] for seq, each in enumerate(stored, first)]
        if first + len(entries) <= last:
            raise CorruptLog(f"Event {first + len(entries)} of {self.subject(id)} is missing.")
        return entries

    def scan(self, id: str, first: int = 1) -> Iterator[tuple[Entry[E], str]]:
        """Each entry from `first` on, with the id of its commit."""
        while True:
            page: Any = self.redis.xrange(self.key(id, "log"), first, count=PAGE)
            for seq, each in enumerate(page, first):
                yield self._entry(id, seq, *each)
            if len(page) < PAGE:
                return
            first += PAGE

    def cached(self, id: str) -> Snapshot[S, E] | None:
        return self._cache.get(id)

    def remember(self, id: str, snapshot: Snapshot[S, E]) -> None:
        self._cache[id] = snapshot
        self._cache.move_to_end(id)
        if len(self._cache) > CACHE_SIZE:
            self._cache.popitem(last=False)

    def extend(
        self, base: Snapshot[S, E] | None, entries: Sequence[Entry[E]], commit: str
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
        tail = (*(base.tail if base else ()), *entries[-TAIL:])[-TAIL:]
        return Snapshot(state, entries[-1].seq, commit, entries[-1].at, tail), rows

    def checkpoint(self, snapshot: Snapshot[S, E]) -> bytes:
        state = msgspec.json.encode(snapshot[:4])
        return self._seal(state) + state

    def _seal(self, state: bytes) -> bytes:
        """A changed digit would still decode, and every later move would be judged by it."""
        return blake2b(state, digest_size=_SEAL // 2, key=self._shape).hexdigest().encode()

    def _stored_checkpoint(self, id: str) -> Snapshot[S, E] | None:
        stored: Any = self.redis.hget(self.key(id, "notes"), "checkpoint")
        if not stored or stored[:_SEAL] != self._seal(stored[_SEAL:]):
            return None
        try:
            shape = tuple[self.kind.state_type, int, str, int]  # type: ignore[name-defined]
            return Snapshot(*msgspec.json.decode(stored[_SEAL:], type=shape), ())
        except msgspec.DecodeError:
            return None

    def _catch_up(
        self, id: str, base: Snapshot[S, E] | None, most: int | None = None
    ) -> Snapshot[S, E] | None:
        """None if the log does not continue `base`, or is `most` entries or more ahead of it."""
        stored = self.scan(id, base.version if base else 1)
        if base and next(stored, (None, None))[1] != base.commit:
            return None
        entries, commit = [], ""
        for entry, commit in stored:  # noqa: B007
            entries.append(entry)
            if most and len(entries) + 1 >= most:
                return None
        try:
            return self.extend(base, entries, commit)[0] if entries else base
        except (ValueError, LookupError, AssertionError, TypeError, AttributeError) as error:
            place = f"events {entries[0].seq} to {entries[-1].seq}"
            raise CorruptLog(f"The {place} of {self.subject(id)} do not fit together.") from error

    def _entry(
        self, id: str, seq: int, stream_id: bytes, fields: dict[bytes, bytes]
    ) -> tuple[Entry[E], str]:
        try:
            if stream_id != b"%d-0" % seq:
                raise LookupError
            entry = Entry(seq, int(fields[b"at"]), self._event(fields[b"event"]))
            return entry, fields[b"commit"].decode()
        except (ValueError, LookupError, msgspec.DecodeError):
            raise CorruptLog(f"Event {seq} of {self.subject(id)} is missing or damaged.") from None
