"""The course of a tournament: starting its rounds, ending them, and finishing."""

from collections.abc import Callable
from typing import Final

from sheepshead.errors import Refusal
from sheepshead.table.chores import PACES_BETWEEN_HANDS
from sheepshead.table.real_cards.dealing import FEWEST
from sheepshead.tournament import events as ev
from sheepshead.tournament.draw import draw
from sheepshead.tournament.fold import after
from sheepshead.tournament.permissions import require_host, require_unfinished
from sheepshead.tournament.state import Tournament

IDLE_MS: Final = 30 * 24 * 60 * 60 * 1000
"""A tournament expires if it waits this long for a start, or for a round of real cards to end."""

TableIds = Callable[[str, int, ev.Seats], str]
"""A table's id, from the tournament's secret, the round's number and who sits there."""


def start(tournament: Tournament, asker_id: str, ids: TableIds) -> list[ev.TournamentEvent]:
    """The host begins the first round, or the next."""
    require_host(tournament, asker_id, "start it")
    require_unfinished(tournament)
    if tournament.round_in_play:
        raise Refusal("round_in_play", f"Round {len(tournament.rounds)} is still being played.")
    if problem := why_no_draw(tournament):
        raise Refusal("too_few_entrants", problem)
    return [_next_round(tournament, ids)]


def why_no_draw(tournament: Tournament) -> str | None:
    """What the field lacks for a round, and what the host can do about it."""
    have = len(tournament.field)
    if tournament.terms.real_cards:
        need, advice = FEWEST, f"Enter {FEWEST - have} more"
        advice += ", or end the tournament." if tournament.rounds else "."
    else:
        need = 1 if tournament.rounds else tournament.terms.full_table
        advice = "The host can enter bots."
    there = "there is 1" if have == 1 else f"there are {have}"
    return f"It takes {need} to start, and {there}. {advice}" if have < need else None


def end(
    tournament: Tournament, asker_id: str, *, cut_short: bool = False
) -> list[ev.TournamentEvent]:
    """Unless it is cut short, a round in play is played out, so that all have as many hands."""
    require_host(tournament, asker_id, "end it")
    require_unfinished(tournament)
    if tournament.round_in_play is None:
        return [ev.TournamentFinished("host_ended")]
    if cut_short:
        return [] if tournament.cut_short else [ev.CutShort()]
    return [] if tournament.ending else [ev.EndCalled()]


def advance(tournament: Tournament, now: int, ids: TableIds) -> list[ev.TournamentEvent]:
    """What happens by itself, once its time has come."""
    due = due_at(tournament)
    if due is None or now < due:
        return []
    if current := tournament.round_in_play:
        if not current.played_out:
            return [ev.RoundExpired()]
        ended = ev.RoundEnded(len(tournament.rounds))
        return [ended, *advance(after(tournament, [ended], now), now, ids)]
    if reason := _reason_to_finish(tournament):
        return [ev.TournamentFinished(reason)]
    if next_round_at(tournament) is None:
        return [ev.TournamentFinished("expired")]
    return [_next_round(tournament, ids)]


def due_at(tournament: Tournament) -> int | None:
    """When `advance` next has something to do. None while that is up to the tables."""
    if tournament.status == "finished":
        return None
    if current := tournament.round_in_play:
        if current.played_out:
            return tournament.moved_at
        # No clock plays out a round of real cards.
        can_expire = tournament.terms.real_cards and not tournament.cut_short
        return tournament.moved_at + IDLE_MS if can_expire else None
    if _reason_to_finish(tournament):
        return tournament.moved_at
    starts_at = next_round_at(tournament)
    return tournament.moved_at + IDLE_MS if starts_at is None else starts_at


def next_round_at(tournament: Tournament) -> int | None:
    """When the break ends, if this is one that ends by itself."""
    terms = tournament.terms
    if tournament.status != "playing" or tournament.round_in_play or terms.manual_rounds:
        return None
    pause = max(1000 * terms.break_seconds, PACES_BETWEEN_HANDS * terms.pace_ms)
    return tournament.moved_at + pause


def _reason_to_finish(tournament: Tournament) -> ev.Ending | None:
    if tournament.cut_short:
        return "expired" if tournament.expired else "host_ended"
    if len(tournament.rounds) >= tournament.terms.rounds:
        return "rounds_played"
    if tournament.rounds and not tournament.field:
        return "all_withdrawn"
    return "host_ended" if tournament.ending else None


def _next_round(tournament: Tournament, ids: TableIds) -> ev.RoundDrawn:
    number, secret = len(tournament.rounds) + 1, tournament.secret
    seats = draw(
        [entrant.number for entrant in tournament.field],
        tournament.terms,
        (table.seats for earlier in tournament.rounds for table in earlier.tables),
        f"{secret} {number}",
    )
    return ev.RoundDrawn(number, tuple(ids(secret, number, table) for table in seats), seats)
