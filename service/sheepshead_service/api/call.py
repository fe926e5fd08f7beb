"""From an HTTP request to a handler and back: who is asking, and what for."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any, Final

import msgspec
from flask import Request, Response, request
from marshmallow import ValidationError

from sheepshead.errors import Refusal
from sheepshead.table.events import TableEvent
from sheepshead.table.real_cards.keys import Asker
from sheepshead.table.state import Table
from sheepshead.table.view import TableView, table_view
from sheepshead_service.api.body import READERS, as_json, whole_body
from sheepshead_service.api.operations import Auth, Operation
from sheepshead_service.api.problems import Invalid
from sheepshead_service.clock import now
from sheepshead_service.commands.players import App, Player
from sheepshead_service.request_keys import RequestKey
from sheepshead_service.service import ForRoutes

KEY_PATTERN: Final = "[!-~]([ -~]{0,253}[!-~])?"

_TOKEN_NEEDED: Final = (
    "Send `Authorization: Bearer TOKEN`. POST /v1/players gives a token. "
    "An app can send `X-App-Key` with `X-Player-Id` instead."
)


@dataclass(slots=True)
class Call:
    """What a handler is given, besides the parameters in its path."""

    service: ForRoutes
    request: Request
    player: Player | None = None
    credential: str = ""  # the player's token, or the key of the app that acts for them
    keyed_app: App | None = None  # in an operation for apps
    query: dict[str, Any] = field(default_factory=dict)
    body: Any = None
    key: RequestKey | None = None

    @property
    def me(self) -> Player:
        """The caller, in an operation that needs one."""
        if self.player is None:
            raise Refusal("token_needed", _TOKEN_NEEDED)
        return self.player

    @property
    def scorekeeper_key(self) -> str | None:
        return self.request.environ.get("HTTP_X_SCOREKEEPER_KEY") or None

    @property
    def asker(self) -> Asker:
        """The caller, as a table with real cards needs to know them."""
        return Asker(self.player_id, self.scorekeeper_key, now())

    @property
    def app(self) -> App:
        """The calling app, in an operation that needs one."""
        return self.keyed_app or self.service.players.app("")

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def by_app(self) -> bool:
        """Whether an app is acting for the player."""
        return self.player is not None and "HTTP_AUTHORIZATION" not in self.request.environ

    @property
    def who(self) -> str:
        """Whose limits the request counts against."""
        if self.player:
            return self.player.id
        return f"app {self.keyed_app.name}" if self.keyed_app else address(self.request)

    def public_path(self, path: str) -> str:
        """One of our paths as the caller must ask for it, which is with any proxy's prefix."""
        return self.request.script_root + path

    def change_table(self, id: str, decide: Callable[[Table], list[TableEvent]]) -> TableView:
        """Run a command under the request's key, and give the caller's view after it."""
        return self.view(self.service.tables.change(id, decide, self.key).table)

    def view(self, table: Table) -> TableView:
        return table_view(table, self.player_id, self.asker if table.real_cards else None)


def view_function(operation: Operation, service: ForRoutes) -> Callable[..., Response]:
    def serve(**path: Any) -> Response:
        http: Request = request._get_current_object()  # type: ignore[attr-defined]
        call = Call(service, http)
        _identify(call, operation.auth)
        call.query = _query(operation, http)
        if operation.reads_body:
            _read_body(operation, call)
        if call.query.get("wait"):
            with service.limits.long_poll(call.who):
                reply = operation.handler(call, **path)
        else:
            reply = operation.handler(call, **path)
        if reply is None:
            return Response(status=204)
        if not isinstance(reply, Response):
            return json_reply(reply, operation.status)
        if reply.location:
            reply.location = call.public_path(reply.location)
        return reply

    return serve


class _Json(Response):
    def get_wsgi_response(self, environ: Any) -> Any:
        """Werkzeug would copy the headers and wrap the body, for cases that never arise here."""
        body = () if environ["REQUEST_METHOD"] == "HEAD" else self.response
        return body, self.status, self.headers.to_wsgi_list()


