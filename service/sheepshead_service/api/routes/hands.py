from typing import Annotated

from marshmallow import Schema
from msgspec import Struct

from sheepshead.shuffle import CHAIN_LENGTH
from sheepshead.table.sheet import SheetRow, sheet_rows
from sheepshead.table.view import TableSeat, table_seats
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import QueryWhole

routes = Routes("scores", "The score sheet.")


class SheetQuery(Schema):
    after = QueryWhole(0, CHAIN_LENGTH, "Start after this hand.", load_default=0)
    limit = QueryWhole(1, 1000, "The most hands to return.", load_default=1000)


class ScoreSheet(Struct):
    """A row for each closed hand. Payments and totals follow rulings, and sum to zero."""

    hands: list[SheetRow]
    next: Annotated[int | None, "The `after` of the next page, if there is one."]
    seats: Annotated[list[TableSeat], "With the totals as they stand."]


@routes.get("/v1/tables/{id}/hands", ScoreSheet, query=SheetQuery())
def get_score_sheet(call: Call, id: str) -> ScoreSheet:
    """Read the score sheet."""
    log = call.service.table_log
    table = log.load(id).state
    rows = sheet_rows(table, log.past_hands(table))
    start, end = call.query["after"], call.query["after"] + call.query["limit"]
    return ScoreSheet(rows[start:end], end if end < len(rows) else None, table_seats(table))
