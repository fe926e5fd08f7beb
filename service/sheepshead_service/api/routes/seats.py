from functools import partial

from flask import Response

from sheepshead.errors import Malformed
from sheepshead.table import seating
from sheepshead.table.events import TableEvent
from sheepshead.table.real_cards import seats as guests
from sheepshead.table.settings import player
from sheepshead.table.state import Table
from sheepshead.table.view import TableView, table_view
from sheepshead_service.api.call import Call, json_reply
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.receipts import ReceiptQuery, with_receipt
from sheepshead_service.api.schemas.tables import EntropyRequest, SitRequest
from sheepshead_service.commands.tables import Done
from sheepshead_service.ids import new_join_code

routes = Routes("seats", "Sitting down, inviting, getting up, and adding to the shuffle.")

_CHANGE = ("table_finished", "too_many_changes")


@routes.post(
    "/v1/tables/{id}/seats",
    TableView,
    status=201,
    auth="scorekeeper",
    body=SitRequest(),
    query=ReceiptQuery(),
    refusals=(
        *("join_code_needed", "not_host", "no_such_seat", "table_full", "seat_taken"),
        *("already_seated", "hand_in_play", "tournament_table", "pool_table", "quota_reached"),
        *_CHANGE,
        *("removed_by_host", "real_cards", "virtual_cards", "not_scorekeeper"),
    ),
    examples={
        "with a code": {"join_code": "K7MQ2XPD"},
        "a bot": {"bot": "club"},
        "a guest": {"name": "Flo", "left_of": 2},
    },
)
def take_seat(call: Call, id: str) -> Response:
    """Sit down, or as host seat a bot or invite a player.

    Name a bot's `seat` to take it over between hands. In mid-hand, add `next_hand` to claim it:
    `you` stays null until the next deal seats you.

    `player_id` reserves an open seat or, once play has begun, a bot's, which the bot plays until
    that player takes it. They need no join code, and it lets them back in if they were removed.
    Only sitting down gives a receipt.

    With real cards, the scorekeeper sends a `name` between hands. A newcomer gets a new seat, and
    one who comes back gets their own.

    A claim needs room in your quota of tables, but takes it up only from the deal. An invitation
    takes up none. A table allows 1,000 changes of seats, and as many again for the host and
    reserved seats. Any player but the host can sit down 50 times. The host can send 500
    invitations, and 20 to one player.
    """
    if name := call.body.get("name"):
        left_of = call.body.get("left_of")
        view = call.change_table(id, lambda table: guests.join(table, call.asker, name, left_of))
        return json_reply(view, 201)
    me, given = call.me, call.body
    guest = call.service.players.find(given["player_id"]) if "player_id" in given else None

    def decide(table: Table) -> list[TableEvent]:
        if "bot" in given:
            return seating.seat_bot(table, me.id, given["bot"], given.get("seat"))
        if guest:
            return seating.invite(table, me.id, guest.id, guest.name, given.get("seat"))
        if "player_id" in given:
            raise Malformed("No player has this id.", "player_id")
        return seating.sit(table, player(me.id, me.name), **given)

    return _with_receipt(call, call.service.tables.change(id, decide, call.key), 201)


@routes.delete(
    "/v1/tables/{id}/seats/{seat}",
    TableView,
    auth="scorekeeper",
    refusals=(
        *("not_host", "no_such_seat", "seat_not_held", "tournament_table", "not_scorekeeper"),
        *_CHANGE,
    ),
)
def leave_seat(call: Call, id: str, seat: int) -> TableView:
    """Leave, or as host remove a player.

    Once play has started, a bot takes the seat. This also drops a claim, and declines or withdraws
    an invitation. A player whose seat or claim the host takes away cannot sit again until invited.
    With real cards it is for the scorekeeper, and the others play on with one fewer.

    When the last person leaves a table with no `hand_count`, that hand is the last. With a
    `hand_count`, the hands that remain count against the host's `bot_hands`. Leaving is never
    refused: past that limit, the hand is the last.
    """

    def decide(table: Table) -> list[TableEvent]:
        if table.real_cards:
            return guests.leave(table, call.asker, seat)
        return seating.leave(table, call.me.id, seat)

    return call.change_table(id, decide)


@routes.post(
    "/v1/tables/{id}/entropy",
    TableView,
    body=EntropyRequest(),
    query=ReceiptQuery(),
    refusals=("not_seated", "real_cards", *_CHANGE),
    examples={"anything": {"entropy": "rain on a tin roof 7731"}},
)
def add_entropy(call: Call, id: str) -> Response:
    """Add to the shuffle, from the next deal on.

    The server fixed its seeds first. So if nobody's entropy changes after yours, which a receipt
    can show, nobody else can have chosen the deal.

    Between deals a table takes 2,000 changes of entropy, claims and join code, and 200 from one
    player.
    """
    decide = partial(seating.add_entropy, player_id=call.me.id, text=call.body["entropy"])
    return _with_receipt(call, call.service.tables.change(id, decide, call.key), 200)


@routes.post("/v1/tables/{id}/join-code", TableView, refusals=("not_host", "real_cards", *_CHANGE))
def change_join_code(call: Call, id: str) -> TableView:
    """As host, replace the join code with a new random one."""
    code = new_join_code()
    return call.change_table(id, lambda table: seating.change_join_code(table, call.me.id, code))


def _with_receipt(call: Call, done: Done, status: int) -> Response:
    receipt = None
    if call.query["receipt"] and not call.body.keys() & {"bot", "player_id"}:
        receipt = call.service.receipts.for_entropy(done, call.me.id, call.body.get("entropy"))
    return with_receipt(table_view(done.table, call.me.id), receipt, status)
