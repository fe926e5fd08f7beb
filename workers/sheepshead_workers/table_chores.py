"""A table's chores: bot turns, time-outs, settling, dealing and audits."""

import time
from contextlib import suppress
from functools import partial
from typing import Final

from redis import RedisError

from sheepshead.table import disputes
from sheepshead.table.chores import Chore, chores, perform
from sheepshead.table.events import TableEvent
from sheepshead.table.fold import fold
from sheepshead.table.state import Table
from sheepshead_service.clock import now
from sheepshead_service.commands.fixed_deals import fixed_deal
from sheepshead_service.errors import UNREADABLE
from sheepshead_service.keys import Lane
from sheepshead_service.kinds.table_log import lane_of, needs_time_to_think
from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service
from sheepshead_workers.chores import Chores
from sheepshead_workers.thinking import choice_for

SLICE_MS: Final[dict[Lane, int]] = {"people": 10, "bots": 40, "analysis": 40}
"""A job starts nothing new at one table after this long, so that other tables get their turn."""


class TableChores(Chores[Table]):
    def __init__(self, service: Service, lease: Lease) -> None:
        super().__init__(service, lease)
        self._log = service.table_log
        self._ends_at = time.monotonic() + SLICE_MS[lease.lane] / 1000
        self._quiet: set[tuple[int, Chore]] = set()  # bots that let the crack window go by

    def do_due(self, state: Table) -> None:
        if disputes.unaudited(state):
            self._log.commit(state.id, self._audits, lease=self.lease)
        while (pending := self._pending(state)) and pending[0].at <= now():
            state = self._log.commit(state.id, self._next_commit, lease=self.lease).state
            if time.monotonic() >= self._ends_at:
                break

    def look_ahead(self, state: Table) -> int | None:
        pending = self._pending(state)
        for chore in pending:
            if chore.at > now() and needs_time_to_think(state, chore):
                choice_for(self._log, state, chore)
        return pending[0].at if pending else None

    def _pending(self, table: Table) -> list[Chore]:
        if self.lease.lane != lane_of(table):
            return []
        return [chore for chore in chores(table) if (table.moved_seq, chore) not in self._quiet]

    def _next_commit(self, table: Table) -> list[TableEvent]:
        """What is due, as one commit. It stops at a settlement, so that viewers see each one."""
        before, events = table, list[TableEvent]()
        while (pending := self._pending(table)) and (chore := pending[0]).at <= now():
            if chore.kind == "settle" and table.settings.tournament_id:
                with suppress(RedisError, *UNREADABLE):  # play goes on without its tournament
                    self.service.tournament_log.raise_format(table.settings.tournament_id)
            fixed = partial(fixed_deal, self._log, table)
            caused = perform(table, chore, choice_for(self._log, table, chore), fixed)
            if not caused:
                # The slice does not end here, or the next job would only ask the same bot again.
                self._quiet.add((table.moved_seq, chore))
                continue
            for event in caused:
                table = fold(table, event, now())
            events += caused
            if chore.kind == "settle" or time.monotonic() >= self._ends_at:
                break
        return self.service.tables.signed(before, events)

    def _audits(self, table: Table) -> list[TableEvent]:
        keys = self.service.keys.trusted
        return [
            event
            for dispute in disputes.unaudited(table)
            for event in disputes.audit(table, dispute, self._log.record(table, dispute.hand), keys)
        ]
