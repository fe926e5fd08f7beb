"""What the workers' housekeeping does to the store, one key at a time."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

from redis import Redis

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.commands.accounts import Accounts
from sheepshead_service.errors import SIGNS_OF_DAMAGE, UNREADABLE
from sheepshead_service.followers.app_feeds import AppFeeds
from sheepshead_service.followers.feeds import Feeds
from sheepshead_service.followers.lifetimes import Lifetimes
from sheepshead_service.keys import LANES, Lane
from sheepshead_service.kinds.pool_log import PoolLog
from sheepshead_service.log.outbox import Outbox
from sheepshead_service.redis.scripts import script

_LANE: Final[Lane] = "bots"


class Upkeep:
    def __init__(
        self,
        redis: Redis,
        outbox: Outbox,
        feeds: Feeds,
        app_feeds: AppFeeds,
        accounts: Accounts,
        lifetimes: Lifetimes,
        pools: PoolLog,
    ) -> None:
        self._pools = pools
        self._redis, self._outbox, self._feeds = redis, outbox, feeds
        self._app_feeds, self._accounts, self._lifetimes = app_feeds, accounts, lifetimes
        self._is_at_rest = script(redis, "log/is_at_rest")

    def walk(self) -> Iterator[str | None]:
        """Each step is a few commands. It gives the subject, if that asked for a job."""
        # With a pattern, one step could scan any number of other keys before it found a match.
        for key in self._redis.scan_iter(count=100):
            name, marked = key.decode(errors="replace"), None
            with suppress(*UNREADABLE, *SIGNS_OF_DAMAGE):  # whoever needs that key will report it
                if account := keys.ANY_ACCOUNT[1].fullmatch(name):
                    self._accounts.mend_listing(account[1])
                    self._feeds.trim(account[1])
                    yield from self._feeds.trim_told(account[1])
                    yield from self._lifetimes.merge_deleted(account[1])
                elif (app := keys.ANY_APP_FEED[1].fullmatch(name)) and app[2] == "told":
                    yield from self._app_feeds.trim_told(app[1])
                elif log := keys.ANY_LOG[1].fullmatch(name):
                    marked = self._mark_if_at_rest(":".join(log.groups()))
                    if log[1] == self._pools.kind.name:
                        yield from self._pools.drop_old_receipts(log[2])
            yield marked

    def is_waiting(self, subject: str) -> bool:
        """Whether the job that the walk asked for is yet to be handed out."""
        due_at: Any = self._redis.zscore(keys.due(keys.partition(subject), _LANE), subject)
        return due_at is not None and due_at <= now()

    def _mark_if_at_rest(self, subject: str) -> str | None:
        part = keys.partition(subject)
        names = [keys.of_subject(subject, "log"), keys.set_aside(part), keys.owners(part)]
        names += [key for lane in LANES for key in (keys.due(part, lane), keys.leased(part, lane))]
        # During an import, a tournament's job would make anew the tables that are still to come.
        # The import ends by asking for every job itself.
        if not self._is_at_rest(names, [subject, now()]) or self._redis.exists(keys.IMPORT):
            return None
        self._outbox.mark(subject, _LANE, now())
        return subject
