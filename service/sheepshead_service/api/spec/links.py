"""Links: which operations can follow a reply, and where their parameters are in it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

from sheepshead_service.api.operations import Operation
from sheepshead_service.api.spec.parts import Json, pascal, ref

_BODY: Final = "$response.body#"


class _Lead(NamedTuple):
    """A reply leads to each operation under `path` whose path parameters it can fill."""

    prefix: str  # of the links' names
    path: str
    values: dict[str, str]


_TABLE: Final = "/v1/tables/{id}"
_TOURNAMENT: Final = "/v1/tournaments/{id}"
_VIEW: Final = {"id": f"{_BODY}/id", "seat": f"{_BODY}/you", "n": f"{_BODY}/last_hand/number"}
_THE_TABLE: Final = "$request.path.id"

_LEADS: Final = {
    "TableView": _Lead("", _TABLE, _VIEW),
    "Credentials": _Lead("", "/v1/players/{id}", {"id": f"{_BODY}/id"}),
    "TournamentView": _Lead("", _TOURNAMENT, {"id": f"{_BODY}/id"}),
    "TournamentEntry": _Lead(
        "",
        f"{_TOURNAMENT}/entrants/{{entrant}}",
        {"id": f"{_BODY}/tournament_id", "entrant": f"{_BODY}/entrant"},
    ),
    "PoolList": _Lead("FirstPool", "/v1/pools/{id}", {"id": f"{_BODY}/pools/0/id"}),
    "Dispute": _Lead(
        "", f"{_TABLE}/disputes/{{dispute}}", {"id": _THE_TABLE, "dispute": f"{_BODY}/number"}
    ),
    "ScoreSheet": _Lead(
        "FirstHand", f"{_TABLE}/hands/{{n}}", {"id": _THE_TABLE, "n": f"{_BODY}/hands/0/number"}
    ),
}

_CHOSEN: Final[dict[str, dict[str, Json]]] = {
    "TableView": {
        "TakeAction": {
            "operationId": "take_action",
            "description": "Any entry of `legal_actions` will do. This takes the first.",
            "parameters": {"id": f"{_BODY}/id", "version": f"{_BODY}/version"},
            "requestBody": f"{_BODY}/legal_actions/0",
            "x-schemathesis": {"merge_body": False},
        },
    },
    "TablePage": {
        "GetNewestTable": {"operationId": "get_table", "parameters": {"id": f"{_BODY}/tables/0/id"}}
    },
    "Me": {
        "GetWaitingTable": {
            "operationId": "get_table",
            "parameters": {"id": f"{_BODY}/waiting_for_you/0"},
        },
        "FollowFeed": {
            "operationId": "list_my_events",
            "parameters": {"after": f"{_BODY}/feed_seq"},
        },
    },
    "Feed": {
        "GetTableInFeed": {
            "operationId": "get_table",
            "parameters": {"id": f"{_BODY}/events/0/table_id"},
        },
    },
    "StreamTicket": {
        "StreamWithTicket": {
            "operationId": "stream_events",
            "parameters": {"id": _THE_TABLE, "ticket": f"{_BODY}/ticket"},
        }
    },
    "Hint": {
        "TakeAdvice": {
            "operationId": "take_action",
            "parameters": {"id": _THE_TABLE, "version": f"{_BODY}/version"},
            "requestBody": f"{_BODY}/options/0/action",
            "x-schemathesis": {"merge_body": False},
        }
    },
    "Record": {
        "RefereeRecord": {
            "operationId": "referee_record",
            "requestBody": "$response.body",
            "x-schemathesis": {"merge_body": False},
        }
    },
}


def after(reply: Any, operations: Sequence[Operation]) -> Json:
    return {name: ref(name, "links") for name in _links(reply, operations)}


def components(operations: Sequence[Operation]) -> Json:
    replies = dict.fromkeys(operation.reply for operation in operations)
    return {name: link for reply in replies for name, link in _links(reply, operations).items()}


def _links(reply: Any, operations: Sequence[Operation]) -> Json:
    name = getattr(reply, "__name__", "")
    led = dict(_led(_LEADS[name], operations)) if name in _LEADS else {}
    return led | _CHOSEN.get(name, {})


def _led(lead: _Lead, operations: Sequence[Operation]) -> Iterator[tuple[str, Json]]:
    for operation in operations:
        needed = re.findall(r"{(\w+)}", operation.path)
        if operation.path.startswith(lead.path) and set(needed) <= set(lead.values):
            values = {name: lead.values[name] for name in needed}
            name = lead.prefix + pascal(operation.id)
            yield name, {"operationId": operation.id, "parameters": values}
