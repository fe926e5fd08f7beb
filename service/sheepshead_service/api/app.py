"""The Flask application."""

import re
from typing import Final

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter, IntegerConverter

from sheepshead_service.api import problems
from sheepshead_service.api.call import view_function
from sheepshead_service.api.observing import observed
from sheepshead_service.api.reference import reference
from sheepshead_service.api.routes import GROUPS
from sheepshead_service.config import Config
from sheepshead_service.ids import ID_PATTERN
from sheepshead_service.service import Service
from sheepshead_service.web import pages

_EXPOSED: Final = ["Location", "Retry-After", "X-Request-Id", "Content-Disposition"]


class _Id(BaseConverter):
    """Nothing else in a path reaches a Redis key."""

    regex = ID_PATTERN


class _Number(IntegerConverter):
    regex = "[0-9]{1,9}"


def create_app(config: Config | None = None) -> Flask:
    config = config or Config.from_env()
    app = Flask(__name__, static_folder=None)
    app.url_map.converters.update(id=_Id, number=_Number)
    app.url_map.merge_slashes = False
    service = app.extensions["service"] = Service(config)

    for group in GROUPS:
        for operation in group.operations:
            rule = re.sub(r"{(\w+)}", r"<number:\1>", operation.path.replace("{id}", "<id:id>"))
            serve = view_function(operation, service)
            app.add_url_rule(rule, operation.handler.__name__, serve, methods=[operation.method])
    app.register_blueprint(reference)
    app.register_blueprint(pages)

    app.register_error_handler(Exception, problems.answer)
    app.after_request(_guard)
    origins = list(config.cors_origins)
    CORS(app, origins=origins, send_wildcard=True, expose_headers=_EXPOSED, max_age=7200)
    if config.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=config.trusted_proxies)  # type: ignore[method-assign]
    app.wsgi_app = observed(app.wsgi_app)  # type: ignore[assignment, method-assign]
    return app


def _guard(response: Response) -> Response:
    # A view depends on who asks, so no cache may hand it to anyone else.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
