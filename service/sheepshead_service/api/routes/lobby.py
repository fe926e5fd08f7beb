from collections.abc import Callable
from typing import Annotated, Final, get_args

from msgspec import Struct

from sheepshead.rules import Partner
from sheepshead.table.state import Table
from sheepshead.table.view import TableSummary, table_summary
from sheepshead.tournament.view import TournamentSummary, tournament_summary
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import Choice, QueryWhole
from sheepshead_service.api.schemas.queries import PageQuery
from sheepshead_service.followers.table_lists import is_in_lobby, list_for
from sheepshead_service.keys import LobbyList

routes = Routes("lobby", "Finding a table, or the way back to one.")

MOST_SCANNED: Final = 400
"""A filter that few tables pass gives short pages, not slow ones."""


class LobbyQuery(PageQuery):
    status = Choice(("waiting", "playing", "paused"), "`waiting` tables have seats to fill.")
    players = QueryWhole(3, 7, "The size of the table.")
    partner = Choice(get_args(Partner), "How the partner is found.")


class MyTablesQuery(PageQuery):
    status = Choice(("live", "finished"), "Which of your tables.", load_default="live")


class TablePage(Struct):
    """Tables, newest first."""

    tables: list[TableSummary]
    next: Annotated[str | None, "The `cursor` of the next page. Only null means the end."]


class TournamentPage(Struct):
    """Tournaments, newest first."""

    tournaments: list[TournamentSummary]
    next: Annotated[str | None, "The `cursor` of the next page. Only null means the end."]


@routes.get("/v1/tables", TablePage, query=LobbyQuery())
def list_tables(call: Call) -> TablePage:
    """List the public tables that have not finished."""
    query = call.query
    name: LobbyList = "waiting" if query.get("status") == "waiting" else "live"

    def wanted(table: Table) -> bool:
        if not is_in_lobby(table, name):  # a list can be a moment behind the logs
            return False
        rules = table.settings.rules
        facts = {"status": table.status, "players": rules.players, "partner": rules.partner}
        return all(query.get(name, fact) == fact for name, fact in facts.items())

    return _page(call, call.service.lobby.page(name, query.get("cursor"), MOST_SCANNED + 1), wanted)


@routes.get("/v1/me/tables", TablePage, auth="player", query=MyTablesQuery())
def list_my_tables(call: Call) -> TablePage:
    """List the tables that you sit at or host, or those that have finished."""
    name, cursor = call.query["status"], call.query.get("cursor")
    listings = call.service.table_lists.page(call.me.id, name, cursor, MOST_SCANNED + 1)
    return _page(call, listings, lambda table: list_for(table, call.me.id) == name)


@routes.get("/v1/me/tournaments", TournamentPage, auth="player", query=PageQuery())
def list_my_tournaments(call: Call) -> TournamentPage:
    """List the tournaments that you have hosted or entered, finished ones too."""
    me, query = call.me, call.query
    page, cursor = call.service.tournaments.history(me.id, query.get("cursor"), query["limit"])
    return TournamentPage([tournament_summary(each, me.id) for each in page], cursor)


def _page(call: Call, listings: list[str], wanted: Callable[[Table], bool]) -> TablePage:
    tables, scanned = [], listings[:MOST_SCANNED]
    last = scanned[-1] if scanned else None
    for listing, table in call.service.table_reader.listed(scanned):
        if wanted(table):
            tables.append(table_summary(table, call.player_id))
        if len(tables) == call.query["limit"]:
            last = listing
            break
    return TablePage(tables, last if listings and last != listings[-1] else None)
