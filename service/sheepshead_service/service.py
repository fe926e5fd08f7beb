"""The one place that wires the parts together, for the API and the workers alike."""

from sheepshead_service.config import Config
from sheepshead_service.store.analyses import Analyses
from sheepshead_service.store.connection import connect
from sheepshead_service.store.directory import Directory
from sheepshead_service.store.limits import Limits
from sheepshead_service.store.outbox import Outbox
from sheepshead_service.store.players import Players
from sheepshead_service.store.table_log import TableLog
from sheepshead_service.store.tournament_log import TOURNAMENTS, TournamentLog
from sheepshead_service.store.wakeups import Wakeups
from sheepshead_service.tables import Tables
from sheepshead_service.tournaments import Tournaments


class Service:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.redis = redis = connect(config.redis_url)
        self.wakeups = Wakeups(redis)
        self.outbox = Outbox(redis)
        self.limits = Limits(redis, config)
        self.players = Players(redis, config)
        self.directory = Directory(redis)
        self.analyses = Analyses(redis, self.wakeups)
        self.table_log = TableLog(redis)
        self.tables = Tables(self.table_log, self.directory, self.limits, config)
        self.tournament_log = TournamentLog(redis, TOURNAMENTS)
        self.tournaments = Tournaments(self.tournament_log, self.table_log, self.limits, config)
