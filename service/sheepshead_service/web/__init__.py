"""The pages. They are static, and use only the public API."""

from typing import Final

from flask import Blueprint, Response, render_template, request

pages = Blueprint(
    "pages",
    __name__,
    static_folder="static",
    static_url_path="/static",
    template_folder="templates",
)

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
"""The last part makes the browser refuse any string that a script hands it as markup."""


@pages.get("/")
def home() -> Response:
    return _page("home.html")


@pages.get("/tables/<id:id>")
def table(**_: object) -> Response:
    return _page("table.html")


@pages.get("/replay")
@pages.get("/tables/<id:id>/hands/<number:n>")
def replay(**_: object) -> Response:
    return _page("replay.html")


@pages.get("/tables/new")
def new_table() -> Response:
    return _page("new-table.html")


@pages.get("/tables/<id:id>/score")
def score(**_: object) -> Response:
    return _page("score.html")


@pages.get("/tables/<id:id>/sheet")
def sheet(**_: object) -> Response:
    return _page("sheet.html")


@pages.get("/tournaments/new")
def new_tournament() -> Response:
    return _page("new-tournament.html")


@pages.get("/tournaments/<id:id>")
def tournament(**_: object) -> Response:
    return _page("tournament.html")


@pages.get("/tournaments/<id:id>/print/<any(seating, cards, prizes, links):sheet>")
def paper(**_: object) -> Response:
    return _page("paper.html")


@pages.get("/pools/<pool>")
def leaderboard(**_: object) -> Response:
    return _page("leaderboard.html")


@pages.get("/players/<player>")
def profile(**_: object) -> Response:
    return _page("profile.html")


def missing_page() -> Response | None:
    """For a person who has followed a bad link. A program, which asks for no HTML, gets None."""
    if request.path.startswith("/v1/") or "text/html" not in request.accept_mimetypes.values():
        return None
    return _guard(Response(_html("missing.html"), 404, {"Vary": "Accept"}))


def _html(name: str) -> str:
    """Its paths are relative, so that it works under any prefix that a proxy gives it."""
    return render_template(name, root="../" * (request.path.count("/") - 1) or "./")


def _page(name: str) -> Response:
    response = Response(_html(name))
    response.cache_control.no_cache = True
    response.add_etag()
    response.make_conditional(request)
    return response


@pages.after_request
def _guard(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    # A table's address lets anyone watch it.
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
