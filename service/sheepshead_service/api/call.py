"""From an HTTP request to a handler and back: who is asking, and what for."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from string import whitespace
from typing import Any, Final

import msgspec
from flask import Request, Response, request
from marshmallow import Schema, ValidationError

from sheepshead.errors import Malformed, Refusal
from sheepshead.records.reading import read_record
from sheepshead.records.record import Record
from sheepshead.table.events import TableEvent
from sheepshead.table.state import Table
from sheepshead.table.view import TableView, table_view
from sheepshead.text import json_encoding
from sheepshead_service.api.operations import Operation
from sheepshead_service.api.problems import Invalid
from sheepshead_service.commands.players import Player
from sheepshead_service.request_keys import RequestKey
from sheepshead_service.service import ForRoutes

KEY_PATTERN: Final = "[!-~]([ -~]{0,253}[!-~])?"

_NO_FIELDS: Final = Schema()


@dataclass(slots=True)
class Call:
    """What a handler is given, besides the parameters in its path."""

    service: ForRoutes
    request: Request
    player: Player | None
    query: dict[str, Any]
    body: Any = None
    key: RequestKey | None = None

    @property
    def me(self) -> Player:
        """The caller, in an operation that needs one."""
        assert self.player is not None
        return self.player

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def who(self) -> str:
        """Whose limits the request counts against."""
        return self.player.id if self.player else address(self.request)

    def change_table(self, id: str, decide: Callable[[Table], list[TableEvent]]) -> TableView:
        """Run a command under the request's key, and give the caller's view after it."""
        return table_view(self.service.tables.change(id, decide, self.key), self.player_id)


def view_function(operation: Operation, service: ForRoutes) -> Callable[..., Response]:
    def serve(**path: Any) -> Response:
        http: Request = request._get_current_object()  # type: ignore[attr-defined]
        call = Call(service, http, _caller(operation, service, http), _query(operation, http))
        if operation.method == "POST":
            _read_body(operation, call)
        reply = operation.handler(call, **path)
        return reply if isinstance(reply, Response) else json_reply(reply, operation.status)

    return serve


def json_reply(content: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content) + b"\n", status, content_type="application/json")


def address(http: Request) -> str:
    """One IPv6 customer has a whole /64, so that counts as one address."""
    try:
        found = ip_address(http.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(found, IPv6Address):
        return str(found.ipv4_mapped or ip_network((int(found), 64), strict=False))
    return str(found)


def _caller(operation: Operation, service: ForRoutes, http: Request) -> Player | None:
    if operation.auth in ("none", "app"):
        return None
    header = http.environ.get("HTTP_AUTHORIZATION")
    if header is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
        return service.players.authenticate(token.strip())
    if operation.auth == "player":
        detail = "Send `Authorization: Bearer TOKEN`. POST /v1/players gives a token."
        raise Refusal("token_needed", detail)
    service.limits.spend("requests", address(http))
    return None


def _query(operation: Operation, http: Request) -> dict[str, Any]:
    if not http.query_string:
        return operation.query_defaults
    try:
        if repeated := [name for name, values in http.args.lists() if len(values) > 1]:
            raise ValidationError(dict.fromkeys(repeated, "Give it once."))
        query: dict[str, Any] = operation.query.load(http.args.to_dict())
    except ValidationError as error:
        raise Invalid.in_parameters(error.messages) from None
    return query


def _read_body(operation: Operation, call: Call) -> None:
    http, most = call.request, operation.max_bytes
    if (http.content_length or 0) > most or len(data := http.stream.read(most + 1)) > most:
        raise Refusal("body_too_large", f"The body of this request may be {most:,} bytes at most.")
    if operation.body == "record":
        call.body = _read_record(data)
        return
    given = _parse_json(data)
    try:
        call.body = (operation.body or _NO_FIELDS).load(given)
    except ValidationError as error:
        raise Invalid.in_body(error.messages) from None
    key = http.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and call.player:
        if not re.fullmatch(KEY_PATTERN, key):
            raise Invalid.in_parameters({"Idempotency-Key": "Use 1 to 255 ASCII characters."})
        asked = msgspec.json.encode(given, order="sorted")
        call.key = RequestKey.of(call.player.id, http.path, key, asked)


def _read_record(data: bytes) -> Record:
    try:
        return read_record(data)
    except Malformed as error:
        if not error.path and data.lstrip().startswith(b"{"):
            try:
                _parse_json(data)
            except Refusal:
                raise Refusal("not_json", error.detail) from None
        raise


def _parse_json(data: bytes) -> Any:
    """Whatever the Content-Type, so that a plain `curl -d` works. No body is an empty object."""
    try:
        text = data.decode(json_encoding(data))
        return msgspec.json.decode(text.strip(whitespace + "\ufeff") or "{}")
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("not_json", f"The body is not JSON in UTF-8: {error}.") from None
    except RecursionError:
        raise Refusal("not_json", "The body is nested too deeply.") from None
