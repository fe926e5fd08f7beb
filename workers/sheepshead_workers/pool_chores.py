"""A pool's chores: matching its seekers, and making their tables.

Every step can be done twice, or cut off at any point. A match is committed first, with the id of
its table, and a table whose log exists is never made again.
"""

import random
import time
from contextlib import suppress
from functools import partial
from typing import Final

from sheepshead.pool import results, seeking
from sheepshead.pool.events import PoolEvent
from sheepshead.pool.state import Pool
from sheepshead_service.clock import now
from sheepshead_service.errors import CorruptLog, LaterFormat
from sheepshead_service.ids import new_id
from sheepshead_workers.chores import Chores

SLICE_MS: Final = 50
"""A job makes tables for this long, and leaves the rest of a crowd to the next."""

LOOK_MS: Final = 1000
"""How often seekers are looked at, since one can go or come back with no event to say so."""

CHECK_MS: Final = 60_000
CHECKED: Final = 4
"""Each job checks this many older tables, for a log or a result that a failover lost."""


class PoolChores(Chores[Pool]):
    def do_due(self, state: Pool) -> None:
        commit = partial(self.service.logs.pools.commit, state.id, lease=self.lease)
        if state.seekers:
            state = commit(self._match).state
        if made := self._make_tables(state):
            commit(partial(results.seated, table_ids=made))

    def look_ahead(self, state: Pool) -> int | None:
        older = [id for id, at in state.in_play.items() if abs(now() - at) >= CHECK_MS]
        for table_id in random.sample(older, min(len(older), CHECKED)):
            with suppress(LaterFormat):
                self._check(state, table_id)
        if state.matches:
            return now()
        if state.seekers:
            fills = (seeking.fills_at(state.terms, since) for since in state.seekers.values())
            return min([now() + LOOK_MS, *(at for at in fills if at and at > now())])
        return now() + CHECK_MS if state.in_play else None

    def _match(self, pool: Pool) -> list[PoolEvent]:
        silences = self.service.pools.silences(pool.seekers)
        return seeking.match(pool, now(), silences, random.SystemRandom(), new_id)

    def _make_tables(self, pool: Pool) -> list[str]:
        made, ends_at = [], time.monotonic() + SLICE_MS / 1000
        for table_id, match in pool.matches.items():
            with suppress(CorruptLog):  # it is written off later, and must hold up no other
                self.service.tables.open_matched(table_id, pool.id, match)
            made.append(table_id)
            if time.monotonic() >= ends_at:
                break
        return made

    def _check(self, pool: Pool, table_id: str) -> None:
        log, found = self.service.table_log, None
        with suppress(CorruptLog):  # its own job reports it
            found = log.find(table_id)
        if found is None:
            write_off = partial(results.write_off, table_id=table_id)
            self.service.logs.pools.commit(pool.id, write_off)
        elif found.state.status == "finished":
            self.service.following.replay(log, table_id, found)
