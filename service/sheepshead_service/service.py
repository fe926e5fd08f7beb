"""The one place that wires the parts together, for the API and the workers alike."""

from sheepshead_service.commands.analyses import Analyses
from sheepshead_service.commands.limits import Limits
from sheepshead_service.commands.players import Players
from sheepshead_service.commands.tables import Tables
from sheepshead_service.commands.tournaments import Tournaments
from sheepshead_service.config import Config
from sheepshead_service.followers.directory import Directory
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.kinds.tournament_log import TOURNAMENTS, TournamentLog
from sheepshead_service.log.outbox import Outbox
from sheepshead_service.redis.connection import connect
from sheepshead_service.redis.wakeups import Wakeups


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