def json_reply(content: Any, status: int = 200) -> Response:
    return _Json(msgspec.json.encode(content) + b"\n", status, content_type="application/json")


def address(http: Request) -> str:
    """Without the port that some proxies add. One IPv6 customer has a whole /64, so that is one."""
    given = http.remote_addr or ""
    for host in (given, given.rpartition(":")[0]):
        with suppress(ValueError):
            found = ip_address(host.strip("[]"))
            if isinstance(found, IPv6Address):
                return str(found.ipv4_mapped or ip_network((int(found), 64), strict=False))
            return str(found)
    return "unknown"


def _identify(call: Call, auth: Auth) -> None:
    service, sent = call.service, call.request.environ
    if auth in ("optional", "player", "scorekeeper"):
        _identify_player(call)
        by_key = auth == "scorekeeper" and call.scorekeeper_key
        if call.player is None and auth != "optional" and not by_key:
            raise Refusal("token_needed", _TOKEN_NEEDED)
        if call.player is None:
            service.limits.spend("requests", address(call.request))
    elif auth == "app_only" or (auth == "app" and "HTTP_X_APP_KEY" in sent):
        call.keyed_app = service.players.app(sent.get("HTTP_X_APP_KEY", ""))
        if auth == "app_only":
            service.limits.spend("requests", call.who)


def _identify_player(call: Call) -> None:
    """A token comes first, since release 1.0.0 let any other header go with one."""
    players, sent = call.service.players, call.request.environ
    header, named = sent.get("HTTP_AUTHORIZATION"), sent.get("HTTP_X_PLAYER_ID")
    if header is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("bad_token", "Send the token as `Authorization: Bearer TOKEN`.")
        call.credential = token.strip()
        call.player = players.authenticate(call.credential)
        if "HTTP_X_APP_KEY" in sent and named not in (None, call.player.id):
            raise Refusal("not_your_player", "The token and `X-Player-Id` name different players.")
    elif named is not None:
        app = players.app(sent.get("HTTP_X_APP_KEY", ""))
        call.credential, call.player = app.key, players.act_for(app, named)


def _query(operation: Operation, http: Request) -> dict[str, Any]:
    try:
        if not http.query_string:
            return operation.query_defaults
        if repeated := [name for name, values in http.args.lists() if len(values) > 1]:
            raise ValidationError(dict.fromkeys(repeated, "Give it once."))
        query: dict[str, Any] = operation.query.load(http.args.to_dict())
    except ValidationError as error:
        raise Invalid.in_parameters(error.messages) from None
    return query


def _read_body(operation: Operation, call: Call) -> None:
    http = call.request
    data = whole_body(http, operation.max_bytes)
    if operation.method == "DELETE":
        return
    if isinstance(operation.body, str):
        call.body = READERS[operation.body](data)
        return
    given = as_json(data)
    try:
        call.body = operation.body_schema.load(given)
    except ValidationError as error:
        raise Invalid.in_body(error.messages) from None
    key = http.environ.get("HTTP_IDEMPOTENCY_KEY")
    # An app's key for a sign-up can be any text, since release 1.0.0 refused none.
    if key is not None and operation.takes_key and not re.fullmatch(KEY_PATTERN, key):
        raise Invalid.in_parameters({"Idempotency-Key": "Use 1 to 255 ASCII characters."})
    # A scorekeeper may sign in between a request and its retry, so their key comes first.
    keeper = operation.auth == "scorekeeper" and call.scorekeeper_key
    if key and (keeper or call.player or call.keyed_app):
        asked = msgspec.json.encode(given, order="sorted")
        # Apps' keys are kept apart later, by each app's own secret.
        whose = f"scorekeeper {keeper}" if keeper else call.player_id or "app"
        call.key = RequestKey.of(whose, http.path, key, asked)
