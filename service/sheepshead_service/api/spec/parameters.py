"""The parameters in paths and headers, which operations share."""

import re
from collections.abc import Iterable
from typing import Final

from sheepshead.table.real_cards.limits import MAX_GUESTS
from sheepshead_service.api.call import KEY_PATTERN
from sheepshead_service.api.operations import Operation
from sheepshead_service.api.spec.parts import Json, ref
from sheepshead_service.ids import ID_PATTERN, POOL_ID_PATTERN

_ID: Final = {"type": "string", "pattern": f"^{ID_PATTERN}$"}
_POOL: Final = {"type": "string", "pattern": f"^{POOL_ID_PATTERN}$"}
_COUNT: Final = {"type": "integer", "minimum": 1}

_IN_PATH: Final[dict[str, tuple[str, str, Json]]] = {
    "tables": ("TableId", "The table's `id`. Whoever has it can watch and replay.", _ID),
    "players": ("PlayerId", "The player's `id`.", _ID),
    "tournaments": ("TournamentId", "The tournament's `id`.", _ID),
    "pools": ("PoolId", "The pool's `id`, such as `standard`.", _POOL),
    "ratings": ("RatedPool", "The pool's `id`.", _POOL),
    "hands": ("HandNumber", "The hand's `number`, from 1.", _COUNT),
    "disputes": ("DisputeNumber", "The dispute's `number`, from 1.", _COUNT),
    "entrants": ("EntrantNumber", "The entrant's number, from 1 in order of entry.", _COUNT),
    "penalties": ("PenaltyNumber", "The penalty's `number`, from 1 for each entrant.", _COUNT),
    "seats": ("Seat", "From 0.", {"type": "integer", "minimum": 0, "maximum": MAX_GUESTS - 1}),
}
"""By the word before the parameter: the component's name, its description and its schema."""

_IN_HEADERS: Final = {
    "IdempotencyKey": {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Any text that is new for each request, such as a UUID. A retry with the "
        "same key gets the same success and changes nothing, for at least 24 hours. Any view in "
        "the reply is the current one. A key belongs to one caller and one path, and a refusal "
        "does not use it up. The same key with another body gets 422.",
        "schema": {"type": "string", "pattern": f"^{KEY_PATTERN}$"},
    },
    # Not a security scheme here, or generated clients would want credentials for signing up.
    "AppKey": {
        "name": "X-App-Key",
        "in": "header",
        "description": "Only for an app's back end. The operator hands these out.",
        "schema": {"type": "string"},
    },
    "AppIdempotencyKey": {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Any text that is new for each request, such as a UUID. A retry with "
        "the same key gets the same player and a working token. Ignored without `X-App-Key`.",
        "schema": {"type": "string"},
    },
}


def of(operation: Operation, query: list[Json]) -> list[Json]:
    headers = ["IdempotencyKey"] if operation.takes_key else []
    headers += ["AppKey"] if operation.auth == "app" and "security" not in operation.doc else []
    headers += ["AppIdempotencyKey"] if operation.auth == "app" else []
    return [
        *(ref(name, "parameters") for name in _in_path(operation)),
        *query,
        *(ref(name, "parameters") for name in headers),
    ]


def shared(operations: Iterable[Operation]) -> Json:
    return {
        name: made for each in operations for name, made in _in_path(each).items()
    } | _IN_HEADERS


def _in_path(operation: Operation) -> Json:
    made = {}
    for word, name in re.findall(r"([\w-]+)/{(\w+)}", operation.path):
        plain = word.title() + name.title(), f"Which of the {word}.", _COUNT
        component, description, schema = _IN_PATH.get(word, plain)
        where = {"name": name, "in": "path", "required": True}
        made[component] = {**where, "description": description, "schema": schema}
    return made
