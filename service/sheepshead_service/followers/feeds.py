"""Feeds of news, numbered from 1: what all have in common, and each player's own."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, ClassVar, Final, Generic, Literal, NamedTuple, TypeVar, get_args

import msgspec
from msgspec import UNSET, UnsetType

from sheepshead.event import Entry, moment
from sheepshead.records.record import RulingKind
from sheepshead.table.events import TableEvent
from sheepshead.table.notices import Notice, NoticeType, may_be_news, notices
from sheepshead.table.state import Table
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.errors import SIGNS_OF_DAMAGE, UNREADABLE, CorruptLog
from sheepshead_service.followers.follower import Follower, for_each
from sheepshead_service.followers.table_lists import PlayersList, id_in
from sheepshead_service.kinds import Logs
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.redis.scripts import script

FEED_LENGTH: Final = 1000
FEED_MS: Final = 7 * 24 * 60 * 60 * 1000
"""A notice stays until it is this old, or about `FEED_LENGTH` later ones have come."""

TOLD_MS: Final = 2 * FEED_MS
"""How long `told` keeps a table that lies still. The margin is for clocks that differ."""


class FeedEvent(msgspec.Struct, frozen=True, kw_only=True):
    """News of one of a player's tables. It may be stale by now: read the table's view."""

    seq: Annotated[int, "Its place in this feed."] = 0
    type: NoticeType
    at: datetime
    table_id: str
    seat: Annotated[int | None, "Null only in `disputed` and `ruled`, for someone with no seat."]
    version: Annotated[int, "The table's version when this was sent."]
    hand: Annotated[int | UnsetType, "With `disputed` and `ruled`."] = UNSET
    dispute: Annotated[int | UnsetType, "With `disputed` and `ruled`."] = UNSET
    ruling: Annotated[RulingKind | UnsetType, "With `ruled`."] = UNSET
    host_played: Annotated[bool | UnsetType, "With `ruled`: whether the host had a seat."] = UNSET
    removed: Annotated[bool | UnsetType, "With `unseated`: whether the host did it."] = UNSET
    pool_id: Annotated[str | UnsetType, "With `seated`, at a pool's table."] = UNSET


N = TypeVar("N", bound=FeedEvent)


class Page(NamedTuple, Generic[N]):
    events: list[N]
    last_seq: int
    missed: bool


def feed_subject(player_id: str) -> str:
    return f"player:{player_id}"


class FeedKeeper(Follower[Table, TableEvent], Generic[N]):
    """Keeps a feed for each of some readers: players, or apps.

    Beside each feed, `told` has how far each table has been told, so nothing is told twice.
    """

    follows = TableLog
    at_once = from_1_0_0 = True

    length: ClassVar[int]
    event_type: type[N]

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._tell = script(self.redis, "followers/last_number", "followers/tell")
        self._end = script(self.redis, "followers/last_number", "followers/feed_end")
        self._drop_told = script(self.redis, "followers/drop_told")

    def key(self, reader: str, part: Literal["feed", "told"]) -> str:
        raise NotImplementedError

    def subject(self, reader: str) -> str:
        """What to watch for a wake-up."""
        raise NotImplementedError

    def wants(self, event: TableEvent, state: Table) -> bool:
        return may_be_news(event, state)

    def read(self, reader: str, after: int, most: int) -> list[N]:
        stored: Any = self.redis.xrange(self.key(reader, "feed"), after + 1, count=most)
        try:
            return [self.decode(_seq(id), fields[b"notice"]) for id, fields in stored]
        except SIGNS_OF_DAMAGE:
            raise CorruptLog(f"The feed of {self.subject(reader)} is damaged.") from None

    def decode(self, seq: int, stored: bytes) -> N:
        return msgspec.structs.replace(msgspec.json.decode(stored, type=self.event_type), seq=seq)

    def end(self, reader: str) -> int:
        """The `seq` of the latest notice, whether or not the feed still has it."""
        return int(self._end([self.key(reader, "feed")]))

    def page(self, reader: str, after: int, most: int) -> Page[N]:
        end = self.end(reader)  # first, or a notice that came in between would seem to be dropped
        if end > after and (events := self.read(reader, after, most)):
            return Page(events, events[-1].seq, missed=events[0].seq > after + 1)
        # Short of `after`, it lost its end in a failover. Past it, the rest was dropped as old.
        return Page([], end, missed=end != after)

    def trim_told(self, reader: str) -> Iterator[None]:
        """Drop the tables whose events are all too old to be told again. A step for each table."""
        told, since = self.key(reader, "told"), now() - TOLD_MS
        for id, seq in self.redis.hscan_iter(told, count=100):
            with suppress(CorruptLog, *SIGNS_OF_DAMAGE):
                last: Any = self.redis.xrevrange(self.logs.tables.key(id.decode(), "log"), count=1)
                if not last or int(last[0][1][b"at"]) < since:
                    self._drop_told([told], [id, seq])
            yield

    def _tell_readers(
        self,
        entries: Sequence[Entry[TableEvent]],
        table: Table,
        reader_of: Callable[[str], str | None],
    ) -> None:
        """`reader_of` says whose feed gets a player's notices, if anyone's does."""
        news: dict[str, list[Notice]] = defaultdict(list)
        since = now() - FEED_MS  # what is older is no longer news, and `told` may not have it
        for notice in notices((entry for entry in entries if entry.at >= since), table):
            if reader := reader_of(notice.player_id):
                news[reader].append(notice)
        for_each(news, lambda reader: self._tell_reader(reader, table, news[reader]))

    def _tell_reader(self, reader: str, table: Table, news: list[Notice]) -> None:
        args: list[str | int | bytes] = [table.id, self.length, keys.channel(self.subject(reader))]
        at = moment(now())
        for notice in news:
            args += [notice.seq, msgspec.json.encode(self._event(notice, table, at))]
        self._tell([self.key(reader, "feed"), self.key(reader, "told")], args)

    def _event(self, notice: Notice, table: Table, at: datetime) -> FeedEvent:
        return _feed_event(notice, table, at)

    def _drop_damage(self, reader: str) -> None:
        feed = self.key(reader, "feed")
        self.drop_unless(feed, b"stream")
        self.drop_unless(self.key(reader, "told"), b"hash")
        start = b"-"
        while start:
            stored: Any = self.redis.xrange(feed, start, count=2 * FEED_LENGTH)
            for id, fields in stored:
                try:
                    self.decode(_seq(id), fields[b"notice"])
                except SIGNS_OF_DAMAGE:
                    self.redis.xdel(feed, id)
            start = b"(" + stored[-1][0] if len(stored) == 2 * FEED_LENGTH else b""

    def _mend_told(self, reader: str) -> list[Table]:
        """A log that lost its end may be behind what was told, and its news would be dropped.

        Gives those tables. Whoever is to move there must hear of it again, since a move was lost.
        """
        log, told, gone_back = self.logs.tables, self.key(reader, "told"), []
        for id, seq in self.redis.hscan_iter(told, count=1000):
            table_id = id.decode(errors="replace")
            with suppress(*UNREADABLE):  # the rebuild of that log reports it
                if seq.isdigit() and self.redis.xrange(log.key(table_id, "log"), seq, count=1):
                    continue
                if (found := log.find(table_id)) is None:
                    self.redis.hdel(told, id)
                elif not seq.isdigit() or int(seq) > found.version:
                    self.redis.hset(told, id, str(found.state.moved_seq - 1))
                    gone_back.append(found.state)
        return gone_back


class Feeds(FeedKeeper[FeedEvent]):
    name = "feeds"
    length = FEED_LENGTH
    event_type = FeedEvent

    def key(self, reader: str, part: Literal["feed", "told"]) -> str:
        return keys.of_player(reader, part)

    def subject(self, reader: str) -> str:
        return feed_subject(reader)

    def apply(self, entries: Sequence[Entry[TableEvent]], state: Table) -> None:
        self._tell_readers(entries, state, lambda player_id: player_id)

    def forget(self, state: Table) -> None:
        for_each(state.player_ids, lambda id: self.redis.hdel(self.key(id, "told"), state.id))

    def mend_player(self, player_id: str) -> None:
        self._drop_damage(player_id)
        if not self.redis.exists(self.key(player_id, "told")):
            self._infer_told(player_id)
        self._mend_told(player_id)

    def trim(self, player_id: str) -> None:
        """Drop the old notices. An emptied stream stays, since it holds the numbering."""
        since = moment(now() - FEED_MS)

        def is_recent_after(seq: int) -> bool:
            return all(event.at >= since for event in self.read(player_id, seq, 1))

        if not is_recent_after(0):
            last_old = bisect_left(range(self.end(player_id)), True, key=is_recent_after)
            feed = keys.of_player(player_id, "feed")
            self.redis.xtrim(feed, minid=last_old + 1, approximate=False)

    def _infer_told(self, player_id: str) -> None:
        """The feed is the best record. A table that lay still before it begins was told earlier."""
        told, events = keys.of_player(player_id, "told"), self.read(player_id, 0, 2 * FEED_LENGTH)
        for event in reversed(events):
            self.redis.hsetnx(told, event.table_id, str(event.version))
        for name in get_args(PlayersList) if events and events[0].seq > 1 else ():
            for listing, _ in self.redis.zscan_iter(keys.of_player(player_id, name), count=1000):
                with suppress(*UNREADABLE):
                    found = self.logs.tables.find(id := id_in(listing.decode(errors="replace")))
                    if found and moment(found.state.moved_at) <= events[0].at:
                        self.redis.hsetnx(told, id, str(found.version))


def _feed_event(notice: Notice, table: Table, at: datetime) -> FeedEvent:
    more: dict[str, Any] = {"removed": notice.removed} if notice.type == "unseated" else {}
    if notice.type == "seated" and table.settings.pool_id:
        more = {"pool_id": table.settings.pool_id}
    if dispute := notice.dispute:
        more = {"hand": dispute.hand, "dispute": dispute.number}
        if made := next((each for each in dispute.rulings if each.seq == notice.seq), None):
            more |= {"ruling": made.ruling, "host_played": made.host_played}
    return FeedEvent(
        type=notice.type, at=at, table_id=table.id, seat=notice.seat, version=table.version, **more
    )


def _seq(stream_id: bytes) -> int:
    return int(stream_id.partition(b"-")[0])
