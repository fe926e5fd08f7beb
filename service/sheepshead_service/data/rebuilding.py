"""Making all derived data again from the logs. Each step is safe beside a running service."""

from collections.abc import Iterator
from typing import Any, Final

from sheepshead.table.state import Table
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.data import inventory
from sheepshead_service.data.watcher import Watcher
from sheepshead_service.errors import CorruptLog
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.redis.scripts import script
from sheepshead_service.service import Service

FOLD_ERRORS: Final = (ValueError, LookupError, AssertionError, TypeError)
"""What folding raises for an event that does not follow from those before it."""

_MAX_RACES: Final = 500


def rebuild(service: Service, watcher: Watcher) -> int:
    """Gives the number of logs rebuilt."""
    redis, logs, rebuilt = service.redis, inventory.logs_of(service), 0
    for player_id in watcher.track(inventory.player_ids(redis), "Clearing lists"):
        with watcher.despite_damage("Their lists are skipped."):
            _clear_lists(service, player_id)
    for shelf in ("waiting", "live"):
        _clear_list(service.table_log, keys.lobby(shelf))
    for subject in watcher.track(inventory.subjects(redis), "Rebuilding"):
        with watcher.despite_damage("It is skipped."):
            if subject.kind not in logs:
                raise CorruptLog(f"{subject} is from a later release.")
            if state := _reindex(logs[subject.kind], subject.id):
                _announce(service, logs[subject.kind], subject.id, state)
                rebuilt += 1
    return rebuilt


def _reindex(log: EventLog[Any, Any], id: str) -> Any:
    """Fold the whole log, and replace its index and checkpoint. Gives None if it has gone."""
    replace = script(log.redis, "log/reindex")
    key_names = [log.key(id, part) for part in ("log", "notes", "index")]
    snapshot: Snapshot[Any, Any] | None = None
    rows: list[str] = []
    for _ in range(_MAX_RACES):
        known = snapshot
        for snapshot, more in _folded(log, id, known):  # noqa: B007
            rows += more
        if snapshot is None:
            return None
        if snapshot is known:  # not overtaken, but deleted or rolled back by a failover
            snapshot, rows = None, []
        elif replace(
            key_names, [snapshot.version, snapshot.commit, log.checkpoint(snapshot), *rows]
        ):
            return snapshot.state
    raise CorruptLog(f"{log.subject(id)} is changing too fast to rebuild.")


def _folded(
    log: EventLog[Any, Any], id: str, snapshot: Snapshot[Any, Any] | None
) -> Iterator[tuple[Snapshot[Any, Any], list[str]]]:
    for entry, commit in log.scan(id, snapshot.version + 1 if snapshot else 1):
        try:
            snapshot, rows = log.extend(snapshot, [entry], commit)
        except FOLD_ERRORS:
            place = f"Event {entry.seq} of {log.subject(id)}"
            raise CorruptLog(f"{place} does not follow from those before it.") from None
        yield snapshot, rows


def _announce(service: Service, log: EventLog[Any, Any], id: str, state: Any) -> None:
    subject, due = log.subject(id), log.kind.due(None, state)
    if isinstance(state, Table):
        service.directory.update(state)
    else:
        service.tournaments.rosters.update(state)
    if state.status == "finished":
        # Retention must look at it again, but years of old tables must not delay a turn.
        due.pop("people", None)
        due["bots"] = now()
    service.redis.hdel(keys.failures(keys.partition(subject)), subject)
    for lane, at in due.items():
        service.outbox.mark(subject, lane, at)


def _clear_lists(service: Service, player_id: str) -> None:
    for shelf in ("live", "finished"):
        _clear_list(service.table_log, keys.of_player(player_id, shelf))
    _clear_list(service.tournament_log, keys.of_player(player_id, "tournaments"))
    # To have been told more than the log holds would keep the coming news from the player.
    told = keys.of_player(player_id, "told")
    for id, version in service.redis.hscan_iter(told, count=1000):
        if not _reaches(service.table_log, id, version):
            service.redis.hdel(told, id)


def _reaches(log: EventLog[Any, Any], id: bytes, version: bytes) -> bool:
    key = log.key(id.decode(errors="replace"), "log")
    if log.redis.type(key) != b"stream" or not version.isdigit():
        return False
    return bool(log.redis.xrange(key, version, count=1))


def _clear_list(log: EventLog[Any, Any], key: str) -> None:
    """Drop the entries that have no log. Each ends with an id."""
    if log.redis.type(key) not in (b"zset", b"none"):
        log.redis.delete(key)
    for entry, _ in log.redis.zscan_iter(key, count=1000):
        id = entry.decode(errors="replace").rpartition("-")[2]
        if not log.redis.exists(log.key(id, "log")):
            log.redis.zrem(key, entry)
