"""What spans tables: the lobby, and each player's lists and feed. All can be rebuilt from logs."""

from datetime import datetime
from typing import Annotated, Any, Final, Literal

import msgspec
from redis import Redis

from sheepshead.event import moment
from sheepshead.table.notices import Notice, NoticeType, notices
from sheepshead.table.state import Table
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.ids import ID_PATTERN
from sheepshead_service.redis.scripts import script

FEED_LENGTH: Final = 1000
CURSOR_PATTERN: Final = rf"[0-9]{{13}}-{ID_PATTERN}"


class FeedEvent(msgspec.Struct, frozen=True, kw_only=True):
    """News of one of a player's tables. It may be stale by now: read the table's view."""

    seq: Annotated[int, "Its place in this player's feed."] = 0
    type: NoticeType
    at: datetime
    table_id: str
    seat: int
    version: Annotated[int, "The table's version when this was sent."]


def listing(table: Table) -> str:
    """A table's entry in a list, and so a cursor. Entries sort by age."""
    return f"{table.opened_at:013d}-{table.id}"


def feed_subject(player_id: str) -> str:
    return f"player:{player_id}"


class Directory:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._tell = script(redis, "followers/tell")

    def update(self, table: Table, since: int = 0) -> None:
        """Catch up with the table, given that all up to version `since` has been told."""
        moved = table.status_seq > since
        if table.settings.public and moved:
            self.shelve(table)
        told = notices(table)
        if not table.settings.tournament_id:
            told.setdefault(table.host_id, [])
        for player_id, news in told.items():
            if moved or any(notice.seq > since for notice in news):
                self._tell_player(player_id, table, news)

    def shelve(self, table: Table) -> None:
        """A late call can leave a stale entry, so readers check each and call this again."""
        belongs = {"waiting": table.status == "waiting", "live": table.status != "finished"}
        for shelf, listed in belongs.items():
            if listed:
                self._redis.zadd(keys.lobby(shelf), {listing(table): 0})
            else:
                self._redis.zrem(keys.lobby(shelf), listing(table))

    def forget(self, table: Table) -> None:
        """Take a finished table that is about to be deleted off every list."""
        self.shelve(table)
        for player_id in {table.host_id, *notices(table)}:
            for shelf in ("live", "finished"):
                self._redis.zrem(keys.of_player(player_id, shelf), listing(table))
            self._redis.hdel(keys.of_player(player_id, "told"), table.id)

    def lobby(self, shelf: Literal["waiting", "live"], cursor: str | None, most: int) -> list[str]:
        return self._page(keys.lobby(shelf), cursor, most)

    def tables_of(
        self, player_id: str, shelf: Literal["live", "finished"], cursor: str | None, most: int
    ) -> list[str]:
        return self._page(keys.of_player(player_id, shelf), cursor, most)

    def live_count(self, player_id: str) -> int:
        return self._redis.zcard(keys.of_player(player_id, "live"))

    def feed(self, player_id: str, after: int, most: int) -> list[FeedEvent]:
        stored: Any = self._redis.xrange(keys.of_player(player_id, "feed"), after + 1, count=most)
        return [
            msgspec.structs.replace(
                msgspec.json.decode(fields[b"notice"], type=FeedEvent), seq=int(id.split(b"-")[0])
            )
            for id, fields in stored
        ]

    def feed_end(self, player_id: str) -> int:
        last: Any = self._redis.xrevrange(keys.of_player(player_id, "feed"), count=1)
        return int(last[0][0].split(b"-")[0]) if last else 0

    def _page(self, key: str, cursor: str | None, most: int) -> list[str]:
        """Newest first."""
        found: Any = self._redis.zrevrangebylex(key, f"({cursor}" if cursor else "+", "-", 0, most)
        return [entry.decode() for entry in found]

    def _tell_player(self, player_id: str, table: Table, news: list[Notice]) -> None:
        if player_id != table.host_id and news[-1].type == "reserved":
            shelf = ""  # anyone can reserve a seat for anyone, so it is no table of theirs yet
        elif table.status == "finished":
            shelf = "finished"
        elif player_id == table.host_id or table.seat_of(player_id) is not None:
            shelf = "live"
        else:
            shelf = ""
        args: list[str | int | bytes] = [table.id, table.version, listing(table), shelf]
        args += [FEED_LENGTH, keys.channel(feed_subject(player_id))]
        at = moment(now())
        for seq, kind, seat in news:
            event = FeedEvent(type=kind, at=at, table_id=table.id, seat=seat, version=table.version)
            args += [seq, msgspec.json.encode(event)]
        parts = ("feed", "told", "live", "finished")
        self._tell([keys.of_player(player_id, part) for part in parts], args)
