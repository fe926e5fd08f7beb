"""`/openapi.yaml`, and `/docs` to browse it."""

import json
from functools import cache
from importlib.resources import files
from typing import Final

from flask import Blueprint, Response, request, send_from_directory

from sheepshead_service.api.spec import spec_yaml

reference = Blueprint("reference", __name__)

_PAGE: Final = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sheepshead API</title>
<link rel="icon" href="docs/favicon-32x32.png">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="docs"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script src="docs/start.js"></script>
</html>
"""
_START: Final = 'SwaggerUIBundle({url: "openapi.yaml", dom_id: "#docs", deepLinking: true});\n'
_POLICY: Final = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"

_spec = cache(spec_yaml)


@reference.get("/openapi.yaml")
def spec() -> Response:
    # Tools send their requests to the server that the spec names, so it has any proxy's prefix.
    root = json.dumps(request.script_root) if request.script_root else "/"
    text = _spec().replace("servers: [{url: /,", f"servers: [{{url: {root},", 1)
    return Response(text, mimetype="application/yaml")


@reference.get("/docs")
def browser() -> Response:
    return Response(_PAGE, headers={"Content-Security-Policy": _POLICY})


@reference.get("/docs/start.js")
def start() -> Response:
    return Response(_START, mimetype="text/javascript")


@reference.get('/docs/<any("swagger-ui.css", "swagger-ui-bundle.js", "favicon-32x32.png"):name>')
def asset(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)
