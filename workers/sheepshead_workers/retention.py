"""Deleting the finished logs that need not be kept."""

from typing import Any, Final

from sheepshead_service.clock import now
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.service import Service

DAY_MS: Final = 24 * 60 * 60 * 1000


def delete_when_due(
    service: Service, log: EventLog[Any, Any], id: str, latest: Snapshot[Any, Any]
) -> int | None:
    """Delete the log if its time has come, or say when to look again."""
    days = service.config.retention_days if log.kind.was_played(latest.state) else 1
    if not days:
        return None
    # From the last event, so that a dispute or a ruling is kept as long as a hand is.
    last_at = max(latest.at, _end_of(service, log.kind.parent(latest.state)))
    if now() < (delete_at := last_at + days * DAY_MS):
        return delete_at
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
    return found.at if log.kind.is_finished(found.state) else now()
