"""Each pool's ratings, its leaderboard, and each player's chart.

A rating depends on every result before it. So this follower keeps its own place in the pool's log,
beside the ratings, and moves both in one script.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Final, NamedTuple, TypeVar, get_args

import msgspec

from sheepshead.event import Entry
from sheepshead.pool import events as ev
from sheepshead.pool.rating import Luck, Rating, interval, rate
from sheepshead.pool.state import Pool
from sheepshead_service import keys
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds import Logs
from sheepshead_service.kinds.pool_log import PoolLog
from sheepshead_service.redis.scripts import script

T = TypeVar("T")

MOST_POINTS: Final = 100
"""On a chart. When it is full, every other point is dropped."""

_AT_ONCE: Final = 10
"""Results in one write, which has the charts of all their players."""

_SEQ: Final = " seq"
_LUCK: Final = " luck"
"""Fields of the hash of ratings that name no player."""

_UNLISTING: Final = ["erased", "suspended_by_app", "suspended_by_operator"]


class Point(msgspec.Struct, frozen=True, array_like=True):
    """A player's rating after one of their tables."""

    at: int
    units: float
    interval: float
    hands: int
    tables: int


class Placed(NamedTuple):
    who: str
    rank: int | None  # None for a player who is off the leaderboard
    rating: Rating
    interval: float


class Ratings(Follower[Pool, ev.PoolEvent]):
    name = "ratings"
    follows = PoolLog
    events = ev.PoolOpened | ev.TableCounted

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._write = script(self.redis, "followers/write_ratings")
        self._page = script(self.redis, "followers/leaderboard")
        self._relist = script(self.redis, "followers/relist")

    def apply(self, entries: Sequence[Entry[ev.PoolEvent]], state: Pool) -> None:
        if entries[0].seq == 1:  # as in a rebuild, which must not trust what is stored
            self.redis.unlink(*_keys(state.id))
        while not self._catch_up(state.id):
            pass  # another run has moved on, so there is less left

    def mend_player(self, player_id: str) -> None:
        self.drop_unless(keys.of_player(player_id, "pools"), b"set")

    def page(self, pool_id: str, after: int, most: int) -> list[Placed]:
        """Best first, from the rank after `after`."""
        reply: Any = self._page(_keys(pool_id), [after, after + most - 1, _LUCK])
        luck, *rows = reply
        return [
            _placed(pool_id, who.decode(), rank, row, luck)
            for rank, (who, row) in enumerate(rows, after + 1)
        ]

    def of_player(self, player_id: str) -> dict[str, Placed]:
        """By pool."""
        found = {}
        for pool_id in self._pools_of(player_id):
            ratings, board, _ = _keys(pool_id)
            with self.redis.pipeline(transaction=False) as pipe:
                pipe.hmget(ratings, [player_id, _LUCK])
                pipe.zrevrank(board, player_id)
                (row, luck), above = pipe.execute()
            if row:
                rank = None if above is None else above + 1
                found[pool_id] = _placed(pool_id, player_id, rank, row, luck)
        return found

    def chart(self, pool_id: str, player_id: str) -> list[Point]:
        stored = self.redis.hget(keys.of_pool(pool_id, "charts"), player_id)
        return _read(pool_id, stored, list[Point]) or []

    def relist(self, player_id: str) -> None:
        """Take a suspended or erased player off the leaderboards, or put them back."""
        with suppress(CorruptLog):  # it must not stop an erasure, and a rebuild does this too
            is_listed = bool(self._listed([player_id]))
            for pool_id in self._pools_of(player_id):
                self._relist(_keys(pool_id), [player_id, int(is_listed)])

    def _catch_up(self, pool_id: str) -> bool:
        """To the end of the log. False if another run got in between."""
        stored, luck = self._fields(pool_id, "ratings", [_SEQ, _LUCK])
        seq, luck = _read(pool_id, stored, int) or 0, _read(pool_id, luck, Luck) or Luck()
        entries = (entry for entry, _ in self.logs.pools.scan(pool_id, seq + 1))
        results: Any = (each for each in entries if isinstance(each.event, ev.TableCounted))
        while batch := list(islice(results, _AT_ONCE)):
            if (luck := self._count(pool_id, seq, luck, batch)) is None:
                return False
            seq = batch[-1].seq
        return True

    def _count(
        self, pool_id: str, seq: int, luck: Luck, results: Sequence[Entry[ev.TableCounted]]
    ) -> Luck | None:
        """None if the ratings are no longer those after `seq`."""
        names = sorted({who for each in results for who in each.event.seats})
        rows = zip(names, self._fields(pool_id, "ratings", names), strict=True)
        drawn = zip(names, self._fields(pool_id, "charts", names), strict=True)
        ratings = {who: row for who, stored in rows if (row := _read(pool_id, stored, Rating))}
        charts = {who: _read(pool_id, stored, list[Point]) or [] for who, stored in drawn}
        for _, at, result in results:
            new, luck = rate(ratings, luck, result)
            ratings |= new
            for who, rating in new.items():
                charts[who] = _with_point(charts[who], at, rating, luck)
        listed = self._listed(ratings, rated_in=pool_id)
        rows_to_write = [
            [who, _json(rating), _json(charts[who]), repr(rating.units) if who in listed else ""]
            for who, rating in ratings.items()
        ]
        terms = [_SEQ, seq, results[-1].seq, _LUCK, _json(luck), _json(rows_to_write)]
        return luck if self._write(_keys(pool_id), terms) else None  # type: ignore[arg-type]

    def _listed(self, names: Iterable[str], rated_in: str | None = None) -> set[str]:
        """Those who belong on a leaderboard. It also notes the pool that they are `rated_in`."""
        listed = set()
        for who in names:
            flags: Any = ()
            if not ev.house_bot_in(who):
                with suppress(CorruptLog):  # one player's bad key must not stop a pool's ratings
                    flags = self.redis.hmget(keys.of_player(who, "account"), _UNLISTING)
                    if rated_in and not flags[0]:
                        self.redis.sadd(keys.of_player(who, "pools"), rated_in)
            if not any(flags):
                listed.add(who)
        return listed

    def _pools_of(self, player_id: str) -> list[str]:
        found: Any = self.redis.smembers(keys.of_player(player_id, "pools"))
        return sorted(each.decode(errors="replace") for each in found)

    def _fields(self, pool_id: str, part: keys.PoolPart, names: list[str]) -> Any:
        return self.redis.hmget(keys.of_pool(pool_id, part), names)


