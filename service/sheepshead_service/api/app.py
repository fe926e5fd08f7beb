"""The Flask application."""

import re

from flask import Flask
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
from sheepshead_service.ids import ID_PATTERN
from sheepshead_service.service import Service
from sheepshead_service.web import pages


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
    service = app.extensions["service"] = Service(config, CONFLICTS.inc)

    for group in GROUPS:
        for operation in group.operations:
            rule = re.sub(r"{(\w+)}", r"<number:\1>", operation.path.replace("{id}", "<id:id>"))
            serve = view_function(operation, service)
            app.add_url_rule(rule, operation.handler.__name__, serve, methods=[operation.method])
    app.register_blueprint(reference)
    app.register_blueprint(pages)

    app.register_error_handler(Exception, problems.answer)
    serving: Application = app.wsgi_app
    if config.trusted_proxies:
        serving = behind_proxies(serving, config.trusted_proxies)
    serving = observed(with_common_headers(serving, config.cors_origins))
    app.wsgi_app = serving  # type: ignore[assignment, method-assign]
    return app
