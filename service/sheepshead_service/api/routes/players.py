from contextlib import suppress
from typing import Annotated, Final

from marshmallow import Schema
from msgspec import Struct

from sheepshead.errors import Refusal
from sheepshead.records.limits import MAX_NAME
from sheepshead.table.state import Dispute
from sheepshead.table.view import TableSummary, table_summary
from sheepshead.tournament.view import TournamentSummary, tournament_summary
from sheepshead_service.api.call import Call, address
from sheepshead_service.api.invitations import Invitation, invitations_of
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.routes.pools import Seek, seek_of
from sheepshead_service.api.schemas.fields import Flag, Text
from sheepshead_service.api.schemas.queries import EventsQuery
from sheepshead_service.errors import CorruptLog
from sheepshead_service.followers.feeds import FeedEvent, feed_subject
from sheepshead_service.followers.table_lists import list_for

routes = Routes("players", "Who is asking. There are no accounts or passwords, only tokens.")

MAX_LIVE_TABLES_SHOWN: Final = 1000


class NewPlayer(Schema):
    """A player to sign up."""

    name = Text(MAX_NAME, "What others see. It need not be unique.", required=True)
    bot = Flag("True marks the player as a program, for good.")


class Credentials(Struct):
    """A player, with their token."""

    id: str
    name: str
    token: Annotated[str, "Send it as `Authorization: Bearer TOKEN`. It is not shown again."]


class TableDispute(Struct):
    """A dispute, with the table that it is at."""

    table_id: str
    dispute: Dispute


class Me(Struct):
    """A player and their live tables and tournaments."""

    id: str
    name: str
    tables: Annotated[list[TableSummary], "Those that they sit at or host, newest first."]
    waiting_for_you: Annotated[list[str], "The ids of those where they can act now."]
    tournaments: Annotated[
        list[TournamentSummary], "The unfinished ones that they host or are in, newest first."
    ]
    disputes: Annotated[
        list[TableDispute],
        "The latest 20 at their tables, live or finished, that were raised or ruled on in 30 days.",
    ]
    invitations: Annotated[list[Invitation], "Seats reserved for them, newest first. 50 at most."]
    seeks: Annotated[list[Seek], "Each is listed until its table is, or it lapses."]
    feed_seq: Annotated[int, "Pass it as `after` to the feed, to hear only what is newer."]


class Feed(Struct):
    """News of all of a player's tables."""

    events: list[FeedEvent]
    last_seq: Annotated[int, "The `after` for the next call."]
    missed: Annotated[bool, "Whether some were dropped as too old. If so, read `/v1/me` again."]


@routes.post(
    "/v1/players",
    Credentials,
    status=201,
    auth="app",
    body=NewPlayer(),
    refusals=("sign_up_closed",),
    examples={"by name": {"name": "Ann"}},
)
def create_player(call: Call) -> Credentials:
    """Sign up.

    Anyone may, unless the operator has closed sign-up. An app's back end sends its `X-App-Key`,
    and then has a limit of its own, can retry with an `Idempotency-Key`, and can act for the
    player without their token.

    A player who is signed up without that key belongs to no app, for good. An app's
    `Idempotency-Key` is tied to the app key that sent it, so finish your retries before you change
    to another. A retry gets 422 if the player has been erased.
    """
    service, app = call.service, call.keyed_app
    if app:
        service.limits.spend("app_sign_ups", call.who)
    elif service.config.open_sign_up:
        service.limits.spend("sign_ups", address(call.request))
    else:
        raise Refusal("sign_up_closed", "On this server, players sign up through an app.")
    player, token = service.players.sign_up(**call.body, app=app, key=call.key)
    return Credentials(player.id, player.name, token)


@routes.get("/v1/me", Me, auth="player")
def get_me(call: Call) -> Me:
    """Read who you are, and which of your tables wait for you.

    Past 50 invitations, the oldest from the host who sent most is left out, but keeps its seat.
    """
    me, service, feed_seq = call.me, call.service, 0
    with suppress(CorruptLog):  # a damaged feed must not hide their tables
        feed_seq = service.feeds.end(me.id)  # first, so that nothing falls between list and feed
    seeks = list(map(seek_of, service.pools.seeks_of(me.id)))  # before the tables that they bring
    listings = service.table_lists.page(me.id, "live", None, MAX_LIVE_TABLES_SHOWN)
    tables = [
        table_summary(table, me.id)
        for _, table in service.table_reader.listed(listings)
        if list_for(table, me.id) == "live"
    ]
    waiting = [table.id for table in tables if table.your_turn]
    entered = service.tournaments.live(me.id)
    tournaments = [tournament_summary(tournament, me.id) for tournament in entered]
    disputed = service.table_reader.disputes(service.dispute_lists.latest(me.id))
    disputes = [TableDispute(table.id, dispute) for table, dispute in disputed]
    invitations = invitations_of(call)
    return Me(me.id, me.name, tables, waiting, tournaments, disputes, invitations, seeks, feed_seq)


@routes.get("/v1/me/events", Feed, auth="player", query=EventsQuery())
def list_my_events(call: Call) -> Feed:
    """Follow all of your tables in one long poll.

    The feed says when a seat is reserved for you, when you are seated, when it is your turn, when
    a table pauses or finishes, and when a hand is disputed or ruled on. It keeps your latest 1,000
    events, for 7 days.
    """
    feeds, me, after = call.service.feeds, call.me, call.query["after"]

    def read(_: str | None) -> Feed:
        call.service.pools.attend(me.id)  # a poll reads again every few seconds
        return Feed(*feeds.page(me.id, after, call.query["limit"]))

    return call.service.wakeups.poll(
        feed_subject(me.id), read, lambda feed: feed.events or feed.missed, call.query["wait"]
    )


@routes.post("/v1/me/token", Credentials)
def replace_my_token(call: Call) -> Credentials:
    """Replace your token.

    The old one works until the new one is first used, so if this reply is lost, just ask again.

    That first use also ends the old token's tickets, and its streams by their next heartbeat. An
    `Idempotency-Key` holds here only until the new token is used or another is asked for.
    """
    me, key = call.me, call.key.name if call.key else None
    token = call.service.players.replace_token(me, call.credential, key)
    return Credentials(me.id, me.name, token)


@routes.post("/v1/players/{id}/token", Credentials, auth="app", doc={"security": [{"appKey": []}]})
def reissue_token(call: Call, id: str) -> Credentials:
    """As an app, give one of your players a new token.

    Their earlier tokens stop working at once.
    """
    app = call.app
    call.service.limits.spend("app_sign_ups", call.who)
    player, token = call.service.players.reissue_token(id, app, call.key)
    return Credentials(player.id, player.name, token)
