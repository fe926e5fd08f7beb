"""What the operator's proxies say of a request: who sent it, and under which path prefix."""

import re
from collections.abc import Iterable
from typing import Any, Final

from werkzeug.middleware.proxy_fix import ProxyFix

from sheepshead_service.api.observing import Application

# A proxy that sets no prefix passes on the visitor's, and `//host` would lead to another site.
_PREFIX: Final = re.compile(r"(/[\w.~-]+)+/?", re.ASCII)


def behind_proxies(application: Application, count: int) -> Application:
    fixed = ProxyFix(application, x_for=count)

    def serve(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if _PREFIX.fullmatch(prefix := environ.get("HTTP_X_FORWARDED_PREFIX", "")):
            environ["SCRIPT_NAME"] = prefix.rstrip("/")
        return fixed(environ, start_response)

    return serve
