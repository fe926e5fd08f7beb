"""What each operation can answer: its success, and its problems by status."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from sheepshead_service.api import receipts
from sheepshead_service.api.codes import CODES
from sheepshead_service.api.operations import Operation
from sheepshead_service.api.problems import MEDIA_TYPE, Problem
from sheepshead_service.api.spec import links, samples
from sheepshead_service.api.spec.parts import Json, about, filled, ref
from sheepshead_service.api.spec.replies import Replies, name_of

HEADERS: Final = {
    "Location": {"description": "The path of what was made.", "schema": {"type": "string"}},
    receipts.HEADER: {
        "description": "With `receipt=true`, a compact JWS of what the server took from you. A "
        "server with no key sends none.",
        "schema": {"type": "string"},
    },
    "Retry-After": {
        "description": "How many seconds to wait before asking again.",
        "required": True,
        "schema": {"type": "integer", "minimum": 0},
    },
    "WWW-Authenticate": {"required": True, "schema": {"type": "string"}},
}

_PROBLEMS: Final = {
    400: ("BadRequest", "The request cannot be read."),
    401: ("Unauthorized", "The token, ticket or key is missing or wrong."),
    403: ("Forbidden", "The caller may not do this."),
    404: ("NotFound", "There is no such thing."),
    408: ("TooSlow", "The body did not arrive in time. Send the request again."),
    409: ("Refused", "The rules, or the state of things, forbid it. Nothing has changed."),
    413: ("TooLarge", "The body is over the size limit."),
    414: ("AddressTooLong", "The path and query are over the size limit."),
    417: ("BadExpectation", "The `Expect` header is not `100-continue`."),
    422: ("Invalid", "A field or parameter is wrong, or an Idempotency-Key was reused."),
    429: ("OverLimit", "The rate limit or quota named in `limit` was reached."),
    431: ("HeadersTooLarge", "There are too many headers, or one is over the size limit."),
    500: ("ServerError", "The server failed, and has logged why."),
    501: ("UnknownEncoding", "The `Transfer-Encoding` is not one that the server knows."),
    503: ("Unavailable", "Ask again after `Retry-After`, with the same `Idempotency-Key`."),
}
_PROBLEM_HEADERS: Final = {401: "WWW-Authenticate", 429: "Retry-After", 503: "Retry-After"}
_LISTED: Final = (403, 404, 409)
"""Where the codes differ from one operation to the next, each lists its own."""

_BAD_HTTP: Final = (400, 414, 417, 431, 501)
"""gunicorn refuses with these before it looks at the route, so any operation can answer them."""

_IN_USE: Final = ("rate_limited", "internal_error", "unavailable")
_OF_ANY_PLAYER: Final = ("bad_token", "bad_app_key", "not_your_player", "suspended", *_IN_USE)
_BY_AUTH: Final = {
    "none": (),
    "optional": _OF_ANY_PLAYER,
    "player": ("token_needed", *_OF_ANY_PLAYER),
    "scorekeeper": ("token_needed", *_OF_ANY_PLAYER),
    "app": ("bad_app_key", *_IN_USE),
    "app_only": ("bad_app_key", *_IN_USE),
}
_LOCATED: Final = ("create_table", "create_rematch", "create_tournament")


class Responses:
    def __init__(self, replies: Replies, operations: Sequence[Operation]) -> None:
        self.components: Json = {}
        self._replies = replies
        self._operations = operations
        self._uses = Counter(map(_success_name, operations))

    def of(self, operation: Operation) -> Json:
        by_status = defaultdict(list)
        for code in _codes(operation):
            by_status[CODES[code][0]].append(code)
        for status in (*_BAD_HTTP, 408) if operation.reads_body else _BAD_HTTP:
            by_status[status].append("bad_request")
        problems = {
            str(status): self._problem(status, codes) for status, codes in by_status.items()
        }
        return {str(operation.status): self._success(operation), **problems}

    def _success(self, operation: Operation) -> Json:
        reply, name = operation.reply, _success_name(operation)
        if reply is None:
            return {"description": "Success."}
        content = {"schema": self._replies.schema(reply), **filled(example=samples.reply(reply))}
        header = _success_header(operation)
        made = filled(
            description=about(reply).partition("\n")[0] or "Success.",
            headers=header and {header: ref(header, "headers")},
            content={"application/json": content},
            links=links.after(reply, self._operations),
        )
        if name is None or self._uses[name] == 1:
            return made
        self.components[name] = made
        return ref(name, "responses")

    def _problem(self, status: int, codes: list[str]) -> Json:
        name, description = _PROBLEMS[status]
        header = _PROBLEM_HEADERS.get(status)
        content = filled(schema=self._replies.schema(Problem), example=samples.problem(status))
        self.components[name] = filled(
            description=description,
            headers=header and {header: ref(header, "headers")},
            content={MEDIA_TYPE: content},
        )
        listed = status in _LISTED and codes != ["not_found"]
        own = ", ".join(f"`{code}`" for code in codes) if listed else None
        return ref(name, "responses") | filled(description=own)


def _success_name(operation: Operation) -> str | None:
    """Operations with the same name here share one response. One that adds to it cannot."""
    if operation.reply is None or str(operation.status) in operation.doc.get("responses", {}):
        return None
    prefix = {"Location": "New", receipts.HEADER: "Receipted"}.get(_success_header(operation), "")
    return prefix + name_of(operation.reply)


def _success_header(operation: Operation) -> str:
    if isinstance(operation.query, receipts.ReceiptQuery):
        return receipts.HEADER
    return "Location" if operation.id in _LOCATED else ""


def _codes(operation: Operation) -> list[str]:
    codes = {*operation.refusals, *_BY_AUTH[operation.auth], "invalid_request"}
    codes |= {"not_found"} if "{" in operation.path else set()
    codes |= {"not_json", "body_too_large"} if operation.reads_body else set()
    return sorted(codes, key=list(CODES).index)
