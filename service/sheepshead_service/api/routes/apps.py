from typing import Annotated

from marshmallow import Schema
from msgspec import Struct

from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import Matching, QueryWhole
from sheepshead_service.commands.accounts import Account, Suspender
from sheepshead_service.ids import ID_PATTERN

routes = Routes("apps", "What an app's back end can do about the players whom it signed up.")


class AppPlayersQuery(Schema):
    cursor = Matching(ID_PATTERN, "a cursor", "The `next` of the page before.")
    limit = QueryWhole(1, 1000, "The most players to return.", load_default=100)


class AppPlayer(Struct):
    """One of an app's players."""

    id: str
    name: str
    bot: bool
    suspended: bool
    suspended_by: Annotated[list[Suspender], "Only the operator can lift the operator's."]


class AppPlayerPage(Struct):
    """Players, in order of id."""

    players: list[AppPlayer]
    next: Annotated[str | None, "The `cursor` of the next page. Only null means the end."]


@routes.get("/v1/app/players", AppPlayerPage, auth="app_only", query=AppPlayersQuery())
def list_app_players(call: Call) -> AppPlayerPage:
    """As an app, list the players whom you have signed up and not erased."""
    query = call.query
    page, cursor = call.service.accounts.of_app(call.app.name, query.get("cursor"), query["limit"])
    return AppPlayerPage(list(map(_shown, page)), cursor)


@routes.put("/v1/players/{id}/suspension", AppPlayer, auth="app_only")
def suspend_player(call: Call, id: str) -> AppPlayer:
    """As an app, suspend one of your players.

    Every request as that player is then refused with `suspended`, yours too. They keep their seats,
    where the clock or the host deals with them as with anyone who is away.
    """
    accounts = call.service.accounts
    return _shown(accounts.suspend(accounts.get(id, call.app.name).id, "app"))


@routes.delete("/v1/players/{id}/suspension", AppPlayer, auth="app_only")
def lift_suspension(call: Call, id: str) -> AppPlayer:
    """As an app, lift your suspension of a player."""
    accounts = call.service.accounts
    return _shown(accounts.suspend(accounts.get(id, call.app.name).id, "app", lift=True))


@routes.delete("/v1/players/{id}", None, status=204, auth="app_only")
def erase_player(call: Call, id: str) -> None:
    """As an app, erase one of your players, for good.

    It is what `DELETE /v1/me` does. To ask again is harmless.
    """
    call.service.erasures.begin(call.service.accounts.get(id, call.app.name, even_erased=True).id)


def _shown(account: Account) -> AppPlayer:
    by = account.suspended_by
    return AppPlayer(account.id, account.name, account.bot, bool(by), by)
