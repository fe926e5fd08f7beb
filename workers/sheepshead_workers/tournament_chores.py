"""A tournament's chores: drawing its rounds, making their tables, and ending them.

Every step can be done twice, or cut off at any point. A round's draw is committed first, with ids
for its tables, and a table whose log exists is never made again.
"""

import time
from contextlib import suppress
from functools import partial
from typing import Final

from sheepshead.table import session
from sheepshead.tournament import round_tables, rounds
from sheepshead.tournament.events import TablesMade, TournamentEvent
from sheepshead.tournament.state import DrawnTable, Round, Tournament
from sheepshead_service.clock import now
from sheepshead_service.errors import CorruptLog, LaterFormat
from sheepshead_service.ids import derived_id
from sheepshead_workers import pulse
from sheepshead_workers.chores import Chores

SLICE_MS: Final = 100
"""A job makes tables for this long, and leaves the rest of a big round to the next."""

CHECK_MS: Final = 60_000
"""How often a round in play is checked for a table, or its last score, that a failover lost."""

RECHECK_MS: Final = 1000
"""How soon it is checked again if a table is in a later format, for a newer worker to see to."""


class TournamentChores(Chores[Tournament]):
    def do_due(self, state: Tournament) -> None:
        commit = partial(self.service.tournament_log.commit, state.id, lease=self.lease)
        state = commit(lambda tournament: rounds.advance(tournament, now(), derived_id)).state
        if (current := state.round_in_play) and not current.seated:
            commit(self._make_tables)

    def look_ahead(self, state: Tournament) -> int | None:
        if current := state.round_in_play:
            if not current.seated:
                return now()
            if not self._check_round(state, current):
                return now() + RECHECK_MS
            if not current.played_out:
                return now() + CHECK_MS
        return rounds.due_at(state) or now() + CHECK_MS

    def _make_tables(self, tournament: Tournament) -> list[TournamentEvent]:
        current, ends_at = tournament.round_in_play, time.monotonic() + SLICE_MS / 1000
        if current is None or current.seated:
            return []
        made = current.made
        for drawn in current.tables[made:]:
            self.service.tables.open_drawn(tournament, drawn)
            made += 1
            if time.monotonic() >= ends_at:
                break
        return [TablesMade(made)]

    def _check_round(self, tournament: Tournament, current: Round) -> bool:
        """Gives whether this release could check every table."""
        unchecked = [drawn for drawn in current.tables if not drawn.tally.finished]
        for drawn in list(unchecked):
            pulse.beat()
            with suppress(LaterFormat):
                try:
                    self._check_table(tournament, drawn)
                except CorruptLog:  # its own job reports it, and the others must go on
                    write_off = partial(round_tables.write_off, drawn=drawn)
                    self.service.tournament_log.commit(tournament.id, write_off)
                unchecked.remove(drawn)
        return not unchecked

    def _check_table(self, tournament: Tournament, drawn: DrawnTable) -> None:
        log = self.service.table_log
        if (found := log.find(drawn.id)) is None:
            self.service.tables.open_drawn(tournament, drawn)
        elif found.state.status == "finished":
            self.service.following.replay(log, drawn.id, found)
        seats = round_tables.withdrawn_seats(tournament, drawn)
        if not found or round_tables.follow_withdrawals(found.state, seats):
            log.commit(drawn.id, lambda table: round_tables.follow_withdrawals(table, seats))
        if round_tables.must_stop(tournament, drawn) and not (found and found.state.ending):
            log.commit(drawn.id, session.end_after_hand)
