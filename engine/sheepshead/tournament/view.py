"""A tournament as one viewer may see it."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.event import moment
from sheepshead.rules import Rules
from sheepshead.tournament.events import Ending
from sheepshead.tournament.rounds import next_round_at
from sheepshead.tournament.standings import Standing, standings
from sheepshead.tournament.state import DrawnTable, Status, Tournament

Progress = Literal["playing", "finished"]


class RoundTable(Struct, frozen=True):
    """One table of a round."""

    number: Annotated[int, "From 1 in each round."]
    id: str
    status: Progress
    player_ids: Annotated[list[str | None], "Who was drawn to each seat. Null is a filler bot."]
    hand_count: Annotated[int, "More than the tournament's at a table where players sit out."]
    hands_played: int
    open_disputes: Annotated[int, "How many disputes await the host's ruling."]


class RoundView(Struct, frozen=True):
    """A round that has begun."""

    number: int
    status: Progress
    tables: list[RoundTable]


class TournamentView(Struct, frozen=True):
    """A tournament, with its rounds and its standings."""

    id: str
    version: Annotated[int, "Goes up with every change, each settled hand included."]
    name: str
    status: Annotated[Status, "It stays `playing` between rounds."]
    you: Annotated[int | None, "The viewer's number as an entrant, if they are in the standings."]
    standings: Annotated[list[Standing], "Best first, as of the last settled hands and rulings."]
    rounds: Annotated[list[RoundView], "Those that have begun."]
    round_count: Annotated[int, "How many rounds were asked for."]
    hand_count: Annotated[int, "How many hands each entrant plays in a round."]
    rules: Rules
    host_id: str
    public: bool
    join_code: Annotated[str | None, "Shown to the host and the entrants, until the start."]
    clock_seconds: int
    pace_ms: int
    crack_window_ms: int
    fill_with: str
    manual_rounds: bool
    break_seconds: int
    next_round_at: Annotated[datetime | None, "In a break that ends by itself, when it will."]
    ending: Annotated[bool, "Whether the host has made this round the last."]
    cut_short: Annotated[bool, "Whether the host has made the hands in play the last."]
    finish_reason: Ending | None
    created_at: datetime


class TournamentSummary(Struct, frozen=True):
    """A tournament in a list."""

    id: str
    name: str
    status: Status
    you: Annotated[int | None, "The viewer's number as an entrant, if they are entered."]
    host_id: str
    entrant_count: int
    round: Annotated[int, "The latest round to begin, or 0."]
    round_count: int
    created_at: datetime
    finished_at: datetime | None


def spectators_view(tournament: Tournament) -> TournamentView:
    terms, starts_at = tournament.terms, next_round_at(tournament)
    return TournamentView(
        id=tournament.id,
        version=tournament.version,
        name=terms.name,
        status=tournament.status,
        you=None,
        standings=standings(tournament),
        rounds=_rounds(tournament),
        round_count=terms.rounds,
        hand_count=terms.hand_count,
        rules=terms.rules,
        host_id=tournament.host_id,
        public=terms.public,
        join_code=None,
        clock_seconds=terms.clock_seconds,
        pace_ms=terms.pace_ms,
        crack_window_ms=terms.crack_window_ms,
        fill_with=terms.fill_with,
        manual_rounds=terms.manual_rounds,
        break_seconds=terms.break_seconds,
        next_round_at=None if starts_at is None else moment(starts_at),
        ending=tournament.ending,
        cut_short=tournament.cut_short,
        finish_reason=tournament.finish_reason,
        created_at=moment(tournament.opened_at),
    )


def players_view(tournament: Tournament, shared: TournamentView, player_id: str) -> TournamentView:
    """The `shared` view of the spectators, and what is this player's alone."""
    invites = tournament.status == "waiting" and tournament.takes_part(player_id)
    return replace(
        shared,
        you=next((row.entrant for row in shared.standings if row.player_id == player_id), None),
        join_code=tournament.join_code if invites else None,
    )


def tournament_summary(tournament: Tournament, player_id: str) -> TournamentSummary:
    entry = tournament.entry_of(player_id)
    return TournamentSummary(
        id=tournament.id,
        name=tournament.terms.name,
        status=tournament.status,
        you=entry.number if entry and not entry.withdrawn else None,
        host_id=tournament.host_id,
        entrant_count=len(tournament.field),
        round=tournament.rounds_begun,
        round_count=tournament.terms.rounds,
        created_at=moment(tournament.opened_at),
        finished_at=moment(tournament.moved_at) if tournament.status == "finished" else None,
    )


def _rounds(tournament: Tournament) -> list[RoundView]:
    return [
        RoundView(
            number,
            "finished" if each.ended else "playing",
            [_table(tournament, *numbered) for numbered in enumerate(each.tables, 1)],
        )
        for number, each in enumerate(tournament.rounds[: tournament.rounds_begun], 1)
    ]


def _table(tournament: Tournament, number: int, table: DrawnTable) -> RoundTable:
    return RoundTable(
        number=number,
        id=table.id,
        status="finished" if table.tally.finished else "playing",
        player_ids=[tournament.entrant(each).player_id if each else None for each in table.seats],
        hand_count=tournament.terms.hands_at(len(table.seats)),
        hands_played=tournament.hands_played_at(table),
        open_disputes=table.tally.open_disputes,
    )
