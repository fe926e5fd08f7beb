"""Giving each request an id, counting it and logging it. This is on every request's path."""

import logging
import re
from collections.abc import Callable, Iterable
from functools import cache
from random import getrandbits
from time import perf_counter
from typing import Any, Final

from sheepshead_service import logs
from sheepshead_service.api.metrics import REQUEST_SECONDS, REQUESTS

Application = Callable[[Any, Any], Iterable[bytes]]

# Too short to hold a token, should a client mix up its headers.
_SANE_ID: Final = re.compile(r"[\w.:=+/-]{1,64}", re.ASCII).fullmatch


def observed(application: Application) -> Application:
    logs_requests = logging.getLogger(__name__).isEnabledFor(logging.INFO)

    def serve(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        began, request_id = perf_counter(), environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_ID(request_id)):
            request_id = f"{getrandbits(96):024x}"
        logs.context.set({"request_id": request_id})

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            headers.append(("X-Request-Id", request_id))
            seconds = perf_counter() - began
            request: Any = environ.get("werkzeug.request")
            rule = request and request.url_rule
            operation = rule.endpoint if rule else "unknown"
            count, time = _meters(operation, status[:3])
            count()
            time(seconds)
            if logs_requests:
                _log(operation, int(status[:3]), seconds, request.view_args if rule else {})
            return start_response(status, headers, *error)

        return application(environ, start)

    return serve


@cache
def _meters(operation: str, status: str) -> tuple[Callable[[], None], Callable[[float], None]]:
    return REQUESTS.labels(operation, status).inc, REQUEST_SECONDS.labels(operation).observe


def _log(operation: str, status: int, seconds: float, path: dict[str, Any]) -> None:
    """Not the path or the query, where a ticket or anything else may be."""
    fields = {"operation": operation, "status": status, "ms": round(seconds * 1000, 2)}
    if "id" in path:
        fields["id"] = path["id"]
    logs.write("info", __name__, "Answered a request.", fields)
