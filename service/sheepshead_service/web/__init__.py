"""The pages. They are static, and use only the public API."""

from typing import Final

from flask import Blueprint, Response

pages = Blueprint("pages", __name__, static_folder="static", static_url_path="/static")

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
"""The last part makes the browser refuse any string that a script hands it as markup."""


@pages.get("/")
def home() -> Response:
    return pages.send_static_file("home.html")


@pages.get("/tables/<id:id>")
def table(**_: object) -> Response:
    return pages.send_static_file("table.html")


@pages.get("/replay")
@pages.get("/tables/<id:id>/hands/<number:n>")
def replay(**_: object) -> Response:
    return pages.send_static_file("replay.html")


@pages.get("/tables/<id:id>/sheet")
def sheet(**_: object) -> Response:
    return pages.send_static_file("club/sheet.html")


@pages.get("/tournaments/<id:id>")
def standings(**_: object) -> Response:
    return pages.send_static_file("club/standings.html")


@pages.after_request
def _guard(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    # A table's address lets anyone watch it.
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