def shown(units: float) -> float:
    """With no negative zero."""
    return round(units, 3) + 0.0


def _with_point(chart: list[Point], at: int, rating: Rating, luck: Luck) -> list[Point]:
    """It keeps the first, the latest, and tables evenly spaced between them."""
    units, spread = shown(rating.units), shown(interval(rating, luck))
    every = 2 ** (rating.tables // MOST_POINTS).bit_length()
    kept = [point for point in chart if (point.tables - 1) % every == 0]
    return [*kept, Point(at, units, spread, rating.hands, rating.tables)]


def _placed(pool_id: str, who: str, rank: int | None, row: Any, luck: Any) -> Placed:
    rating, known = _read(pool_id, row, Rating), _read(pool_id, luck, Luck)
    if rating is None or known is None:
        raise _damaged(pool_id)
    return Placed(who, rank, rating, interval(rating, known))


def _read(pool_id: str, stored: Any, shape: type[T]) -> T | None:
    try:
        return None if stored is None else msgspec.json.decode(stored, type=shape)
    except SIGNS_OF_DAMAGE:
        raise _damaged(pool_id) from None


def _damaged(pool_id: str) -> CorruptLog:
    return CorruptLog(f"The ratings of pool:{pool_id} are damaged, and need a rebuild.")


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _keys(pool_id: str) -> list[str]:
    return [keys.of_pool(pool_id, part) for part in get_args(keys.PoolPart)]
