"""Running the followers: each from its own cursor, and each failing alone.

When two runs overlap, the lower cursor is kept, so that the later entries come again. Whatever
guards against a repeat must share a slot with what it guards, as `told` does with a feed.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Final, TypeVar

from redis import RedisError

from sheepshead_service.errors import UNREADABLE
from sheepshead_service.followers import FOLLOWERS
from sheepshead_service.followers.follower import Follower
from sheepshead_service.keys import Lane
from sheepshead_service.kinds import Logs
from sheepshead_service.log.cursors import Cursor, Cursors
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.outbox import RETRY_LANE
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.redis.health import reason

F = TypeVar("F")

MOST_IN_HASTE: Final = 500
"""While a person waits, a follower that is more entries behind is left to the retry lane."""

_Followers = Sequence[Follower[Any, Any]]
_Log = EventLog[Any, Any]
_Snapshot = Snapshot[Any, Any]
_log = logging.getLogger(__name__)


class Following:
    def __init__(self, logs: Logs) -> None:
        self.followers = [follower(logs) for follower in FOLLOWERS]
        self._cursors = Cursors(logs.redis)
        for log in logs.by_kind.values():
            log.followers = self._of(log)

    def the(self, follower_type: type[F]) -> F:
        return next(each for each in self.followers if isinstance(each, follower_type))

    def catch_up(self, log: _Log, id: str, snapshot: _Snapshot, lane: Lane) -> bool:
        """Bring every follower as far as the snapshot. Gives whether all of them got there."""
        return self._catch_up(self._of(log), log, id, snapshot, in_haste=lane != RETRY_LANE)

    def catch_up_at_once(self, log: _Log, id: str, snapshot: _Snapshot) -> None:
        """For a request, which must not fail: its commit is made, and has asked for a worker."""
        followers = [each for each in self._of(log) if each.at_once]
        try:
            self._catch_up(followers, log, id, snapshot, in_haste=True)
        except RedisError as error:
            _log.warning("The followers are left to a worker: %s", reason(error))

    def replay(self, log: _Log, id: str, snapshot: _Snapshot) -> dict[str, Exception]:
        """Give the followers the log from its start. Gives the errors, by follower."""
        followers = self._of(log)
        cursors = [
            replace(cursor, seq=0) if follower.replayed else cursor
            for follower, cursor in zip(followers, self._read(followers, log, id), strict=True)
        ]
        return self._run(followers, cursors, log, id, snapshot)

    def never_replayed(self, log: _Log) -> list[str]:
        return [each.name for each in self._of(log) if not each.replayed]

    def unfinished(self, log: _Log, id: str) -> list[Cursor]:
        """The cursors of those that are never replayed, and have work left in this log."""
        subject = log.subject(id)
        behind = [
            each
            for each in self._of(log)
            if not each.replayed and self._cursors.is_behind(subject, each.name)
        ]
        return self._read(behind, log, id) if behind else []

    def forget(self, log: _Log, state: Any) -> None:
        for follower in self._of(log):
            try:
                follower.forget(state)
            except Exception as error:
                _report(follower.name, error)

    def _of(self, log: _Log) -> list[Follower[Any, Any]]:
        return [each for each in self.followers if isinstance(log, each.follows)]

    def _catch_up(
        self, followers: _Followers, log: _Log, id: str, snapshot: _Snapshot, *, in_haste: bool
    ) -> bool:
        cursors = self._read(followers, log, id)
        for cursor in cursors:
            cursor.put_off = in_haste and snapshot.version - cursor.seq > MOST_IN_HASTE
        for name, error in self._run(followers, cursors, log, id, snapshot).items():
            _report(name, error)
        return all(cursor.seq >= snapshot.version for cursor in cursors)

    def _read(self, followers: _Followers, log: _Log, id: str) -> list[Cursor]:
        heirs = [each.name for each in followers if each.from_1_0_0]
        return self._cursors.read(log.subject(id), [each.name for each in followers], heirs)

    def _run(
        self, followers: _Followers, cursors: list[Cursor], log: _Log, id: str, snapshot: _Snapshot
    ) -> dict[str, Exception]:
        state, version = snapshot.state, snapshot.version
        after = cache(lambda seq: log.entries(id, snapshot, seq, version))
        # Another process may have got further meanwhile.
        due = [cursor for cursor in cursors if cursor.seq <= version]
        for follower, cursor in zip(followers, cursors, strict=True):
            if cursor.seq >= version or cursor.put_off:
                continue
            try:
                if wanted := [e for e in after(cursor.seq) if follower.wants(e.event, state)]:
                    follower.apply(wanted, state)
                cursor.seq = version
            except Exception as error:
                cursor.error = error
        self._cursors.write(log.subject(id), snapshot, log.kind.lane(state), due)
        return {cursor.name: cursor.error for cursor in cursors if cursor.error}


def cause(error: Exception) -> str:
    """Fit for a log. Any other message might hold a card."""
    if isinstance(error, UNREADABLE):
        return str(error)
    return reason(error) if isinstance(error, RedisError) else f"It raised {type(error).__name__}."


def _report(name: str, error: Exception) -> None:
    if isinstance(error, (*UNREADABLE, RedisError)):
        _log.warning("The follower %s failed. %s", name, cause(error))
    else:
        _log.error("The follower %s failed.", name, exc_info=error)
