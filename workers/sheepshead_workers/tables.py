"""Tending a table: bot turns, time-outs, settling, dealing, audits, and telling its players."""

from typing import Any, Final

import msgspec

from sheepshead.actions import Action
from sheepshead.table import disputes
from sheepshead.table.chores import Chore, chores, needs_thought, perform, think
from sheepshead.table.events import HandSettled, TableEvent
from sheepshead.table.fold import fold
from sheepshead.table.state import Table
from sheepshead_service.clock import now
from sheepshead_service.kinds.table_log import TableLog, lane_of
from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service
from sheepshead_workers import retention

SLICE_MS: Final = 40
"""A job starts nothing new at one table after this long, so that other tables get their turn."""


def tend(service: Service, lease: Lease, table_id: str) -> int | None:
    log = service.table_log
    snapshot = log.find(table_id)
    if snapshot is None:
        return None
    if lease.lane == "analysis":
        log.commit(table_id, lambda table: _audits(log, table), lease=lease)
        return None

    table, shift = snapshot.state, _Shift(log)
    while lease.lane == lane_of(table) and shift.has_work(table):
        table = log.commit(table_id, shift.work, lease=lease).state
    _announce(service, table)
    if table.status == "finished":
        return retention.tend_finished(service, table)
    pending = shift.pending(table)
    if pending and lease.lane != lane_of(table):
        service.outbox.mark(lease.subject, lane_of(table), pending[0].at)
        return None
    for chore in pending:
        if chore.at > now() and needs_thought(table, chore):
            shift.choice(table, chore)
    return pending[0].at if pending else None


class _Shift:
    """One job's work at one table."""

    def __init__(self, log: TableLog) -> None:
        self._log = log
        self._ends_at = now() + SLICE_MS
        self._quiet: set[tuple[int, Chore]] = set()  # bots that let the crack window go by

    def pending(self, table: Table) -> list[Chore]:
        return [chore for chore in chores(table) if (table.moved_seq, chore) not in self._quiet]

    def has_work(self, table: Table) -> bool:
        pending = self.pending(table)
        return bool(pending) and pending[0].at <= now() < self._ends_at

    def work(self, table: Table) -> list[TableEvent]:
        """What is due, as one commit. It stops at a settlement, so that viewers see each one."""
        events: list[TableEvent] = []
        while (pending := self.pending(table)) and pending[0].at <= now():
            chore = pending[0]
            caused = perform(table, chore, self.choice(table, chore))
            if not caused:
                # The slice does not end here, or the next job would only ask the same bot again.
                self._quiet.add((table.moved_seq, chore))
                continue
            for event in caused:
                table = fold(table, event, now())
            events += caused
            if isinstance(caused[0], HandSettled) or now() >= self._ends_at:
                break
        return events

    def choice(self, table: Table, chore: Chore) -> Action | None:
        """A slow bot thinks ahead and notes its choice, so that its move comes on time."""
        if not (needs_thought(table, chore) and table.settings.pace_ms):
            return think(table, chore)
        notes, field = self._log.key(table.id, "notes"), f"choice:{chore.seat}"
        # With the time in it, the stamp cannot match another history after a failover.
        stamp = f"{table.moved_seq} {table.moved_at} ".encode()
        noted: Any = self._log.redis.hget(notes, field)
        if noted and noted.startswith(stamp):
            choice: Action | None = msgspec.json.decode(noted[len(stamp) :], type=Action | None)
        else:
            choice = think(table, chore)
            self._log.redis.hset(notes, field, stamp + msgspec.json.encode(choice))
        return choice


def _announce(service: Service, table: Table) -> None:
    notes = service.table_log.key(table.id, "notes")
    announced: Any = service.redis.hget(notes, "announced")
    if (since := int(announced or 0)) != table.version:
        service.directory.update(table, since)
        scored_at = table.last_hand.last_seq if table.last_hand else 0
        if table.disputes or max(scored_at, table.status_seq) > since:
            service.tournaments.hear_from(table)
        # Noted last, so that the job after one that dies here tells it all again.
        service.redis.hset(notes, "announced", str(table.version))


def _audits(log: TableLog, table: Table) -> list[TableEvent]:
    return [
        event
        for dispute in disputes.unaudited(table)
        for event in disputes.audit(dispute, log.record(table, dispute.hand))
    ]
