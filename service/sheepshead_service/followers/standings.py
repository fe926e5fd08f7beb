"""Copying each table's totals to its tournament."""

from collections.abc import Sequence

from sheepshead.event import Entry
from sheepshead.table import events as ev
from sheepshead.table.state import Table
from sheepshead.tournament.events import TournamentEvent
from sheepshead.tournament.round_tables import score
from sheepshead.tournament.state import Tournament
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds.table_log import TableLog


class Standings(Follower[Table, ev.TableEvent]):
    name = "standings"
    follows = TableLog
    events = ev.ScoreEvent | ev.TableFinished | ev.DisputeRaised
    at_once = from_1_0_0 = True

    def wants(self, event: ev.TableEvent, state: Table) -> bool:
        return bool(state.settings.tournament_id) and super().wants(event, state)

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        def decide(tournament: Tournament) -> list[TournamentEvent]:
            # Read after the tournament, so that a slow run cannot put back an older score.
            return score(tournament, self.logs.tables.load(state.id).state)

        log, id = self.logs.tournaments, state.settings.tournament_id
        if id and log.find(id):  # a table can outlast its tournament
            log.commit(id, decide)
