"""The whole OpenAPI document."""

import json
import re
from collections import defaultdict
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, Final

import yaml

from sheepshead.records.record import Record
from sheepshead_service.api.call import KEY_PATTERN
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.operations import Operation
from sheepshead_service.api.problems import MEDIA_TYPE, Problem
from sheepshead_service.api.routes import GROUPS
from sheepshead_service.api.spec.replies import Json, Replies, about
from sheepshead_service.api.spec.requests import Requests
from sheepshead_service.ids import ID_PATTERN

_INTRODUCTION: Final = """\
A referee for Sheepshead. To play, you need no knowledge of the rules:

1. `POST /v1/players` gives a token. Send it as `Authorization: Bearer TOKEN`.
2. `POST /v1/tables` with `{"fill_with": "club"}` starts a game against bots.
3. `GET /v1/tables/{id}?until=turn&wait=30` returns when it is your turn.
4. `POST /v1/tables/{id}/actions` with any entry of the view's `legal_actions`. Go back to 3.
"""

_SECURITY: Final[dict[str, list[Json]]] = {
    "none": [],
    "optional": [{"token": []}, {}],
    "player": [{"token": []}],
    "app": [{"appKey": []}, {}],
}
_AUTH_CODES: Final = {
    "none": (),
    "optional": ("bad_token", "rate_limited", "unavailable"),
    "player": ("token_needed", "bad_token", "rate_limited", "unavailable"),
    "app": ("bad_app_key", "rate_limited", "unavailable"),
}
_KEY: Final = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Makes a retry safe: a repeat of a success changes nothing. Kept for 24 hours.",
    "schema": {"type": "string", "pattern": f"^{KEY_PATTERN}$"},
}


def spec_yaml() -> str:
    # Through JSON, so that shared objects do not become YAML anchors.
    plain = json.loads(json.dumps(_Writer().document()))
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=100)


class _Writer:
    def __init__(self) -> None:
        self._requests, self._replies = Requests(), Replies()

    def document(self) -> Json:
        paths: dict[str, Json] = defaultdict(dict)
        for group in GROUPS:
            for operation in group.operations:
                paths[operation.path][operation.method.lower()] = self._operation(operation)
        schemas = self._requests.components | self._replies.components
        return {
            "openapi": "3.1.0",
            "info": {
                "title": "Sheepshead",
                "version": version("sheepshead"),
                "description": _INTRODUCTION,
                "license": {"name": "MIT", "identifier": "MIT"},
            },
            "tags": [{"name": group.tag, "description": group.description} for group in GROUPS],
            "paths": paths,
            "components": {
                "securitySchemes": {
                    "token": {"type": "http", "scheme": "bearer"},
                    "appKey": {"type": "apiKey", "in": "header", "name": "X-App-Key"},
                },
                "schemas": dict(sorted(schemas.items())),
            },
        }

    def _operation(self, operation: Operation) -> Json:
        summary, _, description = about(operation.handler).partition("\n\n")
        keyed = operation.method == "POST" and operation.auth == "player"
        made = {
            "operationId": operation.handler.__name__,
            "tags": [operation.tag],
            "summary": summary.rstrip("."),
            **({"description": description.replace("\n", " ")} if description else {}),
            "security": _SECURITY[operation.auth],
            "parameters": [
                *map(_path_parameter, re.findall(r"{(\w+)}", operation.path)),
                *self._requests.parameters(operation.query),
                *([_KEY] if keyed else []),
            ],
            **self._body(operation),
            "responses": self._responses(operation, keyed),
        }
        return _merged(made, operation.doc)

    def _body(self, operation: Operation) -> Json:
        if operation.body is None:
            return {}
        content: Json
        if operation.body == "record":
            content = {"application/json": {"schema": self._replies.schema(Record)}}
        else:
            examples = {name: {"value": value} for name, value in operation.examples.items()}
            schema = self._requests.body(operation.body)
            content = {"application/json": {"schema": schema, "examples": examples}}
        return {"requestBody": {"required": True, "content": content}}

    def _responses(self, operation: Operation, keyed: bool) -> Json:
        success: Json = {"description": HTTPStatus(operation.status).phrase}
        if operation.reply:
            success["content"] = {
                "application/json": {"schema": self._replies.schema(operation.reply)}
            }
        codes = {*operation.refusals, *_AUTH_CODES[operation.auth], "invalid_request"}
        codes |= {"not_found"} if "{" in operation.path else set()
        codes |= {"not_json", "body_too_large"} if operation.method == "POST" else set()
        codes |= {"idempotency_key_reused"} if keyed else set()
        by_status = defaultdict(list)
        for code, (status, _) in CODES.items():
            if code in codes:
                by_status[status].append(f"`{code}`")
        problem = {MEDIA_TYPE: {"schema": self._replies.schema(Problem)}}
        return {str(operation.status): success} | {
            str(status): {"description": ", ".join(listed), "content": problem}
            for status, listed in by_status.items()
        }


def _path_parameter(name: str) -> Json:
    schema: Json = {"type": "integer", "minimum": 0 if name == "seat" else 1}
    if name == "id":
        schema = {"type": "string", "pattern": f"^{ID_PATTERN}$"}
    return {"name": name, "in": "path", "required": True, "schema": schema}


def _merged(made: Json, more: Any) -> Json:
    merged = dict(made)
    for name, value in more.items():
        if name == "parameters":
            merged[name] = made[name] + value
        elif isinstance(value, dict) and name in made:
            merged[name] = _merged(made[name], value)
        else:
            merged[name] = value
    return merged
