"""Reading a request's body, and refusing one that is cut short or costly before it is checked."""

from collections.abc import Callable
from string import whitespace
from typing import Any, Final

import msgspec
from flask import Request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import RequestTimeout
from werkzeug.wsgi import get_content_length, get_input_stream

from sheepshead.errors import Malformed, Refusal
from sheepshead.records.limits import MAX_FIELDS
from sheepshead.records.reading import read_record
from sheepshead.records.record import Record
from sheepshead.text import json_encoding
from sheepshead_service.api.problems import Invalid
from sheepshead_service.api.schemas.fields import nested

MAX_DEPTH: Final = 32
MAX_VALUES: Final = 50_000
"""The largest real body, of 1,000 deals for seven players, has 43,000."""

_TOO_DEEP: Final = f"The body is nested too deeply. The most is {MAX_DEPTH} levels."


def whole_body(http: Request, most: int) -> bytes:
    promised = get_content_length(http.environ) or 0
    try:
        data = get_input_stream(http.environ).read(most + 1) if promised <= most else b""
    except TimeoutError:
        raise RequestTimeout("The body did not arrive in time. Send the request again.") from None
    except (OSError, ParseException):
        raise Refusal("bad_request", "The body's chunks are broken, or it was cut short.") from None
    if max(promised, len(data)) > most:
        raise Refusal("body_too_large", f"The body of this request may be {most:,} bytes at most.")
    # When a connection drops, gunicorn gives what had come, with no error.
    if len(data) < promised:
        detail = f"The body stopped after {len(data):,} of its {promised:,} bytes."
        raise Refusal("bad_request", detail)
    return data


def as_json(data: bytes) -> Any:
    """Whatever the Content-Type, so that a plain `curl -d` works. No body is an empty object."""
    given = _decoded(data)
    if isinstance(given, dict | list):
        try:
            _count_values(given)
        except Malformed as error:
            raise Invalid.in_body(nested(error)) from None
    return given


def as_record(data: bytes) -> Record:
    try:
        return read_record(_unquoted(data))
    except Malformed as error:
        if not error.path and data.lstrip().startswith(b"{"):
            try:
                _decoded(data)
            except Refusal:
                raise Refusal("not_json", error.detail) from None
        raise


READERS: Final[dict[str, Callable[[bytes], Any]]] = {"record": as_record, "file": bytes}
"""For the bodies that need not be JSON. The spec has a request body for each."""


def _unquoted(data: bytes) -> bytes | str:
    """A generated client sends only JSON, so it sends the notation as one string."""
    try:
        return msgspec.json.decode(data, type=str)
    except (msgspec.DecodeError, UnicodeError):
        return data


def _decoded(data: bytes) -> Any:
    try:
        text = data.decode(json_encoding(data))
        return msgspec.json.decode(text.strip(whitespace + "\ufeff") or "{}")
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("not_json", f"The body is not JSON in UTF-8: {error}.") from None
    except RecursionError:
        raise Refusal("not_json", _TOO_DEEP) from None


def _count_values(holder: dict[str, Any] | list[Any], *path: str | int) -> int:
    """Raises at the first limit that is passed. This is far cheaper than marshmallow's checks."""
    if len(path) >= MAX_DEPTH:
        raise Refusal("not_json", _TOO_DEEP)
    count = len(holder)
    if isinstance(holder, dict) and count > MAX_FIELDS:
        raise Malformed(f"An object may have {MAX_FIELDS} fields at most, not {count:,}.", *path)
    for place, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(item, dict | list):
            count += _count_values(item, *path, place)
        if count > MAX_VALUES:
            raise Malformed(f"A body may hold {MAX_VALUES:,} values at most, in all.", *path)
    return count
