"""The one place that wires the parts together, for the API and the workers alike."""

from collections.abc import Callable
from typing import Protocol

from sheepshead_service.commands.accounts import Accounts
from sheepshead_service.commands.analyses import Analyses
from sheepshead_service.commands.erasures import Erasures
from sheepshead_service.commands.limits import Limits
from sheepshead_service.commands.players import Players
from sheepshead_service.commands.pools import Pools
from sheepshead_service.commands.receipts import Receipts
from sheepshead_service.commands.table_reader import TableReader
from sheepshead_service.commands.tables import Tables
from sheepshead_service.commands.tournaments import Tournaments
from sheepshead_service.commands.upkeep import Upkeep
from sheepshead_service.commands.webhooks import Webhooks
from sheepshead_service.config import Config
from sheepshead_service.followers.app_feeds import AppFeeds
from sheepshead_service.followers.dispute_lists import DisputeLists
from sheepshead_service.followers.feeds import Feeds
from sheepshead_service.followers.following import Following
from sheepshead_service.followers.invitations import Invitations
from sheepshead_service.followers.lifetimes import Lifetimes
from sheepshead_service.followers.name_index import NameIndex
from sheepshead_service.followers.ratings import Ratings
from sheepshead_service.followers.table_lists import Lobby, TableLists
from sheepshead_service.kinds import Logs
from sheepshead_service.log.due_news import DueNews
from sheepshead_service.log.outbox import Outbox
from sheepshead_service.log.survey import Survey, Surveyor
from sheepshead_service.redis import health
from sheepshead_service.redis.connection import connect
from sheepshead_service.redis.wakeups import Wakeups
from sheepshead_service.signing_keys import ServerKeys, load_keys


class ForRoutes(Protocol):
    """All of the service that a route is given. It has no log and no Redis client."""

    config: Config
    keys: ServerKeys
    wakeups: Wakeups
    limits: Limits
    accounts: Accounts
    players: Players
    erasures: Erasures
    lifetimes: Lifetimes
    analyses: Analyses
    tables: Tables
    receipts: Receipts
    table_reader: TableReader
    tournaments: Tournaments
    pools: Pools
    ratings: Ratings
    feeds: Feeds
    app_feeds: AppFeeds
    webhooks: Webhooks
    lobby: Lobby
    table_lists: TableLists
    dispute_lists: DisputeLists
    invitations: Invitations

    def readiness(self) -> list[str]: ...

    def survey(self) -> Survey: ...


class Service:
    def __init__(self, config: Config, count_conflict: Callable[[], None] = lambda: None) -> None:
        """`count_conflict` is called for each commit that loses a race."""
        self.config = config
        self.keys = load_keys(config)
        self.redis = redis = connect(config.redis_url)
        self.wakeups = wakeups = Wakeups(redis)

        self.logs = Logs(redis, count_conflict)
        self.table_log, self.tournament_log = self.logs.tables, self.logs.tournaments
        self.following = following = Following(self.logs)
        self.feeds = following.the(Feeds)
        self.app_feeds = following.the(AppFeeds)
        self.lobby = following.the(Lobby)
        self.table_lists = following.the(TableLists)
        self.dispute_lists = following.the(DisputeLists)
        self.lifetimes = following.the(Lifetimes)
        self.ratings = following.the(Ratings)
        self.invitations = following.the(Invitations)
        names = [follower.name for follower in following.followers]
        self.outbox, self._surveyor = Outbox(redis, names), Surveyor(redis, names)

        self.limits = limits = Limits(redis, config)
        self.accounts = Accounts(redis, self.ratings)
        self.players = Players(redis, self.accounts, config)
        self.erasures = Erasures(self.logs, self.accounts, following.the(NameIndex), self.outbox)
        self.analyses = Analyses(redis, wakeups)
        self.tables = Tables(self.logs, following, self.accounts, limits, config, self.keys.signing)
        self.receipts = Receipts(self.table_log, self.keys.signing)
        self.table_reader = TableReader(self.table_log, wakeups)
        self.tournaments = Tournaments(self.tournament_log, following, wakeups, limits, config)
        self.pools = Pools(self.logs.pools, self.accounts, limits, config)
        self.upkeep = Upkeep(
            redis,
            self.outbox,
            self.feeds,
            self.app_feeds,
            self.accounts,
            self.lifetimes,
            self.logs.pools,
        )
        self.webhooks = Webhooks(redis, self.app_feeds)

    def connect(self) -> None:
        """Nothing needs this, since the first command connects too."""
        self.redis.ping()

    def readiness(self) -> list[str]:
        """Raises unless Redis takes writes. Gives each way in which it is set up to lose them."""
        health.require_writes(self.redis)
        return health.warnings(self.redis)

    def survey(self) -> Survey:
        return self._surveyor.survey()

    def due_news(self) -> DueNews:
        return DueNews(self.redis)
