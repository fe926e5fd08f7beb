"""Each app's feed: the news of all of its players, as one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, Final, Literal

from msgspec.structs import asdict

from sheepshead.event import Entry
from sheepshead.table.events import TableEvent
from sheepshead.table.notices import Notice
from sheepshead.table.state import Table
from sheepshead_service import keys
from sheepshead_service.errors import UNREADABLE, DamagedKey
from sheepshead_service.followers.feeds import FeedEvent, FeedKeeper
from sheepshead_service.followers.follower import for_each
from sheepshead_service.kinds import Logs

MOST_REMEMBERED: Final = 50_000
"""For how many players a process remembers the app, which never changes."""


class AppEvent(FeedEvent, frozen=True, kw_only=True):
    """News for one of an app's players. It may be stale by now: read the table's view."""

    player_id: Annotated[str, "Whose news it is."]


class AppFeeds(FeedKeeper[AppEvent]):
    """It goes by the accounts and not by the settings, so a worker needs no app's key."""

    name = "app_feeds"
    length = 100_000
    event_type = AppEvent
    replayed = False  # an app passes news on to people, so old history must never come again

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._apps: dict[str, str] = {}  # by player, with "" for one who has no app

    def key(self, reader: str, part: Literal["feed", "told"]) -> str:
        return keys.of_app(reader, part)

    def subject(self, reader: str) -> str:
        return f"app:{reader}"

    def wants(self, event: TableEvent, state: Table) -> bool:
        """Not if everyone there is known to have no app. It never goes by who is to be told."""
        return super().wants(event, state) and any(
            self._apps.get(id) != "" for id in state.player_ids
        )

    def apply(self, entries: Sequence[Entry[TableEvent]], state: Table) -> None:
        if apps := self._apps_at(state):
            self._tell_readers(entries, state, apps.get)

    def forget(self, state: Table) -> None:
        apps = set(self._apps_at(state).values())
        for_each(apps, lambda app: self.redis.hdel(self.key(app, "told"), state.id))

    def mend(self) -> None:
        for app in self.apps():
            self._mend_webhook(app)
            self._drop_damage(app)
            for table in self._mend_told(app):
                with suppress(*UNREADABLE):  # the rebuild of that log reports it
                    self.apply(
                        self.logs.tables.between(table.id, table.moved_seq, table.moved_seq), table
                    )

    def apps(self) -> list[str]:
        """Those that have a feed or a webhook in Redis. It scans every key."""
        glob, pattern = keys.ANY_APP_FEED
        names = (
            key.decode(errors="replace") for key in self.redis.scan_iter(match=glob, count=1000)
        )
        return sorted({match[1] for name in names if (match := pattern.fullmatch(name))})

    def _event(self, notice: Notice, table: Table, at: datetime) -> AppEvent:
        return AppEvent(**asdict(super()._event(notice, table, at)), player_id=notice.player_id)

    def _apps_at(self, table: Table) -> dict[str, str]:
        return {id: app for id in table.player_ids if (app := self._app_of(id))}

    def _app_of(self, player_id: str) -> str:
        if (known := self._apps.get(player_id)) is not None:
            return known
        try:
            stored: Any = self.redis.hget(keys.of_player(player_id, "account"), "app")
        except DamagedKey:  # one player's bad account must not silence the others
            return ""
        if stored is None:  # not remembered, since an import brings accounts after logs
            return ""
        name: str = stored.decode(errors="replace")
        if len(self._apps) >= MOST_REMEMBERED:
            self._apps.clear()
        app = self._apps[player_id] = name if re.fullmatch(keys.APP_PATTERN, name) else ""
        return app

    def _mend_webhook(self, app: str) -> None:
        webhook, retries = keys.of_app(app, "webhook"), keys.of_app(app, "retries")
        self.drop_unless(webhook, b"hash")
        self.drop_unless(retries, b"zset")
        if self.redis.type(self.key(app, "feed")) != b"stream" and self.redis.exists(webhook):
            # The feed is about to be numbered from 1 again.
            self.redis.hset(webhook, "place", "0")
            self.redis.delete(retries)
