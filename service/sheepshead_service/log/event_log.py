"""Event logs: one Redis stream for each table or tournament, and the one way to add to them."""

import random
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, Final, Generic, NamedTuple, Protocol, TypeVar, get_args
from weakref import WeakValueDictionary
from zlib import crc32

import msgspec
from redis import Redis

from sheepshead.erasure import PlayerErased
from sheepshead.errors import Malformed, Refusal
from sheepshead.event import Entry
from sheepshead_service import keys
from sheepshead_service.clock import now, set_back_since
from sheepshead_service.log.outbox import Lease, marks
from sheepshead_service.log.packing import Packer
from sheepshead_service.log.reader import TAIL, LogReader, Snapshot, Stamp
from sheepshead_service.redis.scripts import script
from sheepshead_service.request_keys import RequestKey

S = TypeVar("S")
E = TypeVar("E")

KEY_SECONDS: Final = 24 * 60 * 60
"""Request keys are remembered for at least this long."""

MAX_RACES: Final = 500
"""How often a writer tries while other processes keep getting there first."""

CHECKPOINT_BYTES: Final = 32_000
"""A state that is n times this size is stored at about one in n of its checkpoints."""


class Interested(Protocol):
    """A follower, as far as a commit needs to know it."""

    @property
    def name(self) -> str: ...

    @property
    def at_once(self) -> bool: ...

    def wants(self, event: Any, state: Any) -> bool: ...


class Commit(NamedTuple, Generic[S]):
    snapshot: Snapshot[S, Any]  # the latest, which for a repeated request may be well after `seq`
    seq: int  # the version that the request left the log at
    repeated: bool
    left_to_caller: bool = False  # followers want it, and no job was asked for

    @property
    def state(self) -> S:
        return self.snapshot.state


@lru_cache(maxsize=4096)
def _keys_of_a_commit(subject: str, receipts: keys.LogPart) -> tuple[list[str], int]:
    """Those that commit.lua always takes, and their partition."""
    parts: list[keys.LogPart] = ["log", "notes", "index", receipts]
    own, part = [keys.of_subject(subject, each) for each in parts], keys.partition(subject)
    return [*own, keys.owners(part), keys.clock(part)], part


