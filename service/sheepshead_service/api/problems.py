"""Turning every kind of failure into an RFC 9457 problem."""

import logging
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Final, NewType

import msgspec
from flask import Response
from redis import RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from sheepshead.errors import Malformed, Refusal
from sheepshead_service.api.codes import CODES
from sheepshead_service.errors import CorruptLog, LaterFormat, OverLimit
from sheepshead_service.redis.health import reason

MEDIA_TYPE: Final = "application/problem+json"
MAX_ERRORS: Final = 20

TITLES: Final = {
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    409: "Conflict",
    413: "Request Entity Too Large",
    414: "URI Too Long",
    417: "Expectation Failed",
    422: "Unprocessable Entity",
    429: "Too Many Requests",
    431: "Request Header Fields Too Large",
    500: "Internal Server Error",
    501: "Not Implemented",
    503: "Service Unavailable",
}
"""Not `http.HTTPStatus`, whose phrases differ from one Python to the next."""

ProblemCode = NewType("ProblemCode", str)
_log = logging.getLogger(__name__)


class FieldError(msgspec.Struct, frozen=True, omit_defaults=True):
    """One thing wrong with a request."""

    detail: str
    pointer: Annotated[str | None, "A JSON Pointer into the body, such as `/rules/crack`."] = None
    parameter: Annotated[str | None, "The name of a query parameter or a header."] = None
    line: Annotated[int | None, "The line of a record's text, from 1."] = None


class Problem(msgspec.Struct, frozen=True, omit_defaults=True):
    """Why a request failed, as in RFC 9457."""

    type: str
    title: str
    status: int
    code: ProblemCode
    detail: Annotated[str, "A sentence for people. Programs should go by `code`."]
    errors: tuple[FieldError, ...] = ()
    limit: Annotated[str | None, "With 429, the name of the limit."] = None
    retry_after: Annotated[int | None, "The same seconds as in `Retry-After`."] = None


class Invalid(Refusal):
    def __init__(self, errors: Sequence[FieldError]) -> None:
        first = errors[0]
        place = first.parameter or (first.pointer or "").lstrip("/")
        more = f" (And {len(errors) - 1} more: see `errors`.)" if len(errors) > 1 else ""
        super().__init__("invalid_request", f"{place}{': ' if place else ''}{first.detail}{more}")
        self.errors = tuple(errors[:MAX_ERRORS])

    @classmethod
    def in_body(cls, messages: Any) -> "Invalid":
        return cls([FieldError(detail, _pointer(path)) for path, detail in _flatten(messages)])

    @classmethod
    def in_parameters(cls, messages: Any) -> "Invalid":
        found = _flatten(messages)
        return cls([FieldError(detail, parameter=str(path[0])[:60]) for path, detail in found])


def answer(error: Exception) -> Response:
    """The reply for any exception that a request raises."""
    match error:
        case Invalid():
            return _problem(error.code, error.detail, errors=error.errors)
        case OverLimit():
            return _problem(error.code, error.detail, error.retry_after, limit=error.limit)
        case Refusal():
            return _problem(error.code, error.detail)
        case Malformed():
            errors = [FieldError(p.detail, _pointer(p.path), line=p.line) for p in error.problems]
            return _problem("invalid_request", error.detail, errors=tuple(errors))
        case HTTPException():
            return _framework_problem(error)
        case CorruptLog():
            _log.error("%s", error)
            return _problem("corrupt_log", f"{error} Tell the operator.")
        case LaterFormat():
            _log.warning("%s", error)
            return _problem("later_format", f"{error} Try again: an upgrade is under way.")
        case RedisError():
            _log.warning("Redis failed: %s", reason(error))
            return _problem("unavailable", CODES["unavailable"][1])
    _log.error("A request failed.", exc_info=error)
    return http_problem(500)


def http_problem(status: int, detail: str | None = None) -> Response:
    """For what goes wrong below the API: in HTTP itself, or in the server."""
    if status == 500:
        return _problem("internal_error", "The server failed, and has logged why.")
    detail = detail or CODES["bad_request"][1]
    return _problem("bad_request", detail, status=status if status in TITLES else None)


def _problem(
    code: str, detail: str, retry_after: int | None = None, status: int | None = None, **more: Any
) -> Response:
    status = status or CODES[code][0]
    retry_after = 1 if status == 503 else retry_after
    title = TITLES[status]
    problem = Problem(
        "about:blank", title, status, ProblemCode(code), detail, retry_after=retry_after, **more
    )
    response = Response(msgspec.json.encode(problem) + b"\n", status, content_type=MEDIA_TYPE)
    if retry_after is not None:
        response.headers["Retry-After"] = str(retry_after)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _framework_problem(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _problem("method_not_allowed", f"This address takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        return _problem("not_found", "There is nothing at this address. /docs lists the routes.")
    return http_problem(error.code or 400, error.description)


def _flatten(messages: Any, *path: str | int) -> Iterator[tuple[tuple[str | int, ...], str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _flatten(inner, *path, *(() if name == "_schema" else (name,)))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _flatten(inner, *path)
    else:
        yield path, str(messages)


def _pointer(path: Sequence[str | int]) -> str:
    return "".join("/" + str(part)[:60].replace("~", "~0").replace("/", "~1") for part in path)
