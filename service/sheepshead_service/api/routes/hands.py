from typing import Annotated, Final

from flask import Response
from marshmallow import Schema
from msgspec import Struct
from msgspec.structs import replace

from sheepshead.shuffle import CHAIN_LENGTH
from sheepshead.table.figures import PlayerFigures
from sheepshead.table.sheet import SheetRow
from sheepshead.table.state import Table
from sheepshead.table.view import TableSeat, table_seats
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import QueryWhole
from sheepshead_service.api.spreadsheet import CSV_DOC, Cell, csv_reply

routes = Routes("scores", "The score sheet.")

_FIGURES: Final = {
    "Seat": "seat",
    "Name": "name",
    "Hands played": "hands_played",
    "Score": "score",
    "Picks": "picks",
    "Picks won": "picks_won",
    "Times partner": "times_partner",
    "Cracks": "cracks",
    "Cracks won": "cracks_won",
    "Leasters": "leasters",
    "Leasters won": "leasters_won",
}


class SheetQuery(Schema):
    after = QueryWhole(0, CHAIN_LENGTH, "Start after this hand.", load_default=0)
    limit = QueryWhole(1, 1000, "The most hands to return.", load_default=1000)


class ScoreSheet(Struct):
    """A row for each closed hand. Payments and totals follow rulings, and sum to zero."""

    hands: list[SheetRow]
    next: Annotated[int | None, "The `after` of the next page, if there is one."]
    seats: Annotated[list[TableSeat], "With the totals as they stand."]
    players: Annotated[list[PlayerFigures], "Over all the closed hands, not just this page."]


@routes.get("/v1/tables/{id}/hands", ScoreSheet, query=SheetQuery())
def get_score_sheet(call: Call, id: str) -> ScoreSheet:
    """Read the score sheet."""
    reader, after, limit = call.service.table_reader, call.query["after"], call.query["limit"]
    table = reader.table(id)
    rows = sheet_rows(call, table, after, limit)
    more = after + limit if after + limit < table.last_closed else None
    return ScoreSheet(rows, more, table_seats(table), reader.figures(table))


@routes.get("/v1/tables/{id}/hands.csv", None, doc=CSV_DOC)
def get_score_sheet_csv(call: Call, id: str) -> Response:
    """Download the score sheet, for a spreadsheet.

    It has a row for each closed hand, with a column of payments and one of running totals for
    each seat. Those columns are named for whoever has the seat now. A last column is added if a
    host has ruled on a hand that they played, and a last row if they entered the totals.

    Every CSV file is UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula
    gets an apostrophe in front, so a player called `=1+1` appears as `'=1+1`.
    """
    table = call.service.table_reader.table(id)
    rows = sheet_rows(call, table, 0, table.last_closed)
    names = [f"{seat.name or 'Open'} (seat {seat.seat})" for seat in table_seats(table)]
    heading: list[Cell] = ["Hand", "Kind", "Dealer", "Picker", "Partner", "Points", "Grade"]
    heading += ["Multiplier", "Factors", *names, *(f"Total: {name}" for name in names)]
    heading += ["Ruling", "Reason", "Replay"]
    site = call.request.host_url.rstrip("/")
    lines = [heading, *(_cells(row, site) for row in rows)]
    marks = ["yes" if row.ruling and row.ruling.host_played else None for row in rows]
    if any(marks):
        for line, mark in zip(lines, ["Ruled by a player", *marks], strict=True):
            line.append(mark)
    if table.real_cards and table.real_cards.totals:
        totals, blank = table.real_cards.totals[-1], [None] * (len(names) + 7)
        lines.append([None, "totals", *blank, *totals.scores, "entered", totals.reason, None])
    return csv_reply(f"score-sheet-{id[:6]}.csv", lines)


@routes.get("/v1/tables/{id}/players.csv", None, doc=CSV_DOC)
def get_player_figures_csv(call: Call, id: str) -> Response:
    """Download each player's figures from the score sheet, for a spreadsheet."""
    reader = call.service.table_reader
    figures = reader.figures(reader.table(id))
    rows = [[getattr(each, field) for field in _FIGURES.values()] for each in figures]
    return csv_reply(f"players-{id[:6]}.csv", [list(_FIGURES), *rows])


def sheet_rows(call: Call, table: Table, after: int, limit: int) -> list[SheetRow]:
    rows = call.service.table_reader.sheet(table, after, limit)
    return [
        replace(row, replay_url=row.replay_url and call.public_path(row.replay_url)) for row in rows
    ]


def _cells(row: SheetRow, site: str) -> list[Cell]:
    seats = (row.dealer, row.picker, row.partner)
    names = [None if seat is None else row.holders[seat].name for seat in seats]
    factors = ", ".join(f"{factor.name} ×{factor.times}" for factor in row.factors)
    ruling: tuple[Cell, Cell] = (
        (row.ruling.ruling, row.ruling.reason) if row.ruling else (None, None)
    )
    if row.corrections:
        ruling = "corrected", row.corrections[-1].reason
    return [
        *(row.number, row.kind, *names, row.picking_points, row.grade, row.multiplier, factors),
        *(*row.payments, *row.totals, *ruling, row.replay_url and site + row.replay_url),
    ]
