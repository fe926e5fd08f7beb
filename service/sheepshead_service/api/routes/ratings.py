from datetime import datetime
from typing import Annotated, Any

from msgspec import Struct

from sheepshead.event import moment
from sheepshead.pool.events import house_bot_in
from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.fields import Matching
from sheepshead_service.api.schemas.queries import PageQuery
from sheepshead_service.followers.ratings import Placed, shown

routes = Routes("ratings", "How well each player does in a pool.")


class LeaderboardQuery(PageQuery):
    cursor = Matching("[0-9]{1,9}", "a cursor", "The `next` of the page before.")


class _Estimate(Struct):
    rating: Annotated[float, "Units a hand, at a table of players rated 0, as newcomers are."]
    interval: Annotated[float, "Half the width of the rating's 95% interval."]
    hands: int


class PoolRating(_Estimate):
    """A player's rating in one pool."""

    tables: int
    rank: Annotated[int | None, "From 1. Null while the player is suspended."]
    pool_id: str


class LeaderboardRow(_Estimate):
    """A player or a house bot on a leaderboard."""

    tables: int
    rank: int
    player_id: Annotated[str | None, "Null for a house bot."]
    name: str
    bot: Annotated[str | None, "Which house bot it is."]


class Leaderboard(Struct):
    """A pool's ratings, best first."""

    ratings: list[LeaderboardRow]
    next: Annotated[str | None, "The `cursor` of the next page. Only null means the end."]


class RatingPoint(_Estimate):
    """A rating as it was after one table."""

    at: datetime


class RatingChart(Struct):
    """How a player's rating in a pool has moved."""

    points: Annotated[list[RatingPoint], "Oldest first, up to the latest. About 100 at most."]


def ratings_of(call: Call, player_id: str) -> list[PoolRating]:
    """In the pools that are still offered."""
    found = call.service.ratings.of_player(player_id)
    return [
        PoolRating(**_figures(found[id]), pool_id=id)
        for id in call.service.pools.offered
        if id in found
    ]


@routes.get("/v1/pools/{id}/leaderboard", Leaderboard, query=LeaderboardQuery())
def get_leaderboard(call: Call, id: str) -> Leaderboard:
    """Read a pool's leaderboard.

    A player is on it a moment after their first table there has finished, and so is a house bot.
    A page goes by rank, so a player whose rank changes between pages can be missed or come twice.
    """
    service, after, limit = call.service, int(call.query.get("cursor", 0)), call.query["limit"]
    service.pools.terms(id)
    page = service.ratings.page(id, after, limit + 1)
    accounts = service.accounts.find_all([each.who for each in page if not house_bot_in(each.who)])
    # The leaderboard can be a moment behind an erasure or a suspension.
    names = {each.id: each.name for each in accounts if not (each.erased or each.suspended_by)}
    rows = []
    for each in page[:limit]:
        if bot := house_bot_in(each.who):
            rows.append(LeaderboardRow(**_figures(each), player_id=None, name=bot, bot=bot))
        elif name := names.get(each.who):
            rows.append(LeaderboardRow(**_figures(each), player_id=each.who, name=name, bot=None))
    return Leaderboard(rows, str(after + limit) if len(page) > limit else None)


@routes.get("/v1/players/{id}/ratings/{pool}", RatingChart)
def get_rating_chart(call: Call, id: str, pool: str) -> RatingChart:
    """Read how a player's rating in one pool has moved."""
    call.service.accounts.get(id)
    call.service.pools.terms(pool)
    points = call.service.ratings.chart(pool, id)
    return RatingChart([RatingPoint(p.units, p.interval, p.hands, moment(p.at)) for p in points])


def _figures(placed: Placed) -> dict[str, Any]:
    return {
        "rating": shown(placed.rating.units),
        "interval": shown(placed.interval),
        "hands": placed.rating.hands,
        "tables": placed.rating.tables,
        "rank": placed.rank,
    }
