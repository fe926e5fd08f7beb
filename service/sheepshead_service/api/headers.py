"""The headers on every reply, errors included: CORS, and what keeps views out of caches.

They are added below Flask because there, with flask-cors, they took 8% of an action's time.
"""

import re
from collections.abc import Collection, Iterable
from typing import Any, Final

from sheepshead_service.api.observing import Application

Headers = list[tuple[str, str]]

_EXPOSED: Final = (
    "Content-Disposition, Location, Retry-After, Sheepshead-Receipt, WWW-Authenticate, X-Request-Id"
)
_HEADER_NAMES: Final = re.compile(r"[\w, -]*", re.ASCII)


def with_common_headers(application: Application, origins: Collection[str]) -> Application:
    def serve(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        def start(status: str, headers: Headers, *error: Any) -> Any:
            # A view depends on who asks, so no cache may hand it to anyone else.
            if "Cache-Control" not in dict(headers):
                headers.append(("Cache-Control", "no-store"))
            headers.append(("X-Content-Type-Options", "nosniff"))
            return start_response(status, headers + _cors(environ, origins), *error)

        return application(environ, start)

    return serve


def for_any_origin(origins: Collection[str]) -> Headers:
    """For a request that is refused before its `Origin` can be read."""
    return [("Access-Control-Allow-Origin", "*")] if "*" in origins else []


def _cors(environ: dict[str, Any], origins: Collection[str]) -> Headers:
    """Tokens are sent by hand and never by cookie, so no origin gets credentials for free."""
    origin = environ.get("HTTP_ORIGIN")
    headers = [] if "*" in origins else [("Vary", "Origin")]
    if origin is None or not ("*" in origins or origin.lower() in origins):
        return headers
    headers.append(("Access-Control-Allow-Origin", "*" if "*" in origins else origin))
    headers.append(("Access-Control-Expose-Headers", _EXPOSED))
    if environ["REQUEST_METHOD"] == "OPTIONS":
        asked = environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS", "")
        if asked and _HEADER_NAMES.fullmatch(asked):
            headers.append(("Access-Control-Allow-Headers", asked))
        headers.append(("Access-Control-Allow-Methods", "DELETE, GET, HEAD, PATCH, POST, PUT"))
        headers.append(("Access-Control-Max-Age", "7200"))
    return headers
