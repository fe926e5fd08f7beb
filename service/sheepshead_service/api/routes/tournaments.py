from collections.abc import Callable
from typing import Annotated, Final

from flask import Response
from marshmallow import Schema
from msgspec import Struct

from sheepshead.errors import Refusal
from sheepshead.table.real_cards.keys import scorekeeper_key
from sheepshead.tournament import entries, rounds
from sheepshead.tournament.permissions import require_host
from sheepshead.tournament.standings import standings
from sheepshead.tournament.state import Tournament
from sheepshead.tournament.view import TournamentView
from sheepshead_service.api.call import Call, json_reply
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas import queries
from sheepshead_service.api.schemas.fields import MAX_VERSION, Choice, QueryWhole
from sheepshead_service.api.schemas.tournaments import NewTournament, TournamentEndRequest
from sheepshead_service.api.spreadsheet import CSV_DOC, Cell, csv_reply
from sheepshead_service.commands.tournaments import Decide
from sheepshead_service.ids import derived_id, new_join_code

routes = Routes("tournaments", "Rounds of tables, with standings across them.")

SEATING_SECONDS: Final = 3
"""How long a start waits for the workers to make the round's tables."""


class ScorekeeperLink(Struct):
    """Where one table's score is kept."""

    number: Annotated[int, "The table's, from 1."]
    table_id: str
    link: Annotated[str, "The path of the scorekeeper's page, with the table's key."]


class Scorekeepers(Struct):
    """The scorekeepers' links for a round."""

    round: Annotated[int, "The latest to have begun, or 0."]
    tables: list[ScorekeeperLink]


class TournamentQuery(Schema):
    wait = queries.wait("`after` and `until` both hold")
    after = QueryWhole(0, MAX_VERSION, "Wait for a version past this one.")
    until = Choice(
        ("round_end", "finished"), "Wait until no round is in play, or for the last one to end."
    )


@routes.post(
    "/v1/tournaments",
    TournamentView,
    status=201,
    body=NewTournament(),
    refusals=("quota_reached",),
    examples={
        "a club night": {
            "name": "Tuesday night",
            "rules": {"preset": "tournament"},
            "rounds": 3,
            "hand_count": 20,
            "manual_rounds": True,
        },
        "a contest of bots": {"rounds": 2, "hand_count": 5, "pace_ms": 0, "public": True},
    },
)
def create_tournament(call: Call) -> Response:
    """Make a tournament, with you as its host.

    The host need not play, and so is not entered yet. A tournament expires if it waits 30 days
    for its host to start a round.

    Its tables have no coach, and cannot be joined, left or ended on their own.

    It counts against the host's `new_tables` limit, as does each bot that is entered and, with real
    cards, each five names or fewer in a request. With virtual cards each bot, filler bot and person
    entered by name counts against `bot_hands`: `rounds` times `hand_count`, divided by the players
    in a hand. Ending early gives back all but the hands that are played.
    """
    tournament = call.service.tournaments.open(call.me, call.body, call.key)
    response = json_reply(call.service.tournaments.view(tournament, call.me.id), 201)
    response.headers["Location"] = f"/v1/tournaments/{tournament.id}"
    return response


@routes.get("/v1/tournaments/{id}", TournamentView, query=TournamentQuery())
def get_tournament(call: Call, id: str) -> TournamentView:
    """Read a tournament's rounds and standings, or wait for them to change.

    Anyone with the id may. A finished tournament answers at once. If the wait runs out, the reply
    is still 200 with the view.
    """
    after, until = call.query.get("after", 0), call.query.get("until")

    def ready(tournament: Tournament) -> bool:
        if tournament.status == "finished":
            return True
        in_a_break = tournament.status == "playing" and not tournament.round_in_play
        return tournament.version > after and (not until or (until == "round_end" and in_a_break))

    return _view_when(call, id, ready, call.query["wait"])


