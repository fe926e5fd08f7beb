"""The commands on pools: seeking a table, and staying for it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Final, NamedTuple

from sheepshead.errors import Refusal, unknown
from sheepshead.pool import events as ev
from sheepshead.pool import seeking
from sheepshead.pool.state import Pool
from sheepshead.pool.terms import PoolTerms
from sheepshead_service import keys
from sheepshead_service.commands.accounts import Accounts
from sheepshead_service.commands.limits import Limits
from sheepshead_service.config import Config
from sheepshead_service.errors import UNREADABLE, CorruptLog, OverLimit
from sheepshead_service.kinds.pool_log import PoolLog
from sheepshead_service.pools_file import load_pools
from sheepshead_service.redis.scripts import script
from sheepshead_service.request_keys import RequestKey

MAX_SEEKERS: Final = 5000
"""Who wait in one pool. Any five are seated, so it takes an outage to get near."""

VOUCHED_MS: Final = 30_000
"""An app follows its own feed and not its player's, so its word stands for this long."""


class Sought(NamedTuple):
    pool_id: str
    since: int
    fills_at: int | None


class Pools:
    def __init__(self, log: PoolLog, accounts: Accounts, limits: Limits, config: Config) -> None:
        self.offered: Mapping[str, PoolTerms] = load_pools(config)
        self._log, self._redis = log, log.redis
        self._accounts, self._limits, self._config = accounts, limits, config
        self._attend = script(log.redis, "commands/attend")

    def terms(self, id: str) -> PoolTerms:
        if id not in self.offered:
            detail = unknown("a pool here", id, self.offered)
            raise Refusal("not_found", detail if self.offered else "This server has no pools.")
        return self.offered[id]

    def waiting(self, id: str) -> int:
        pool = self._readable(id)
        return len(pool.seekers) if pool else 0

    def seek(self, id: str, player_id: str, key: RequestKey | None, *, by_app: bool) -> Sought:
        terms = self.terms(id)
        seeking.require_right_pool(terms, is_program=self._accounts.get(player_id).bot)
        # First, or a worker could find the seek unattended.
        self._redis.set(_attendance(player_id), 1, px=seeking.LAPSE_MS + by_app * VOUCHED_MS)
        if not self._log.find(id):
            self._log.create(id, lambda: [ev.PoolOpened(ev.LOG_FORMAT, id, terms)])
        admit = cache(lambda: self._admit(player_id))

        def decide(pool: Pool) -> list[ev.PoolEvent]:
            if events := seeking.seek(pool, terms, player_id):
                if self._config.rate_limit and len(pool.seekers) >= MAX_SEEKERS:
                    detail = f"{MAX_SEEKERS:,} are waiting in this pool, which is the most."
                    raise OverLimit("quota_reached", "seekers", 10, detail)
                admit()
            return events

        commit = self._log.commit(id, decide, key)
        since = commit.state.seeking_since(player_id)
        if since is None:  # a retry, of a seek that is over by now
            since = self._log.between(id, commit.seq, commit.seq)[0].at
        return Sought(id, since, seeking.fills_at(terms, since))

    def withdraw(self, id: str, player_id: str) -> None:
        self.terms(id)
        if self._log.find(id):
            self._log.commit(id, lambda pool: seeking.withdraw(pool, player_id))

    def attend(self, player_id: str) -> bool:
        """Keep the player's seeks alive. False if they can have none."""
        with suppress(CorruptLog):
            return bool(self._attend([_attendance(player_id)], [seeking.LAPSE_MS]))
        return False

    def seeks_of(self, player_id: str) -> Iterator[Sought]:
        for id in self.offered if self.attend(player_id) else ():
            if (pool := self._readable(id)) and (since := pool.seeking_since(player_id)):
                yield Sought(id, since, seeking.fills_at(pool.terms, since))

    def silences(self, player_ids: Collection[str]) -> dict[str, int]:
        """How many ms each has not been heard from. It goes by a key's time to live."""
        with self._redis.pipeline(transaction=False) as pipe:
            for player_id in player_ids:
                pipe.pttl(_attendance(player_id))
            left = zip(player_ids, pipe.execute(), strict=True)
        return {player_id: seeking.LAPSE_MS - max(ms, 0) for player_id, ms in left}

    def _admit(self, player_id: str) -> None:
        """A seek stands for the table that it will bring."""
        with self._limits.reserve("tables", self._config.quota_tables, player_id, "seek"):
            self._limits.spend("new_tables", player_id)

    def _readable(self, id: str) -> Pool | None:
        """One damaged pool must not hide the rest."""
        with suppress(*UNREADABLE):
            if found := self._log.find(id):
                return found.state
        return None


def _attendance(player_id: str) -> str:
    return keys.of_player(player_id, "attending")
