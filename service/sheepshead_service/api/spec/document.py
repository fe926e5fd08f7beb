"""The whole OpenAPI document."""

from collections import defaultdict
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, Final

from sheepshead_service.api.operations import Operation
from sheepshead_service.api.routes import GROUPS
from sheepshead_service.api.spec import links, parameters, records
from sheepshead_service.api.spec.parts import Json, about, filled, pascal, ref
from sheepshead_service.api.spec.replies import Replies
from sheepshead_service.api.spec.requests import Requests
from sheepshead_service.api.spec.responses import HEADERS, Responses
from sheepshead_service.api.spec.typed import for_generators

_INTRODUCTION: Final = """\
A referee for Sheepshead. To play, you need no knowledge of the rules:

1. `POST /v1/players` with `{"name": "Ann"}` gives a token. Send it as
   `Authorization: Bearer TOKEN`.
2. `POST /v1/tables` with `{"fill_with": "club", "hand_count": 3}` starts a game against bots.
3. `GET /v1/tables/{id}?until=turn&wait=30` returns when it is your turn. Stop if `status` is
   `finished`, and ask again if `legal_actions` is empty.
4. `POST /v1/tables/{id}/actions` with any entry of the view's `legal_actions`. Go back to 3.

What holds everywhere:

- A card is its rank (`7 8 9 T J Q K A`) and then its suit (`C S H D`). Seats count from 0.
- Errors are RFC 9457 problems. Go by their `code`: `ProblemCode` lists them all.
- Requests are strict: an unknown field or parameter is refused. Replies are open: they may gain
  fields, values and event types, so skip what you do not know.
- To retry a POST safely, send the same `Idempotency-Key`. After 429 or 503, wait for `Retry-After`.
- Give your HTTP client a time-out longer than any `wait` that you ask for.
"""

_SCHEMES: Final = {
    "token": {
        "type": "http",
        "scheme": "bearer",
        "description": "From `create_player`. A read without one gets the spectator's view.",
    },
    "appKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-App-Key",
        "description": "For an app's back end. The operator hands these out.",
    },
    "scorekeeperKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Scorekeeper-Key",
        "description": "Keeps the score of one table with real cards. The host's view has it.",
    },
    "appPlayer": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Player-Id",
        "description": "With `X-App-Key` and no token, acts as that one of the app's players.",
    },
}
_FOR_ITS_PLAYER: Final[Json] = {"appKey": [], "appPlayer": []}
_SECURITY: Final[dict[str, list[Json]]] = {
    "none": [],
    "optional": [{"token": []}, _FOR_ITS_PLAYER, {}],
    "player": [{"token": []}, _FOR_ITS_PLAYER],
    "scorekeeper": [{"token": []}, _FOR_ITS_PLAYER, {"scorekeeperKey": []}],
    "app": [],
    "app_only": [{"appKey": []}],
}
_FILE: Final = {
    "description": "A file just as it was saved, or text. The `Content-Type` is not looked at.",
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


def document() -> Json:
    operations = [operation for group in GROUPS for operation in group.operations]
    requests = Requests()
    replies = Replies()
    responses = Responses(replies, operations)
    paths: dict[str, Json] = defaultdict(dict)
    for operation in operations:
        paths[operation.path][operation.method.lower()] = _operation(operation, requests, responses)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Sheepshead",
            "version": version("sheepshead"),
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/", "description": "The server that this file came from."}],
        "tags": [{"name": group.tag, "description": group.description} for group in GROUPS],
        "paths": dict(paths),
        "components": {
            "securitySchemes": _SCHEMES,
            "parameters": parameters.shared(operations),
            "headers": HEADERS,
            "requestBodies": {"Record": records.body(), "File": _FILE},
            "responses": dict(sorted(responses.components.items())),
            "links": links.components(operations),
            "schemas": _together(requests.components, records.SCHEMAS, replies.components),
        },
    }


def _operation(operation: Operation, requests: Requests, responses: Responses) -> Json:
    summary, _, description = about(operation.handler).partition("\n\n")
    made = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": summary.rstrip("."),
        **filled(description=description),
        "security": _SECURITY[operation.auth],
        **filled(
            parameters=parameters.of(operation, requests.parameters(operation.query)),
            requestBody=_body(operation, requests),
        ),
        "responses": responses.of(operation),
    }
    made = _merged(made, operation.doc)
    return made | {"responses": dict(sorted(made["responses"].items()))}


def _body(operation: Operation, requests: Requests) -> Json:
    if operation.body is None:
        return {}
    if isinstance(operation.body, str):
        return ref(pascal(operation.body), "requestBodies")
    return requests.body(operation.body, operation.examples)


def _merged(made: Json, more: Mapping[str, Any]) -> Json:
    merged = dict(made)
    for name, value in more.items():
        if name == "parameters":
            merged[name] = [*made.get(name, ()), *value]
        elif isinstance(value, dict) and name in made:
            merged[name] = _merged(made[name], value)
        else:
            merged[name] = value
    return merged


def _together(*groups: Mapping[str, Json]) -> Json:
    names = [name for group in groups for name in group]
    if twice := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"More than one schema is called {', '.join(sorted(twice))}.")
    schemas = sorted(pair for group in groups for pair in group.items())
    return {name: for_generators(schema) for name, schema in schemas}
