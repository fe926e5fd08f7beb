"""Every kind of log. Export, import, rebuild, retention and the workers all find them here."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

from redis import Redis

from sheepshead_service.errors import CorruptLog, LaterFormat
from sheepshead_service.kinds.pool_log import PoolLog
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.kinds.tournament_log import TournamentLog
from sheepshead_service.log.event_log import EventLog

KINDS: Final[list[type[EventLog[Any, Any]]]] = [PoolLog, TournamentLog, TableLog]
"""In the order of an export, which must hold no pool or tournament that is ahead of its tables."""


class Logs:
    """One log of each kind, for a process."""

    def __init__(self, redis: Redis, count_conflict: Callable[[], None] = lambda: None) -> None:
        self.redis = redis
        self.by_kind = {each.kind.name: each(redis, count_conflict) for each in KINDS}
        self.tables: TableLog = self._of_type(TableLog)
        self.tournaments: TournamentLog = self._of_type(TournamentLog)
        self.pools: PoolLog = self._of_type(PoolLog)

    def holding(self, subject: str) -> tuple[EventLog[Any, Any], str]:
        """The log of the subject's kind, and the subject's id there."""
        kind, _, id = subject.partition(":")
        if kind not in self.by_kind:
            raise LaterFormat(f"{subject} is from a later release.")
        return self.by_kind[kind], id

    def raise_parents_format(self, parent: str | None) -> None:
        """Before a live table leaves format 1. It goes on without a damaged tournament."""
        if parent:
            with suppress(CorruptLog):
                self.tournaments.raise_format(self.holding(parent)[1])

    def _of_type(self, log_type: type[EventLog[Any, Any]]) -> Any:
        return self.by_kind[log_type.kind.name]
