from collections.abc import Mapping, Sequence
from typing import Any, Final, get_args

from flask import Response
from marshmallow import Schema

from sheepshead.actions import Action
from sheepshead.errors import Malformed, RuleCode
from sheepshead.table import session, turns
from sheepshead.table.real_cards import seats as real_seats
from sheepshead.table.settings import OPEN, Holder, Settings, guest, house_bot, player, reserved
from sheepshead.table.state import Table
from sheepshead.table.view import TableView, table_view
from sheepshead_service.api.call import Call, json_reply
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.receipts import ReceiptQuery, with_receipt
from sheepshead_service.api.schemas import queries
from sheepshead_service.api.schemas.actions import ACTION
from sheepshead_service.api.schemas.fields import MAX_VERSION, Choice, QueryWhole
from sheepshead_service.api.schemas.tables import EndRequest, NewTable
from sheepshead_service.clock import now

routes = Routes("tables", "Making a table, looking at it, and playing at it.")

MAX_TABLE_BYTES: Final = 1024 * 1024
"""Room for 1,000 fixed deals, however they are indented."""


class ViewQuery(Schema):
    wait = queries.wait("`after` and `until` both hold")
    after = QueryWhole(0, MAX_VERSION, "Wait for a version past this one.")
    until = Choice(
        ("turn", "action"),
        "Wait for your turn, or for any legal action, which includes the crack window.",
    )


class ActionQuery(ReceiptQuery):
    version = QueryWhole(0, MAX_VERSION, "Refuse the action unless the table is at this version.")


@routes.post(
    "/v1/tables",
    TableView,
    status=201,
    body=NewTable(),
    max_bytes=MAX_TABLE_BYTES,
    refusals=("quota_reached",),
    examples={
        "against bots": {"fill_with": "club", "hand_count": 10},
        "with friends": {"rules": {"preset": "called_ace"}, "clock_seconds": 60},
        "with real cards": {
            "cards": "real",
            "seats": [{"kind": "guest", "name": name} for name in ("Ann", "Bob", "Cy", "Di", "Ed")],
        },
    },
)
def create_table(call: Call) -> Response:
    """Make a table, with you as its host.

    Play starts when every seat is filled, so `{"fill_with": "club"}` starts a game at once.
    With real cards, the number of seats decides the rules' `players`, and each hand is entered with
    `enter_hand`.

    As it starts, a table of bots alone counts its `hand_count` against your `bot_hands` limit, or
    1,000 if it has none. Ending early gives back all but the hands played.
    """
    given = dict(call.body)
    listed, entropy = given.pop("seats", [{"kind": "me"}]), given.pop("entropy", None)
    settings = Settings(**given)
    if settings.cards == "real":
        seats = [
            guest(each["name"]) if "name" in each else guest(call.me.name, call.me.id)
            for each in listed
        ]
        settings = real_seats.settings_for(settings, seats)
    else:
        seats = _holders(call, listed, settings)
    return _created(call, call.service.tables.open(call.me, settings, seats, call.key, entropy))


@routes.get("/v1/tables/{id}", TableView, query=ViewQuery())
def get_table(call: Call, id: str) -> TableView:
    """Read your view of a table, or wait for it to change.

    Without a token you get the spectator's view. A paused or finished table answers at once. If
    the wait runs out, the reply is still 200 with the view. With real cards, an
    `X-Scorekeeper-Key` header counts toward `may_score`.
    """
    after, until = call.query.get("after", 0), call.query.get("until")

    def ready(table: Table) -> bool:
        if table.status in ("paused", "finished"):
            return True
        you = table.seat_of(call.player_id)
        if until == "turn" and (you is None or table.hand is None or table.hand.turn != you):
            return False
        return table.version > after and (
            until != "action" or bool(turns.legal_actions(table, you))
        )

    table = call.service.table_reader.wait_for(id, ready, call.query["wait"]).state
    return call.view(table)


@routes.post(
    "/v1/tables/{id}/actions",
    TableView,
    body=ACTION,
    query=ActionQuery(),
    refusals=(*get_args(RuleCode), "stale_version", "table_paused", "not_seated", "real_cards"),
    examples={
        "pass": {"type": "pass"},
        "bury": {"type": "bury", "cards": ["AS", "TS"]},
        "play": {"type": "play", "card": "QC"},
    },
)
def take_action(call: Call, id: str) -> TableView | Response:
    """Take one action, and get the view after it.

    Do not answer a lone `decline` at once: the speed would tell others that you had no choice.
    """
    action, version = Action(**call.body), call.query.get("version")
    done = call.service.tables.act(id, call.me, action, version, call.key)
    view = table_view(done.table, call.me.id)
    if not call.query["receipt"]:
        return view
    return with_receipt(view, call.service.receipts.for_move(done, call.me.id, action))


@routes.post(
    "/v1/tables/{id}/resume", TableView, refusals=("not_seated", "table_not_paused", "real_cards")
)
def resume_table(call: Call, id: str) -> TableView:
    """Resume a table that paused because all of its players kept timing out."""
    return call.change_table(id, lambda table: turns.resume(table, call.me.id))


@routes.post(
    "/v1/tables/{id}/end",
    TableView,
    body=EndRequest(),
    refusals=("not_host", "table_finished", "tournament_table", "pool_table", "not_stalled"),
    examples={"after this hand": {}},
)
def end_table(call: Call, id: str) -> TableView:
    """End the table after the hand in play: as host, or as a player once the host has left.

    A hand can be cut short only if it paused with the players who were dealt in, or has waited
    five minutes for another player. It is then void, but can still be replayed. If the host is the
    only person at a paused table, or whoever asks is not the host, the clock plays the hand out
    instead, and it is paid.
    """
    return call.change_table(id, lambda table: session.end(table, call.me.id, now(), **call.body))


@routes.post(
    "/v1/tables/{id}/rematch",
    TableView,
    status=201,
    refusals=(
        "not_seated",
        "table_not_finished",
        "tournament_table",
        "pool_table",
        "real_cards",
        "quota_reached",
    ),
)
def create_rematch(call: Call, id: str) -> Response:
    """Make a new table with a finished one's settings and players.

    You host it and keep your seat, and the others' seats are reserved. The old table's
    `rematch_id` points to it. If there is one already, you get its view.

    Nobody whom the old host removed is invited, but they are not kept out.
    """
    return _created(call, call.service.tables.rematch(id, call.me))


def _created(call: Call, table: Table) -> Response:
    response = json_reply(table_view(table, call.me.id), 201)
    response.headers["Location"] = f"/v1/tables/{table.id}"
    return response


def _holders(call: Call, listed: Sequence[Mapping[str, Any]], settings: Settings) -> list[Holder]:
    seats: list[Holder] = []
    for number, seat in enumerate(listed):
        if seat["kind"] == "me":
            holder = player(call.me.id, call.me.name)
        elif seat["kind"] == "bot":
            holder = house_bot(seat["bot"], number)
        elif "player_id" not in seat:
            holder = OPEN
        elif invited := call.service.players.find(seat["player_id"]):
            holder = reserved(invited.id, invited.name)
        else:
            raise Malformed("No player has this id.", "seats", number, "player_id")
        if holder.player_id and any(each.player_id == holder.player_id for each in seats):
            raise Malformed("A player can have only one seat at a table.", "seats", number)
        seats.append(holder)
    bot, rest = settings.fill_with, range(len(seats), settings.rules.players)
    return seats + [house_bot(bot, number) if bot else OPEN for number in rest]
