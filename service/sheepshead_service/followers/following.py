"""Running the followers: each from its own cursor, and each failing alone."""

import logging
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from redis import RedisError

from sheepshead_service.errors import UNREADABLE
from sheepshead_service.followers import FOLLOWERS
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds import Logs
from sheepshead_service.log.cursors import Cursors
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.redis.health import reason

F = TypeVar("F")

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

    def catch_up(self, log: _Log, id: str, snapshot: _Snapshot) -> bool:
        """Bring every follower as far as the snapshot. Gives whether all of them got there."""
        return self._catch_up(self._of(log), log, id, snapshot)

    def catch_up_at_once(self, log: _Log, id: str, snapshot: _Snapshot) -> None:
        """For a request, which must not fail: its commit is made, and has asked for a worker."""
        try:
            self._catch_up([each for each in self._of(log) if each.at_once], log, id, snapshot)
        except RedisError as error:
            _log.warning("The followers are left to a worker: %s", reason(error))

    def replay(self, log: _Log, id: str, snapshot: _Snapshot) -> dict[str, Exception]:
        """Give every follower the log from its start. Gives the errors, by follower."""
        followers = self._of(log)
        return self._run(followers, {each.name: 0 for each in followers}, log, id, snapshot)

    def forget(self, log: _Log, state: Any) -> None:
        for follower in self._of(log):
            try:
                follower.forget(state)
            except Exception as error:
                _report(follower.name, error)

    def _of(self, log: _Log) -> list[Follower[Any, Any]]:
        return [each for each in self.followers if isinstance(log, each.follows)]

    def _catch_up(
        self, followers: Sequence[Follower[Any, Any]], log: _Log, id: str, snapshot: _Snapshot
    ) -> bool:
        heirs = [each.name for each in followers if each.from_1_0_0]
        cursors = self._cursors.read(log.subject(id), [each.name for each in followers], heirs)
        errors = self._run(followers, cursors, log, id, snapshot)
        for name, error in errors.items():
            _report(name, error)
        return not errors

    def _run(
        self,
        followers: Sequence[Follower[Any, Any]],
        cursors: dict[str, int],
        log: _Log,
        id: str,
        snapshot: _Snapshot,
    ) -> dict[str, Exception]:
        state, version, errors = snapshot.state, snapshot.version, {}
        after = cache(lambda cursor: log.entries(id, snapshot, cursor, version))
        for follower in followers:
            name = follower.name
            if cursors[name] > version:  # another process has got further meanwhile
                del cursors[name]
                continue
            try:
                if wanted := [e for e in after(cursors[name]) if follower.wants(e.event, state)]:
                    follower.apply(wanted, state)
                cursors[name] = version
            except Exception as error:
                errors[name] = error
        self._cursors.write(log.subject(id), snapshot, log.kind.lane(state), cursors)
        return errors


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
