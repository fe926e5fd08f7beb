"""The Flask application."""

import re
from typing import cast

from flask import Flask, Request, Response, request
from werkzeug.exceptions import NotFound
from werkzeug.routing import BaseConverter, IntegerConverter

from sheepshead_service.api import problems
from sheepshead_service.api.call import view_function
from sheepshead_service.api.headers import with_common_headers
from sheepshead_service.api.metrics import CONFLICTS
from sheepshead_service.api.observing import Application, observed
from sheepshead_service.api.proxies import behind_proxies
from sheepshead_service.api.reference import reference
from sheepshead_service.api.routes import GROUPS
from sheepshead_service.config import Config
from sheepshead_service.ids import ID_PATTERN, POOL_ID_PATTERN
from sheepshead_service.service import Service
from sheepshead_service.web import missing_page, pages


class _Id(BaseConverter):
    """Nothing else in a path reaches a Redis key."""

    regex = ID_PATTERN


class _PoolId(BaseConverter):
    regex = POOL_ID_PATTERN


class _Number(IntegerConverter):
    regex = "[0-9]{1,9}"


class _App(Flask):
    """No operation uses Flask's hooks or signals, and looking for them is 4% of an action."""

    def full_dispatch_request(self) -> Response:
        http: Request = request._get_current_object()  # type: ignore[attr-defined]
        # A blueprint's endpoints, such as the pages', have a dot.
        if not http.url_rule or "." in http.url_rule.endpoint or http.method == "OPTIONS":
            return super().full_dispatch_request()
        try:
            return cast(Response, self.view_functions[http.url_rule.endpoint](**http.view_args))  # type: ignore[arg-type]
        except Exception as error:
            return problems.answer(error)

    def do_teardown_request(self, exc: object = None) -> None:
        pass

    def do_teardown_appcontext(self, exc: object = None) -> None:
        pass


def _placeholder(found: re.Match[str]) -> str:
    """In Flask's form, with its converter."""
    word, name = found.groups()
    converter = "pool" if word in ("pools", "ratings") else "id" if name == "id" else "number"
    return f"{word}/<{converter}:{name}>"


def create_app(config: Config | None = None) -> Flask:
    config = config or Config.from_env()
    app = _App(__name__, static_folder=None)
    app.url_map.converters.update(id=_Id, pool=_PoolId, number=_Number)
    app.url_map.merge_slashes = False
    service = app.extensions["service"] = Service(config, CONFLICTS.inc)

    for group in GROUPS:
        for operation in group.operations:
            rule = re.sub(r"(?<=/)([\w-]+)/{(\w+)}", _placeholder, operation.path)
            serve = view_function(operation, service)
            app.add_url_rule(rule, operation.handler.__name__, serve, methods=[operation.method])
    app.register_blueprint(reference)
    app.register_blueprint(pages)

    app.register_error_handler(Exception, problems.answer)
    app.register_error_handler(NotFound, lambda error: missing_page() or problems.answer(error))
    serving: Application = app.wsgi_app
    if config.trusted_proxies:
        serving = behind_proxies(serving, config.trusted_proxies)
    serving = observed(with_common_headers(serving, config.cors_origins))
    app.wsgi_app = serving  # type: ignore[assignment, method-assign]
    return app
