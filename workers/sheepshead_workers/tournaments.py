"""Tending a tournament: making its tables, ending its rounds, and keeping it no longer than due.

Every step can be done twice, or cut off at any point. A round's draw is committed first, with ids
for its tables, and a table whose log exists is never made again.
"""

from functools import partial
from typing import Final

from sheepshead.tournament import rounds, tables
from sheepshead.tournament.events import TablesMade, TournamentEvent
from sheepshead.tournament.state import DrawnTable, Round, Tournament
from sheepshead_service.clock import now
from sheepshead_service.commands.tables import opening
from sheepshead_service.errors import CorruptLog
from sheepshead_service.ids import derived_id
from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service
from sheepshead_workers.retention import DAY_MS

SLICE_MS: Final = 100
"""A job makes tables for this long, and leaves the rest of a big round to the next."""

PATROL_MS: Final = 60_000
"""How often a round in play is checked for a table, or its last score, that a failover lost."""


def tend(service: Service, lease: Lease, id: str) -> int | None:
    log = service.tournament_log
    if log.find(id) is None:
        return None
    tournament = log.commit(id, lambda t: rounds.advance(t, now(), derived_id), lease=lease).state
    if (current := tournament.round_in_play) and not current.seated:
        tournament = log.commit(id, lambda t: _make_tables(service, t), lease=lease).state
    service.tournaments.rosters.update(tournament)
    if tournament.status == "finished":
        return _tend_finished(service, id)
    if current := tournament.round_in_play:
        if not current.seated:
            return now()
        _patrol(service, tournament, current)
    return rounds.due_at(tournament) or now() + PATROL_MS


def _make_tables(service: Service, tournament: Tournament) -> list[TournamentEvent]:
    current, ends_at = tournament.round_in_play, now() + SLICE_MS
    if current is None or current.seated:
        return []
    made = current.made
    for drawn in current.tables[made:]:
        _make_table(service, tournament, drawn)
        made += 1
        if now() >= ends_at:
            break
    return [TablesMade(made)]


def _make_table(service: Service, tournament: Tournament, drawn: DrawnTable) -> None:
    settings, holders = tables.settings_of(tournament, drawn), tables.holders_of(tournament, drawn)
    made = service.table_log.create(
        drawn.id, lambda: opening(drawn.id, tournament.host_id, settings, holders)
    )
    # The table's own job does this too, but perhaps after the round is shown.
    service.directory.update(made.state)


def _patrol(service: Service, tournament: Tournament, current: Round) -> None:
    for drawn in current.tables:
        if drawn.tally.finished:
            continue
        try:
            _check_table(service, tournament, drawn)
        except CorruptLog:  # its own job reports it, and the others must go on
            service.tournament_log.commit(tournament.id, partial(tables.write_off, drawn=drawn))


def _check_table(service: Service, tournament: Tournament, drawn: DrawnTable) -> None:
    if (found := service.table_log.find(drawn.id)) is None:
        _make_table(service, tournament, drawn)
    elif found.state.status == "finished":
        service.tournaments.hear_from(found.state)
    if seats := tables.withdrawn_seats(tournament, drawn):
        service.table_log.commit(drawn.id, lambda table: tables.hand_to_bots(table, seats))


def _tend_finished(service: Service, id: str) -> int | None:
    """Delete the tournament if its time has come, or say when to look again."""
    latest = service.tournament_log.load(id)
    days = service.config.retention_days if latest.state.rounds else 1
    if not days:
        return None
    if now() < (delete_at := latest.at + days * DAY_MS):
        return delete_at
    return None if service.tournament_log.delete(id, latest.version) else now()
