from typing import Annotated

from msgspec import Struct

from sheepshead_service.api.call import Call
from sheepshead_service.api.operations import Routes
from sheepshead_service.api.schemas.queries import EventsQuery
from sheepshead_service.followers.app_feeds import AppEvent

routes = Routes("app_feed", "The news of all of an app's players. Its webhook is sent the same.")


class AppFeed(Struct):
    """News of all of an app's players."""

    events: list[AppEvent]
    last_seq: Annotated[int, "The `after` for the next call."]
    missed: Annotated[bool, "Whether some were dropped. If so, read each player's `/v1/me` again."]


@routes.get("/v1/app/events", AppFeed, auth="app_only", query=EventsQuery())
def list_app_events(call: Call) -> AppFeed:
    """As an app, follow all of your players in one long poll.

    It has what each player's own feed has, with the `player_id`, and keeps the latest 100,000
    events. It holds no cards and no names.

    Its numbers hold through a rebuild, and through an export and import. After a failover of Redis
    it can go back, and `missed` is then true.
    """
    feeds, app, query = call.service.app_feeds, call.app.name, call.query
    return call.service.wakeups.poll(
        feeds.subject(app),
        lambda _: AppFeed(*feeds.page(app, query["after"], query["limit"])),
        lambda feed: feed.events or feed.missed,
        query["wait"],
    )
