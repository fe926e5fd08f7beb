"""Finished logs: packing those that lie still, and deleting those that need not be kept."""

import time
from collections.abc import Callable
from typing import Any, Final

from sheepshead_service.clock import now
from sheepshead_service.errors import CorruptLog
from sheepshead_service.keys import Lane
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.outbox import Lease
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.service import Service
from sheepshead_workers import pulse

DAY_MS: Final = 24 * 60 * 60 * 1000

PACKING_LANE: Final[Lane] = "bots"
"""So that packing delays no person's turn."""

RENEW_SECONDS: Final = 0.25
RETRY_MS: Final = 1000

_Log = EventLog[Any, Any]
_Snapshot = Snapshot[Any, Any]


def put_away(service: Service, lease: Lease, log: _Log, id: str, latest: _Snapshot) -> int | None:
    """Delete or pack a finished log if its time has come. Gives when this lane must look again."""
    delete_at = _delete_at(service, log, id, latest)
    pack_at = latest.at + 1000 * service.config.pack_after_seconds
    if delete_at and delete_at <= now():
        return _delete(service, log, id, latest)
    if delete_at and delete_at <= pack_at:
        return delete_at
    if lease.lane != PACKING_LANE:
        service.outbox.mark(lease.subject, PACKING_LANE, pack_at)
        return delete_at
    if now() < pack_at:
        return pack_at
    try:
        packed = log.packer.pack(id, latest.version, keeper(service, lease))
    except CorruptLog:
        if delete_at:  # it is set aside, but must still go in its time
            service.outbox.mark(lease.subject, lease.lane, delete_at)
        raise
    if not packed:  # the log has changed, or a failover has lost a part of the pack
        return now() + RETRY_MS
    log.uncache(id)  # or an upgrade's years of tables would push out those in play
    return delete_at


def keeper(service: Service, lease: Lease) -> Callable[[], None]:
    """What a long job calls as it goes, so that it is taken neither for dead nor for hung."""
    renewed = time.monotonic()

    def keep_alive() -> None:
        nonlocal renewed
        if time.monotonic() - renewed >= RENEW_SECONDS:
            renewed = time.monotonic()
            pulse.beat()
            service.outbox.renew(lease)

    return keep_alive


def _delete_at(service: Service, log: _Log, id: str, latest: _Snapshot) -> int | None:
    days = service.config.retention_days if log.kind.was_played(latest.state) else 1
    if not days:
        return None
    # From the last event, so that a dispute or a ruling is kept as long as a hand is.
    used_at = log.last_used_at(id, latest)
    return max(used_at, _end_of(service, log.kind.parent(latest.state))) + days * DAY_MS


def _delete(service: Service, log: _Log, id: str, latest: _Snapshot) -> int | None:
    if not log.delete(id, latest.version):
        return now()
    # If the worker dies here, readers skip what is left in lists, and a rebuild drops it.
    service.following.forget(log, latest.state)
    return None


def _end_of(service: Service, parent: str | None) -> int:
    """A tournament's tables can be disputed while it runs, and its standings lead to them after."""
    if parent is None:
        return 0
    log, id = service.logs.holding(parent)
    if (found := log.find(id)) is None:
        return 0
    return log.last_used_at(id, found) if log.kind.is_finished(found.state) else now()
