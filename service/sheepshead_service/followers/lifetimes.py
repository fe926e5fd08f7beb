"""Each player's lifetime figures.

Their hash has the `total`, so that a profile is one read, and a row for each table, so that a table
can be counted again without counting twice. A deleted table's row is kept for a day under a digest
of its id, for any rebuild or export that read the table just before. Then it is added to `left`.
"""

import re
from collections.abc import Container, Iterator, Sequence
from functools import reduce
from hashlib import blake2b
from typing import Any, Final, NamedTuple

from msgspec.structs import astuple

from sheepshead.event import Entry
from sheepshead.table import events as ev
from sheepshead.table.counting import for_a_lifetime, plus
from sheepshead.table.state import Counts, Table
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.errors import CorruptLog
from sheepshead_service.followers.follower import Follower, for_each
from sheepshead_service.kinds import Logs
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.redis.scripts import script

MERGE_AFTER_MS: Final = 24 * 60 * 60 * 1000

_MAX_RACES: Final = 100
_DELETED: Final = "~"
_COUNTS: Final = rb"(?:-?\d{1,15} ){%d}-?\d{1,15}" % (len(Counts.__struct_fields__) - 1)
_ROW: Final = re.compile(rb"(\d{1,15}):(%s)" % _COUNTS)


class _Row(NamedTuple):
    name: str  # the table's id, or else `name_when_deleted`
    stamp: int  # the `seq` that it is counted to, or else when it was deleted
    counts: Counts | None  # None if it is damaged


class Lifetimes(Follower[Table, ev.TableEvent]):
    name = "lifetimes"
    follows = TableLog
    events = ev.HandSettled

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._count = script(self.redis, "followers/add_counts", "followers/count_table")
        self._merge = script(self.redis, "followers/add_counts", "followers/merge_row")
        self._rename = script(self.redis, "followers/row_deleted")
        self._swap = script(self.redis, "followers/swap_field")

    def wants(self, event: ev.TableEvent, state: Table) -> bool:
        return super().wants(event, state) and bool(for_a_lifetime(state))

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        counts, seq = for_a_lifetime(state), entries[-1].seq
        for_each(counts, lambda player_id: self._set(player_id, state.id, seq, counts[player_id]))

    def forget(self, state: Table) -> None:
        for_each(for_a_lifetime(state), lambda player_id: self._deleted(player_id, state.id))

    def mend_player(self, player_id: str) -> None:
        """Drop damaged rows, which the replay makes again, and add the rest up afresh."""
        self.drop_unless(key := _key(player_id), b"hash")
        for row in self._rows(player_id):
            if row.counts is None:
                self.redis.hdel(key, row.name)
            elif not row.name.startswith(_DELETED) and not self._exists(row.name):
                self._deleted(player_id, row.name)
        earlier = None
        for _ in range(_MAX_RACES):  # rows can change under a scan, so two scans must agree
            stored: Any = self.redis.hget(key, "total") or b""
            counts = [row.counts for row in self._rows(player_id) if row.counts]
            total = written(reduce(plus, counts, self._read(player_id, "left"))).encode()
            if total == (stored or written(Counts()).encode()):
                return
            if earlier == (stored, total) and self._swap([key], ["total", stored, total]):
                return
            earlier = stored, total
        raise CorruptLog(f"The figures of player:{player_id} are changing too fast to mend.")

    def total(self, player_id: str) -> Counts:
        return self._read(player_id, "total")

    def left_behind(self, player_id: str, exported: Container[str]) -> Counts:
        """What deleted tables have left, but for those whose `name_when_deleted` is `exported`."""
        rows = {
            row.name if row.name.startswith(_DELETED) else name_when_deleted(row.name): row
            for row in self._rows(player_id)
        }
        absent = (row for name, row in rows.items() if name not in exported)
        gone = [row.counts for row in absent if row.counts and not self._exists(row.name)]
        return reduce(plus, gone, self._read(player_id, "left"))

    def merge_deleted(self, player_id: str) -> Iterator[None]:
        """A step for each of the player's tables."""
        for name, stamp, counts in self._rows(player_id):
            if name.startswith(_DELETED) and counts and stamp < now() - MERGE_AFTER_MS:
                self._merge([_key(player_id)], [name])
            yield

    def _set(self, player_id: str, table_id: str, seq: int, counts: Counts) -> None:
        names = [_key(player_id), keys.of_player(player_id, "account")]
        row: list[str | int] = [table_id, name_when_deleted(table_id), seq, written(counts)]
        later: Any = self._count(names, [*row, seq])
        # A later row is a newer run's, unless the log has lost that hand in a failover.
        last = later and self.logs.tables.load(table_id).state.last_hand
        if last and last.last_seq < later:
            self._count(names, [*row, later])

    def _deleted(self, player_id: str, table_id: str) -> None:
        self._rename([_key(player_id)], [table_id, name_when_deleted(table_id), now()])

    def _rows(self, player_id: str) -> Iterator[_Row]:
        seen = {b"total", b"left"}  # a scan can give a field twice
        for field, stored in self.redis.hscan_iter(_key(player_id), count=100):
            if field not in seen:
                seen.add(field)
                match, name = _ROW.fullmatch(stored), field.decode(errors="replace")
                yield _Row(name, int(match[1]), _counts(match[2])) if match else _Row(name, 0, None)

    def _read(self, player_id: str, field: str) -> Counts:
        stored: Any = self.redis.hget(_key(player_id), field)
        if stored and not re.fullmatch(_COUNTS, stored):
            raise CorruptLog(f"The figures of player:{player_id} are damaged.")
        return _counts(stored or b"")

    def _exists(self, table_id: str) -> bool:
        return bool(self.redis.exists(self.logs.tables.key(table_id, "log")))


def name_when_deleted(table_id: str) -> str:
    return _DELETED + blake2b(table_id.encode(), digest_size=8).hexdigest()


def written(counts: Counts) -> str:
    return " ".join(str(int(count)) for count in astuple(counts))


def _counts(stored: bytes) -> Counts:
    return Counts(*map(int, stored.split()))


def _key(player_id: str) -> str:
    return keys.of_player(player_id, "figures")
