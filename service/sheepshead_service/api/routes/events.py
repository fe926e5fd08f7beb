import re
from datetime import datetime
from typing import Annotated, Any, Final, NewType

from flask import Response
from marshmallow import Schema
from msgspec import Struct

from sheepshead.event import moment
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.problems import Invalid
from sheepshead_service.api.schemas.fields import MAX_VERSION, QueryFlag, QueryWhole, Text
from sheepshead_service.api.schemas.queries import EventsQuery
from sheepshead_service.api.stream import BATCH, EventStream
from sheepshead_service.clock import now
from sheepshead_service.commands.players import TICKET_MS, stream_ticket

routes = Routes("events", "What has happened at a table, by polling or as a stream.")

_HOUR_MS: Final = 60 * 60 * 1000

TableEvent = NewType("TableEvent", dict[str, Any])
"""One of `visibility.VisibleEvent`, with its `seq` and `at`."""

# With no `type`: some tools apply a stream's schema to the whole text, and others to each message.
_MESSAGES = (
    "The `data` of a message with no name is a `TableEvent`. "
    "That of one named `view` is a `TableView`."
)


class StreamQuery(Schema):
    after = QueryWhole(0, MAX_VERSION, "The last `seq` that you have.", load_default=0)
    ticket = Text(200, "Stands in for the token, for a browser's `EventSource`.")
    views = QueryFlag("Also send your view after each batch of events.", load_default=False)


class EventPage(Struct):
    """Events in order, as the caller may see them."""

    events: list[TableEvent]
    version: Annotated[int, "The table's last `seq`. If this page stops short, ask again."]


class StreamTicket(Struct):
    """Reads one table's stream as its owner, and does nothing else."""

    ticket: str
    url: Annotated[str, "The path to give to `EventSource`."]
    expires_at: Annotated[datetime, "After this, it opens no new stream."]


@routes.get("/v1/tables/{id}/events", EventPage, query=EventsQuery())
def list_events(call: Call, id: str) -> EventPage:
    """Read a table's events, or wait for the next.

    Every viewer gets every `seq`, from 1 with no gaps. A finished table answers at once.
    """
    reader, after = call.service.table_reader, call.query["after"]
    snapshot = reader.wait_for(
        id, lambda table: table.version > after or table.status == "finished", call.query["wait"]
    )
    events = reader.events(snapshot, call.player_id, after, call.query["limit"])
    return EventPage(list(map(TableEvent, events)), snapshot.version)


@routes.get(
    "/v1/tables/{id}/stream",
    None,
    query=StreamQuery(),
    refusals=("quota_reached",),
    doc={
        "parameters": [
            {
                "name": "Last-Event-ID",
                "in": "header",
                "description": "Overrides `after`. A browser sends it when it reconnects.",
                "schema": {"type": "string", "pattern": "^[0-9]{0,10}$"},
            }
        ],
        "responses": {
            "200": {"content": {"text/event-stream": {"schema": {"description": _MESSAGES}}}},
            "204": {"description": "The table has finished, and you have every event."},
        },
    },
)
def stream_events(call: Call, id: str) -> Response:
    """Follow a table as server-sent events.

    Each message has no name, its `id` is the `seq`, and its `data` is the event's JSON. A message
    named `heartbeat` comes at the start and every 15 seconds: reconnect if you miss two. One
    named `end` follows the last event of a finished table. One named `rewind` says that a
    failover of Redis has lost the events after its `id`: read the view again.

    With `views=true`, a message named `view` follows the events that you lack, if any, and
    then each batch of new ones. Its `data` is what `GET /v1/tables/{id}` would give you then.

    A stream belongs to the token that opened it, so a spectator who signs up needs a new one.
    Disputes and a rematch can add events after `end`: read those from `/events`.
    """
    resume = call.request.headers.get("Last-Event-ID", "")
    if not re.fullmatch("[0-9]{0,10}", resume):
        raise Invalid.in_parameters({"Last-Event-ID": "Give the `seq` of an event."})
    after = int(resume) if resume else call.query["after"]
    if ticket := call.query.get("ticket"):
        call.player = call.service.players.ticket_holder(ticket, id)
    latest = call.service.table_reader.latest(id)
    if latest.state.status == "finished" and after >= latest.version:
        return Response(status=204)  # the one reply that stops a browser from reconnecting
    # An open stream that meets damage can only close, so this reply must be the one to name it.
    call.service.table_reader.events(latest, None, after, BATCH)
    stream = EventStream(call.service, id, call.player, call.who, after, call.query["views"])
    return Response(stream, headers={"X-Accel-Buffering": "no"}, mimetype="text/event-stream")


@routes.post("/v1/tables/{id}/stream-tickets", StreamTicket, status=201)
def create_stream_ticket(call: Call, id: str) -> StreamTicket:
    """Get a ticket for the stream, so that your token need not go in a URL.

    It lasts at least six hours, or until your token is replaced. Whoever has it can see your
    cards, and with `views=true` all of your view, the join code included.

    They cannot act for you, but with the code they can take a free seat or a bot's. `EventSource`
    gives up for good on an error reply. When it is `CLOSED`, get a new ticket and add `&after=`.
    """
    call.service.table_reader.table(id)
    # Rounded up to the hour, so that a retry gets the same ticket with nothing stored.
    expires_at = (now() // _HOUR_MS + 1) * _HOUR_MS + TICKET_MS
    ticket = stream_ticket(call.me, id, expires_at)
    url = call.public_path(f"/v1/tables/{id}/stream?ticket={ticket}")
    return StreamTicket(ticket, url, moment(expires_at))
