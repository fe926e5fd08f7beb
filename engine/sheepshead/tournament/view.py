"""A tournament as one viewer may see it."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.event import moment
from sheepshead.rules import Rules
from sheepshead.table.settings import CardsKind
from sheepshead.tournament.draw import table_sizes
from sheepshead.tournament.events import Ending
from sheepshead.tournament.names import filler_name
from sheepshead.tournament.rounds import next_round_at, why_no_draw
from sheepshead.tournament.shut_out import cannot_play
from sheepshead.tournament.standings import Standing, standings
from sheepshead.tournament.state import DrawnTable, Status, Tournament

Progress = Literal["playing", "finished"]
Cards = Annotated[CardsKind, "With `real`, scorekeepers enter each hand."]


class RoundTable(Struct, frozen=True):
    """One table of a round."""

    number: Annotated[int, "From 1 in each round."]
    id: str
    status: Progress
    player_ids: Annotated[list[str | None], "Who was drawn to each seat. Null is a filler bot."]
    hand_count: Annotated[int, "More than the tournament's at a table where players sit out."]
    hands_played: int
    open_disputes: Annotated[int, "How many disputes await the host's ruling."]
    entrants: Annotated[list[int | None], "Their numbers, by seat. Null is a filler bot."]
    names: Annotated[list[str], "By seat, as in the standings."]
    scores: Annotated[list[int], "By seat, with rulings and corrections."]


class RoundView(Struct, frozen=True):
    """A round that has begun."""

    number: int
    status: Progress
    tables: list[RoundTable]


class NextDraw(Struct, frozen=True):
    """The tables that a round would have if it started now."""

    table_sizes: Annotated[list[int], "With any filler bots. Empty if there is a `problem`."]
    hand_counts: Annotated[list[int], "How many hands each of those tables would play."]
    problem: Annotated[str | None, "Why a start would be refused, and what to do about it."]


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
    cards: Cards
    next_draw: Annotated[NextDraw | None, "Null while a round is in play, and after the last."]
    entries_open: Annotated[
        bool, "Whether the viewer may make entries now. Between rounds only the host may."
    ]
    cannot_play: Annotated[
        str | None, "For a latecomer or one who has withdrawn: why not, and what they can do."
    ]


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
    cards: Cards


def spectators_view(tournament: Tournament) -> TournamentView:
    terms, starts_at = tournament.terms, next_round_at(tournament)
    rows = standings(tournament)
    return TournamentView(
        id=tournament.id,
        version=tournament.version,
        name=terms.name,
        status=tournament.status,
        you=None,
        standings=rows,
        rounds=_rounds(tournament, {row.entrant: row.name for row in rows}),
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
        cards=terms.cards or "virtual",
        next_draw=_next_draw(tournament) if tournament.can_draw else None,
        entries_open=tournament.status == "waiting",
        cannot_play=cannot_play(tournament, None),
    )


def players_view(tournament: Tournament, shared: TournamentView, player_id: str) -> TournamentView:
    """The `shared` view of the spectators, and what is this player's alone."""
    invites = tournament.status == "waiting" and tournament.takes_part(player_id)
    return replace(
        shared,
        you=next((row.entrant for row in shared.standings if row.player_id == player_id), None),
        join_code=tournament.join_code if invites else None,
        entries_open=tournament.can_draw
        if player_id == tournament.host_id
        else shared.entries_open,
        cannot_play=cannot_play(tournament, player_id),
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
        cards=tournament.terms.cards or "virtual",
    )


def _next_draw(tournament: Tournament) -> NextDraw:
    terms, problem = tournament.terms, why_no_draw(tournament)
    sizes = [] if problem else table_sizes(len(tournament.field), terms)
    return NextDraw(sizes, list(map(terms.hands_at, sizes)), problem)


def _rounds(tournament: Tournament, names: dict[int, str]) -> list[RoundView]:
    return [
        RoundView(
            number,
            "finished" if each.ended else "playing",
            [_table(tournament, names, *numbered) for numbered in enumerate(each.tables, 1)],
        )
        for number, each in enumerate(tournament.rounds[: tournament.rounds_begun], 1)
    ]


def _table(
    tournament: Tournament, names: dict[int, str], number: int, table: DrawnTable
) -> RoundTable:
    return RoundTable(
        number=number,
        id=table.id,
        status="finished" if table.tally.finished else "playing",
        player_ids=[tournament.entrant(each).player_id if each else None for each in table.seats],
        hand_count=tournament.terms.hands_at(len(table.seats)),
        hands_played=tournament.hands_played_at(table),
        open_disputes=table.tally.open_disputes,
        entrants=list(table.seats),
        names=[names[each] if each else filler_name(seat) for seat, each in enumerate(table.seats)],
        scores=list(table.tally.scores),
    )