class EventLog(LogReader[S, E]):
    """Each kind of log is a subclass, which states its `kind`."""

    def __init__(self, redis: Redis, count_conflict: Callable[[], None] = lambda: None) -> None:
        super().__init__(redis)
        self.followers: Sequence[Interested] = ()
        self.packer = Packer(self)
        self._count_conflict = count_conflict
        self._lines: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()
        self._commit = script(redis, "log/note_time", "log/commit")
        self._delete = script(redis, "log/delete_log")
        self._mend_checkpoint = script(redis, "log/mend_checkpoint")

    def create(
        self, id: str, decide: Callable[[], Sequence[E]], key: RequestKey | None = None
    ) -> Commit[S]:
        """Begin a log. If it exists already, this is a repeat and nothing changes."""
        if self.find(id) is None and (made := self._append(id, None, decide(), key)):
            return made
        repeat = self._repeat(id, key, self.key(id, "notes"))
        return repeat or Commit(self.load(id), 0, repeated=True)

    def commit(
        self,
        id: str,
        decide: Callable[[S], Sequence[E]],
        key: RequestKey | None = None,
        lease: Lease | None = None,
        will_follow: Callable[[S], bool] | None = None,
    ) -> Commit[S]:
        """Append what `decide` makes of the latest state, deciding again after a lost race.

        `will_follow` says, of the new state, whether the caller would run the `at_once` followers
        to spare a job.
        """
        append = partial(self._append, id, key=key, lease=lease, will_follow=will_follow)
        # The cached state is usually the latest, and the script catches it when it is not.
        if done := self._try(id, self.cached(id), decide, key, append):
            return done
        # The losers in one process wait in line. If all tried again, all but one would lose again.
        with self._lines.setdefault(id, threading.RLock()):
            for _ in range(MAX_RACES):
                if done := self._try(id, None, decide, key, append):
                    return done
                time.sleep(random.random() / 500)  # or the same process might lose every time
        raise Refusal("too_busy", f"This {self.kind.name} is changing too fast. Try again.")

    def delete(self, id: str, version: int) -> bool:
        """False if the log has grown past `version`, and so is kept."""
        self._cache.drop(id)
        return bool(
            self._delete([self.key(id, part) for part in get_args(keys.LogPart)], [version])
        )

    def mend_checkpoint(self, id: str, snapshot: Snapshot[S, E]) -> None:
        """Replace an earlier release's, in a log that may never have another event."""
        if snapshot.version > TAIL and not self.stored_checkpoint(id):
            names = [self.key(id, "log"), self.key(id, "notes")]
            self._mend_checkpoint(names, [snapshot.version, self.checkpoint(snapshot)])

    def last_used_at(self, id: str, snapshot: Snapshot[S, E]) -> int:
        """The time of its last event, apart from erasures."""
        for seq in range(snapshot.version, 0, -1):
            [entry] = self.entries(id, snapshot, seq - 1, 1)
            if not isinstance(entry.event, PlayerErased):
                return entry.at
        return snapshot.at

    def _checkpoint_after(self, events: Sequence[E], snapshot: Snapshot[S, E]) -> bytes:
        """Empty where none is due."""
        if any(isinstance(event, PlayerErased) for event in events):
            return self.checkpoint(snapshot)  # the one that is stored has the name
        if not any(map(self.kind.is_checkpoint, events)):
            return b""
        checkpoint = self.checkpoint(snapshot)
        # By a hash, because the versions of checkpoints can fall into step with any divisor.
        skipped = crc32(b"%d" % snapshot.version) % (len(checkpoint) // CHECKPOINT_BYTES + 1)
        return b"" if skipped and not self.kind.is_finished(snapshot.state) else checkpoint

    def _try(
        self,
        id: str,
        cached: Snapshot[S, E] | None,
        decide: Callable[[S], Sequence[E]],
        key: RequestKey | None,
        append: Callable[[Snapshot[S, E], Sequence[E]], Commit[S] | None],
    ) -> Commit[S] | None:
        """None if the log has moved on."""
        snapshot = cached or self.load(id)
        try:
            events = decide(snapshot.state)
        except (Refusal, Malformed):
            if cached and self.load(id) is not cached:
                return None
            # A late retry would be out of turn by now, so its key is looked up first.
            if repeat := self._repeat(id, key, self.key(id, "keys")):
                return repeat
            raise
        if not (done := append(snapshot, events)):
            self._count_conflict()
        return done

    def _append(
        self,
        id: str,
        base: Snapshot[S, E] | None,
        events: Sequence[E],
        key: RequestKey | None,
        lease: Lease | None = None,
        will_follow: Callable[[S], bool] | None = None,
    ) -> Commit[S] | None:
        """None if another writer got there first."""
        kind, subject = self.kind, self.subject(id)
        version = base.version if base else 0
        format = max([base.format if base else 1, *map(kind.format_of, events)])
        stamp = Stamp(secrets.token_urlsafe(6), format)
        # Machines' clocks differ a little, and that must not put events out of order.
        at = max(now(), base.at) if base and not set_back_since(base.at) else now()
        entries = [Entry(seq, at, event) for seq, event in enumerate(events, version + 1)]
        new, rows = self.extend(base, entries, stamp)
        due, woken, left = self._work_after(new.state, events, will_follow)
        outbox_keys, outbox_marks = marks(subject, due, lease)
        terms: dict[str, Any] = {
            "subject": subject,
            "version": version,
            "parent": base.commit if base else "",
            "commit": stamp.commit,
            "format": stamp.format,
            "at": str(at),
            "rows": rows,
            "marks": outbox_marks,
            "channel": keys.channel(subject),
            "due_channel": keys.DUE_CHANNEL,
        }
        if key:
            terms |= {"key": key.name, "receipt": f"{key.request}{new.version}"}
            terms["key_seconds"] = KEY_SECONDS
        # The key that made a log lasts as long as the log, because its id came from that key.
        always, part = _keys_of_a_commit(subject, "keys" if base else "notes")
        names = [*always, *outbox_keys, *[keys.behind(part, each.name) for each in woken]]
        checkpoint = self._checkpoint_after(events, new)
        owners = kind.owners(new.state)
        # With each checkpoint too, for a log that was imported or begun by an earlier release.
        if checkpoint or not base or owners != kind.owners(base.state):
            terms["owners"] = " ".join(owners)
        reply = self._commit(
            names, [msgspec.json.encode(terms), checkpoint, *map(msgspec.json.encode, events)]
        )
        if key and isinstance(reply, bytes):
            return self._receipt(id, key, reply)
        if not reply:
            return None
        self.remember(id, new)
        return Commit(new, new.version, repeated=False, left_to_caller=left)

    def _work_after(
        self, state: S, events: Sequence[E], will_follow: Callable[[S], bool] | None
    ) -> tuple[dict[keys.Lane, int], list[Interested], bool]:
        """When each lane owes a job, who wants these events, and if that is left to the caller."""
        if not events:
            return {}, [], False
        kind, woken = self.kind, []
        for follower in self.followers:
            try:
                wanted = any(follower.wants(event, state) for event in events)
            except Exception:  # its job will meet the same error, and report it
                wanted = True
            if wanted:
                woken.append(follower)
        due = kind.chores_due(state, events)
        if not kind.is_finished(state):  # or else retention must look at it
            if not woken:
                return due, woken, False
            if will_follow and will_follow(state) and all(each.at_once for each in woken):
                return due, woken, True
        return due | {kind.lane(state): now()}, woken, False

    def _repeat(self, id: str, key: RequestKey | None, kept_in: str) -> Commit[S] | None:
        receipt: Any = key and self.redis.hget(kept_in, key.name)
        return self._receipt(id, key, receipt) if key and receipt else None

    def _receipt(self, id: str, key: RequestKey, receipt: bytes) -> Commit[S]:
        if not receipt.startswith(key.request.encode()):
            raise Refusal(
                "idempotency_key_reused",
                "This Idempotency-Key was used for a different request. Use a new key.",
            )
        return Commit(self.load(id), int(receipt[len(key.request) :]), repeated=True)
