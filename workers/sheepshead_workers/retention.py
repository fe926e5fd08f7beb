"""Deleting the tables that need not be kept."""

from typing import Final

from sheepshead.table.state import Table
from sheepshead_service.clock import now
from sheepshead_service.service import Service

DAY_MS: Final = 24 * 60 * 60 * 1000


def tend_finished(service: Service, table: Table) -> int | None:
    """Delete the table if its time has come, or say when to look again."""
    days = service.config.retention_days if table.number else 1
    latest = days and service.table_log.find(table.id)
    if not latest:
        return None
    # From the last event, so that a dispute or a ruling is kept as long as a hand is.
    last_at = latest.at
    tournament_id = table.settings.tournament_id
    if tournament := tournament_id and service.tournament_log.find(tournament_id):
        # Its tables can be disputed while it runs, and its standings lead to them after that.
        last_at = max(last_at, tournament.at if tournament.state.status == "finished" else now())
    if now() < (delete_at := last_at + days * DAY_MS):
        return delete_at
    # In this order, a worker that dies half way leaves a table to be found again.
    service.directory.forget(latest.state)
    if service.table_log.delete(table.id, latest.version):
        return None
    service.directory.update(service.table_log.load(table.id).state)
    return now() + days * DAY_MS
