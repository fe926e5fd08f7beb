from typing import Final

from sheepshead.table.real_cards import keys, scoring, seats
from sheepshead.table.sheet import SheetRow
from sheepshead.table.view import TableView
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.hands import sheet_rows
from sheepshead_service.api.schemas.real_cards import (
    CorrectionRequest,
    GuestName,
    HandRequest,
    TotalsQuery,
    TotalsRequest,
)

routes = Routes("real_cards", "Keeping the score of a table that plays with real cards.")

_KEEPING: Final = ("virtual_cards", "not_scorekeeper", "no_such_seat", "too_many_changes")
_JUDGING: Final = (
    *_KEEPING,
    *("sitting_out", "not_in_rules", "must_pick", "cannot_call", "cannot_crack", "cannot_recrack"),
    *("cannot_blitz", "illegal_record", "wrong_players", "totals_entered"),
)


@routes.post(
    "/v1/tables/{id}/hands",
    SheetRow,
    status=201,
    auth="scorekeeper",
    body=HandRequest(),
    refusals=(*_JUDGING, "wrong_hand_number", "too_few_players", "table_finished"),
    examples={
        "by its points": {"picker": 1, "partner": 3, "picking_points": 76, "cracker": 4},
        "by its outcome": {"picker": 1, "partner": None, "outcome": "lost_schwarz"},
        "a leaster": {"kind": "leaster", "seat": 2},
    },
)
def enter_hand(call: Call, id: str) -> SheetRow:
    """Enter a hand of real cards, and get its row of the score sheet.

    The dealer, who sits out and the doublers follow from the hands before. Send `number`, so that
    two scorekeepers cannot both enter one hand. A hand that is entered whole is judged by the
    table's rules and doublers, and has a replay.

    Send `present` if the hand may arrive after someone has left. Three or four who are present play
    with no partner, and a table that began so and grows to five plays jack of diamonds. A table
    takes 24 seats, 2,000 deals, and 500 corrections and changes of seats.
    """
    told, terms = call.body
    table, seq = call.service.tables.change(
        id, lambda table: scoring.enter(table, call.asker, told, **terms), call.key
    )
    assert table.real_cards is not None
    number = sum(line.seq <= seq for line in table.real_cards.lines)  # a repeat may come late
    return sheet_rows(call, table, number - 1, 1)[0]


@routes.post(
    "/v1/tables/{id}/hands/{n}/corrections",
    SheetRow,
    status=201,
    auth="scorekeeper",
    body=CorrectionRequest(),
    refusals=(*_JUDGING, "no_such_hand"),
    examples={
        "other points": {"picker": 1, "partner": 3, "picking_points": 59, "reason": "Recounted."},
        "struck out": {"kind": "void"},
    },
)
def correct_hand(call: Call, id: str, n: int) -> SheetRow:
    """Correct a hand of real cards, or strike it out. Its row keeps what it said before.

    Later hands keep their dealers, and are paid again if this changes their doublers. It works
    after the table has finished, and a hand that is then struck out can be made up.
    """
    told, terms = call.body
    done = call.service.tables.change(
        id, lambda table: scoring.correct(table, call.asker, n, told, **terms), call.key
    )
    return sheet_rows(call, done.table, n - 1, 1)[0]


@routes.post(
    "/v1/tables/{id}/totals",
    TableView,
    body=TotalsRequest(),
    query=TotalsQuery(),
    refusals=("virtual_cards", "not_host", "stale_version", "too_many_changes"),
    examples={"five players": {"scores": [12, -3, 0, -14, 5]}},
)
def enter_totals(call: Call, id: str) -> TableView:
    """As host, give a real-cards table's totals, which replace its hands' and finish it.

    To correct them, send them again.
    """
    terms = call.body | call.query
    return call.change_table(id, lambda table: scoring.enter_totals(table, call.me.id, **terms))


@routes.patch(
    "/v1/tables/{id}/seats/{seat}",
    TableView,
    auth="scorekeeper",
    body=GuestName(),
    refusals=(*_KEEPING, "already_seated", "tournament_table"),
    examples={"with an initial": {"name": "Ann K"}},
)
def rename_guest(call: Call, id: str, seat: int) -> TableView:
    """Mend a name at a table with real cards."""
    return call.change_table(id, lambda t: seats.rename(t, call.asker, seat, call.body["name"]))


@routes.post(
    "/v1/tables/{id}/scorekeeper-key",
    TableView,
    refusals=("virtual_cards", "not_host", "too_many_changes"),
)
def change_scorekeeper_key(call: Call, id: str) -> TableView:
    """As host, replace the scorekeeper's key. The old one stops working at once."""
    return call.change_table(id, lambda table: keys.change_key(table, call.me.id))
