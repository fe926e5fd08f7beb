from datetime import datetime
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from sheepshead.event import moment
from sheepshead.pool.terms import PoolTerms
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.commands.pools import Sought

routes = Routes("pools", "Quick match: seek, and the server seats you at a rated table.")


class Pool(PoolTerms, frozen=True, kw_only=True):
    """Where to seek a rated table, and what is played there."""

    id: str
    waiting: Annotated[int, "How many are seeking now."]


class PoolList(Struct):
    """All of a server's pools."""

    pools: list[Pool]


class Seek(Struct):
    """A wait for a table."""

    pool_id: str
    since: datetime
    fills_at: Annotated[datetime | None, "When house bots fill the table, if they ever do."]


class MadeSeek(Seek):
    """A wait for a table, and where in the feed to hear of it."""

    feed_seq: Annotated[int, "Pass it as `after` to the feed, which will say `seated`."]


def seek_of(sought: Sought) -> Seek:
    fills_at = None if sought.fills_at is None else moment(sought.fills_at)
    return Seek(sought.pool_id, moment(sought.since), fills_at)


@routes.get("/v1/pools", PoolList)
def list_pools(call: Call) -> PoolList:
    """List the pools."""
    pools = call.service.pools
    return PoolList(
        [
            Pool(**asdict(terms), id=id, waiting=pools.waiting(id))
            for id, terms in pools.offered.items()
        ]
    )


@routes.post("/v1/pools/{id}/seeks", MadeSeek, status=201, refusals=("wrong_pool", "quota_reached"))
def create_seek(call: Call, id: str) -> MadeSeek:
    """Ask for a rated table.

    Then long-poll your feed, which says `seated`. A seeker who reads neither the feed nor `/v1/me`
    is passed over after 10 s, and their seek lapses after 60 s. To seek again while you wait
    changes nothing, but once you are seated it asks for another table.

    A long poll counts as reading for as long as it lasts, and an app's seek for its player gets 30
    s more. No notice tells of a lapse: `/v1/me` lists your `seeks`. A pool holds 5,000 seekers. Its
    tables have no host, invitations, take-overs or rematch. After three time-outs running there, a
    person gets 5 s a move until they make one, and a program 1 s.
    """
    service, me = call.service, call.me
    feed_seq = service.feeds.end(me.id)  # first, so that `seated` comes after it
    sought = service.pools.seek(id, me.id, call.key, by_app=call.by_app)
    return MadeSeek(**asdict(seek_of(sought)), feed_seq=feed_seq)


@routes.delete("/v1/pools/{id}/seeks", None, status=204, refusals=("already_seated",))
def withdraw_seek(call: Call, id: str) -> None:
    """Stop asking for a table.

    It succeeds with no seek too, so read `/v1/me` afterwards: you may have just been seated.
    """
    call.service.pools.withdraw(id, call.me.id)
