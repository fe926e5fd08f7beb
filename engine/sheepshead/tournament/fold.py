"""Applying an event to a tournament. Nothing is judged here."""

from collections.abc import Iterable
from typing import Any, Final, TypeVar, assert_never

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.erasure import ERASED_REASON, PlayerErased, without_words_of
from sheepshead.tournament import events as ev
from sheepshead.tournament.state import DrawnTable, Entrant, Penalty, Round, Tournament

S = TypeVar("S", bound=Struct)

_CHANGES: Final = ev.EntrantAdded | ev.EntrantWithdrawn | ev.EntrantReturned | ev.JoinCodeChanged


def fold(tournament: Tournament | None, event: ev.TournamentEvent, at: int) -> Tournament:
    """The tournament after an event that happened at `at`, in milliseconds since 1970."""
    if isinstance(event, ev.TournamentOpened):
        return _opened(event, at)
    if tournament is None:
        raise ValueError("A tournament's log must begin with tournament_opened.")
    entrants, rounds = tournament.entrants, tournament.rounds
    changes = tournament.changes + isinstance(event, _CHANGES)
    tournament = replace(tournament, version=tournament.version + 1, changes=changes)
    match event:
        case ev.EntrantAdded():
            new = Entrant(event.entrant, event.player_id, event.name, event.bot, event.guest)
            return replace(tournament, entrants=(*entrants, new))
        case ev.EntrantWithdrawn():
            listed = any(each.table_of(event.entrant) for each in reversed(rounds))
            return _with_entrant(
                tournament, event.entrant, withdrawn=True, by_host=event.by_host, listed=listed
            )
        case ev.EntrantReturned():
            return _with_entrant(tournament, event.entrant, withdrawn=False, by_host=False)
        case ev.PenaltyGiven(number, units, reason):
            had = entrants[number - 1].penalties
            given = Penalty(len(had) + 1, units, reason, tournament.rounds_begun, lifted=False)
            return _with_entrant(tournament, number, penalties=(*had, given))
        case ev.PenaltyLifted(number, penalty):
            penalties = _changed(entrants[number - 1].penalties, penalty, lifted=True)
            return _with_entrant(tournament, number, penalties=penalties)
        case ev.JoinCodeChanged():
            return replace(tournament, join_code=event.join_code)
        case ev.RoundDrawn():
            return replace(tournament, rounds=(*rounds, _drawn(event)), moved_at=at)
        case ev.TablesMade():
            return replace(tournament, rounds=_changed(rounds, len(rounds), made=event.count))
        case ev.TableScored():
            tables = _changed(rounds[event.round - 1].tables, event.table, tally=event.tally)
            return replace(tournament, rounds=_changed(rounds, event.round, tables=tables))
        case ev.RoundEnded():
            rounds = _changed(rounds, event.round, ended=True)
            return replace(tournament, rounds=rounds, moved_at=at)
        case ev.ClockSetBack():
            return replace(tournament, moved_at=at)
        case ev.EndCalled():
            return replace(tournament, ending=True)
        case ev.CutShort():
            return replace(tournament, ending=True, cut_short=True)
        case ev.RoundExpired():
            return replace(tournament, ending=True, cut_short=True, expired=True)
        case ev.TournamentFinished():
            return replace(tournament, finish_reason=event.reason, moved_at=at)
        case ev.FormatRaised():
            return tournament
        case PlayerErased(player_id):
            erasures = (*tournament.erasures, (player_id, tournament.version))
            entrants = tuple(_erased(each, player_id, tournament.host_id) for each in entrants)
            return replace(tournament, entrants=entrants, erasures=erasures)
        case _:
            assert_never(event)


def after(tournament: Tournament, events: Iterable[ev.TournamentEvent], at: int) -> Tournament:
    for event in events:
        tournament = fold(tournament, event, at)
    return tournament


def _opened(event: ev.TournamentOpened, at: int) -> Tournament:
    return Tournament(
        event.tournament_id, event.host_id, event.terms, event.join_code, event.secret, at, at
    )


def _drawn(event: ev.RoundDrawn) -> Round:
    tables = []
    for table_id, seats in zip(event.table_ids, event.seats, strict=True):
        zeros = (0,) * len(seats)
        tables.append(DrawnTable(table_id, seats, ev.Tally(zeros, zeros, zeros)))
    return Round(tuple(tables))


def _erased(entrant: Entrant, player_id: str, host_id: str) -> Entrant:
    """A penalty's reason is the host's words, and is about the entrant."""
    if player_id not in (host_id, entrant.player_id):
        return entrant
    penalties = tuple(replace(each, reason=ERASED_REASON) for each in entrant.penalties)
    return without_words_of(player_id, replace(entrant, penalties=penalties))


def _with_entrant(tournament: Tournament, number: int, **changes: Any) -> Tournament:
    return replace(tournament, entrants=_changed(tournament.entrants, number, **changes))


def _changed(items: tuple[S, ...], number: int, **changes: Any) -> tuple[S, ...]:
    """`number` counts from 1."""
    return (*items[: number - 1], replace(items[number - 1], **changes), *items[number:])
