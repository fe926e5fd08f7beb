"""Copying each finished table's result to its pool."""

from collections.abc import Sequence

from sheepshead.event import Entry
from sheepshead.pool.results import count
from sheepshead.table import events as ev
from sheepshead.table.state import Table
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds.table_log import TableLog


class PoolResults(Follower[Table, ev.TableEvent]):
    name = "pool_results"
    follows = TableLog
    events = ev.TableFinished

    def wants(self, event: ev.TableEvent, state: Table) -> bool:
        return bool(state.settings.pool_id) and super().wants(event, state)

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        log, id = self.logs.pools, state.settings.pool_id
        if id and (found := log.find(id)) and found.state.awaits(state.id):
            hands = self.logs.tables.closed_hands(state)
            log.commit(id, lambda pool: count(pool, state, hands))