@routes.get("/v1/tournaments/{id}/standings.csv", None, doc=CSV_DOC)
def get_standings_csv(call: Call, id: str) -> Response:
    """Download the standings, for a spreadsheet. Any penalties add two last columns."""
    tournament = call.service.tournaments.tournament(id)
    begun = [f"Round {n}" for n in range(1, tournament.rounds_begun + 1)]
    penalised = any(each.units_off for each in tournament.listed)
    rows: list[list[Cell]] = [
        ["Rank", "Name", "Score", "Picks won", "Hands played", *begun, "Withdrawn", "Player id"]
    ]
    rows[0] += ["Penalties", "Reasons"] if penalised else []
    for row in standings(tournament):
        figures = [row.score, row.picks_won, row.hands_played, *row.round_scores]
        rows.append([row.rank, row.name, *figures, "yes" if row.withdrawn else "", row.player_id])
        if penalised:
            reasons = (f"{each.reason} ({each.units})" for each in row.penalties if not each.lifted)
            rows[-1] += [-tournament.entrant(row.entrant).units_off, " / ".join(reasons)]
    return csv_reply(f"standings-{id[:6]}.csv", rows)


@routes.get(
    "/v1/tournaments/{id}/scorekeepers",
    Scorekeepers,
    auth="player",
    refusals=("not_host", "virtual_cards"),
)
def list_scorekeepers(call: Call, id: str) -> Scorekeepers:
    """As host, get a scorekeeper's link for each table of the latest round of real cards.

    Whoever has one can enter and correct that table's hands, with no sign-up.
    """
    tournament = call.service.tournaments.tournament(id)
    require_host(tournament, call.me.id, "see the scorekeepers' links")
    if not tournament.terms.real_cards:
        raise Refusal(
            "virtual_cards", "The server deals and scores this tournament's hands itself."
        )
    begun, links = tournament.rounds_begun, []
    for number, drawn in enumerate(tournament.rounds[begun - 1].tables if begun else (), 1):
        key = scorekeeper_key(call.service.table_reader.table(drawn.id))
        link = call.public_path(f"/tables/{drawn.id}/score#key={key}")
        links.append(ScorekeeperLink(number, drawn.id, link))
    return Scorekeepers(begun, links)


@routes.post(
    "/v1/tournaments/{id}/start",
    TournamentView,
    refusals=("not_host", "too_few_entrants", "round_in_play", "tournament_finished"),
)
def start_round(call: Call, id: str) -> TournamentView:
    """As host, start the tournament, or its next round.

    The first start needs enough to fill one table, and after it only the host can make entries. A
    later one ends a break. Entrants then find their tables in `GET /v1/me`.
    """
    started = call.service.tournaments.change(
        id, lambda tournament: rounds.start(tournament, call.me.id, derived_id), call.key
    )
    number = len(started.rounds)
    return _view_when(call, id, lambda now: now.rounds_begun >= number, SEATING_SECONDS)


@routes.post(
    "/v1/tournaments/{id}/end",
    TournamentView,
    body=TournamentEndRequest(),
    refusals=("not_host", "tournament_finished"),
    examples={"after this round": {}, "after the hands in play": {"cut_short": True}},
)
def end_tournament(call: Call, id: str) -> TournamentView:
    """As host, end the tournament after the round in play.

    Between rounds it finishes at once, and before the start this calls it off. A round that is cut
    short counts every hand that was played, so some entrants may have had more than others.
    """
    return change(call, id, lambda tournament: rounds.end(tournament, call.me.id, **call.body))


@routes.post(
    "/v1/tournaments/{id}/join-code",
    TournamentView,
    refusals=("not_host", "entries_closed", "too_many_changes"),
)
def change_tournament_join_code(call: Call, id: str) -> TournamentView:
    """As host, replace the tournament's join code with a new random one."""
    code = new_join_code()
    return change(call, id, lambda t: entries.change_join_code(t, call.me.id, code))


def change(call: Call, id: str, decide: Decide) -> TournamentView:
    """Run a command under the request's key, and give the caller's view after it."""
    tournaments = call.service.tournaments
    return tournaments.view(tournaments.change(id, decide, call.key), call.me.id)


def _view_when(
    call: Call, id: str, ready: Callable[[Tournament], bool], seconds: float
) -> TournamentView:
    tournament = call.service.tournaments.wait_for(id, ready, seconds)
    return call.service.tournaments.view(tournament, call.player_id)
