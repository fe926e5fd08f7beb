"""The commands on tournaments: each reads the log, lets the engine decide, and commits."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from redis import RedisError

from sheepshead.table.state import Table
from sheepshead.tournament import events as ev
from sheepshead.tournament.state import Tournament
from sheepshead.tournament.tables import score
from sheepshead.tournament.terms import Terms
from sheepshead.tournament.view import TournamentView, players_view, spectators_view
from sheepshead_service.commands.limits import Limits
from sheepshead_service.commands.players import Player
from sheepshead_service.config import Config
from sheepshead_service.errors import CorruptLog, OverLimit
from sheepshead_service.followers.rosters import Rosters
from sheepshead_service.ids import derived_id, new_id, new_join_code
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.kinds.tournament_log import TournamentLog
from sheepshead_service.log.event_log import Commit, RequestKey

MAX_LIVE: Final = 20
"""The tournaments that one player can host or be entered in at once."""

VIEWS_KEPT: Final = 64

Decide = Callable[[Tournament], list[ev.TournamentEvent]]


class Tournaments:
    def __init__(
        self, log: TournamentLog, table_log: TableLog, limits: Limits, config: Config
    ) -> None:
        self.rosters = Rosters(log)
        self._log = log
        self._table_log = table_log
        self._limits = limits
        self._config = config
        self._views: dict[str, tuple[Tournament, TournamentView]] = {}

    def open(self, host: Player, terms: Terms, key: RequestKey | None) -> Tournament:
        id = derived_id(host.salt, "tournament", key.name) if key else new_id()

        def decide() -> list[ev.TournamentEvent]:
            self.check_quota(host)
            self._limits.spend("new_tables", host.id)
            code, secret = new_join_code(), secrets.token_hex(32)
            return [ev.TournamentOpened(ev.LOG_FORMAT, id, host.id, terms, code, secret)]

        return self._listed(self._log.create(id, decide, key)).state

    def change(self, id: str, decide: Decide, key: RequestKey | None) -> Commit[Tournament]:
        return self._listed(self._log.commit(id, decide, key))

    def view(self, tournament: Tournament, player_id: str | None) -> TournamentView:
        """A whole room may be watching, so the standings are added up once for each change."""
        kept = self._views.pop(tournament.id, None)
        shared = kept[1] if kept and kept[0] is tournament else spectators_view(tournament)
        self._views[tournament.id] = tournament, shared
        if len(self._views) > VIEWS_KEPT:
            del self._views[next(iter(self._views))]
        return players_view(tournament, shared, player_id) if player_id else shared

    def hear_from(self, table: Table) -> None:
        """Bring the standings up to date with a table, if it is a tournament's."""

        def decide(tournament: Tournament) -> list[ev.TournamentEvent]:
            # Read after the tournament, so that a slow caller cannot put back an older score.
            return score(tournament, self._table_log.load(table.id).state)

        id = table.settings.tournament_id
        with suppress(CorruptLog):  # the tournament's own job reports it, and play goes on
            if id and self._log.find(id):  # a table can outlast its tournament's retention
                self._log.commit(id, decide)

    def check_quota(self, player: Player) -> None:
        if self._config.rate_limit and len(self.rosters.live(player.id)) >= MAX_LIVE:
            detail = f"You have {MAX_LIVE} live tournaments, which is the most. End or leave one."
            raise OverLimit("quota_reached", "tournaments", 60, detail)

    def _listed(self, commit: Commit[Tournament]) -> Commit[Tournament]:
        """A worker will do this too. Doing it now lets people see their own change at once."""
        with suppress(RedisError):
            self.rosters.update(commit.state, since=commit.seq - 1)
        return commit
