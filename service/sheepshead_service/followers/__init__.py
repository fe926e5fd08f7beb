"""All that is derived from the logs' events and kept elsewhere. To add a follower, list it here."""

from typing import Any, Final

from sheepshead_service.followers.app_feeds import AppFeeds
from sheepshead_service.followers.dispute_lists import DisputeLists
from sheepshead_service.followers.feeds import Feeds
from sheepshead_service.followers.follower import Follower
from sheepshead_service.followers.invitations import Invitations
from sheepshead_service.followers.lifetimes import Lifetimes
from sheepshead_service.followers.name_index import NameIndex
from sheepshead_service.followers.pool_results import PoolResults
from sheepshead_service.followers.ratings import Ratings
from sheepshead_service.followers.standings import Standings
from sheepshead_service.followers.table_lists import Lobby, TableLists
from sheepshead_service.followers.tournament_lists import TournamentLists

# The feeds come last, so that whoever acts on a notice finds the lists up to date.
FOLLOWERS: Final[list[type[Follower[Any, Any]]]] = [
    Lobby,
    TableLists,
    TournamentLists,
    DisputeLists,
    Invitations,
    Standings,
    PoolResults,
    Ratings,
    Lifetimes,
    NameIndex,
    Feeds,
    AppFeeds,
]
