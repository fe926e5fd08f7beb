"""Making all derived data again from the logs. Each step is safe beside a running service.

A player's feed gets only the notices that it missed, and that are new enough to be kept. A packed
log stays packed: its index and checkpoint are mended, but its events and refusals cannot be.
"""

from collections.abc import Iterator
from typing import Any, Final

from redis import RedisError

from sheepshead_service.data import inventory
from sheepshead_service.data.watcher import Watcher
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.followers.following import cause
from sheepshead_service.log.batches import batches
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.outbox import RETRY_LANE
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.redis.scripts import script
from sheepshead_service.service import Service

_MAX_RACES: Final = 500

_Snapshot = Snapshot[Any, Any]


def rebuild(service: Service, watcher: Watcher) -> int:
    """Gives the number of logs rebuilt."""
    redis, followers, rebuilt = service.redis, service.following.followers, 0
    for player_id in watcher.track(inventory.player_ids(redis), "Clearing lists"):
        with watcher.despite_damage("It is left as it is."):
            service.accounts.mend_listing(player_id)
        for follower in followers:
            with watcher.despite_damage("It is left as it is."):
                follower.mend_player(player_id)
    for follower in followers:
        follower.mend()
    service.analyses.forget_failures()
    for subject in watcher.track(inventory.subjects(redis), "Rebuilding"):
        with watcher.despite_damage("It is skipped."):
            log, id = service.logs.holding(str(subject))
            if snapshot := _reindex(log, id):
                _replay(service, log, id, snapshot, watcher)
                rebuilt += 1
                with watcher.despite_damage("Those refused attempts cannot be made again."):
                    log.packs.check_refusals(str(subject))
    return rebuilt


def _replay(
    service: Service, log: EventLog[Any, Any], id: str, snapshot: _Snapshot, watcher: Watcher
) -> None:
    subject, kind = log.subject(id), log.kind
    for name, error in service.following.replay(log, id, snapshot).items():
        if isinstance(error, RedisError) and not isinstance(error, CorruptLog):
            raise error
        watcher.fault(f"The follower {name} failed on {subject}. {cause(error)}")
    # Retention must look at a finished log again, but years of them must not delay a turn.
    lane = RETRY_LANE if kind.is_finished(snapshot.state) else kind.lane(snapshot.state)
    service.outbox.start_afresh(subject, lane)


def _reindex(log: EventLog[Any, Any], id: str) -> _Snapshot | None:
    """Fold the whole log, and replace its index and checkpoint. Gives None if it has gone."""
    replace = script(log.redis, "log/stub", "data/reindex")
    key_names = [log.key(id, "log"), log.key(id, "notes"), log.key(id, "index")]
    snapshot: _Snapshot | None = None
    rows: list[str] = []  # those that are not written yet
    written = 0
    for _ in range(_MAX_RACES):
        if log.packs.start(log.subject(id)).packed:
            if mended := log.packer.mend(id):
                return mended
            continue
        known = snapshot
        for snapshot, more in _folded(log, id, known):  # noqa: B007
            rows += more
        if snapshot is None:
            return None
        if snapshot is known:  # not overtaken, but deleted or rolled back by a failover
            snapshot, rows, written = None, [], 0
            continue
        for batch, is_last in batches([(row,) for row in rows]):
            head = snapshot.version, snapshot.commit, log.checkpoint(snapshot) if is_last else ""
            if not replace(key_names, [*head, written, *batch]):
                break
            rows, written = rows[len(batch) :], written + len(batch)
        else:
            return snapshot
    raise CorruptLog(f"{log.subject(id)} is changing too fast to rebuild.")


def _folded(
    log: EventLog[Any, Any], id: str, snapshot: _Snapshot | None
) -> Iterator[tuple[_Snapshot, list[str]]]:
    for entry, stamp in log.scan(id, snapshot.version + 1 if snapshot else 1):
        try:
            snapshot, rows = log.extend(snapshot, [entry], stamp)
        except SIGNS_OF_DAMAGE:
            place = f"Event {entry.seq} of {log.subject(id)}"
            raise CorruptLog(f"{place} does not follow from those before it.") from None
        yield snapshot, rows
