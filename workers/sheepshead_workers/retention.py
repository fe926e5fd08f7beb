"""Deleting the tables that need not be kept."""

from typing import Final

from sheepshead.table.state import Table
from sheepshead_service.clock import now
from sheepshead_service.service import Service

DAY_MS: Final = 24 * 60 * 60 * 1000


def tend_finished(service: Service, table: Table) -> int | None:
    """Delete the table if its time has come, or say when it will."""
    days = service.config.retention_days if table.number else 1
    if not days:
        return None
    if now() < (delete_at := table.moved_at + days * DAY_MS):
        return delete_at
    service.directory.forget(table)
    service.table_log.delete(table.id)
    return None
