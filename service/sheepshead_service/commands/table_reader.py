"""Reading tables: as they stand, as they change, and their closed hands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any

from sheepshead.records.record import Record
from sheepshead.records.replay import RefusedAttempt
from sheepshead.table.events import TableEvent
from sheepshead.table.figures import PlayerFigures, player_figures
from sheepshead.table.real_cards import sheet as real_sheet
from sheepshead.table.sheet import SheetRow, sheet_rows
from sheepshead.table.state import Dispute, Table
from sheepshead.table.visibility import visible_entries
from sheepshead_service.errors import UNREADABLE
from sheepshead_service.followers.table_lists import id_in
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.log.reader import Snapshot
from sheepshead_service.redis.wakeups import Wakeups, Watch

TableSnapshot = Snapshot[Table, TableEvent]


class TableReader:
    def __init__(self, log: TableLog, wakeups: Wakeups) -> None:
        self._log = log
        self._wakeups = wakeups

    def table(self, id: str) -> Table:
        return self._log.load(id).state

    def latest(self, id: str, news: str | None = None) -> TableSnapshot:
        """`news` is what a watch was woken with. It can save a read."""
        return self._log.load(id, news)

    def watch(self, id: str) -> AbstractContextManager[Watch]:
        return self._wakeups.watch(self._log.subject(id))

    def wait_for(self, id: str, ready: Callable[[Table], bool], seconds: float) -> TableSnapshot:
        """The table once it is ready, or as it is when the time is up."""
        return self._wakeups.poll(
            self._log.subject(id),
            lambda news: self._log.load(id, news),
            lambda snapshot: ready(snapshot.state),
            seconds,
        )

    def events(
        self, snapshot: TableSnapshot, player_id: str | None, after: int, limit: int
    ) -> list[dict[str, Any]]:
        """As the player may see them."""
        entries = self._log.entries(snapshot.state.id, snapshot, after, limit)
        return visible_entries(snapshot.state, entries, player_id)

    def record(self, table: Table, number: int) -> Record:
        return self._log.record(table, number)

    def records(self, table: Table, after: int) -> Iterator[Record]:
        """Of the settled hands past that number. Each is read when it is asked for."""
        numbers: Iterable[int] = range(after + 1, table.last_closed + 1)
        if real := table.real_cards:
            numbers = [n for n in numbers if real.lines[n - 1].cards_seq]
        records = (self.record(table, n) for n in numbers)
        return (record for record in records if record.result)

    def refusals(self, table: Table, number: int) -> list[RefusedAttempt]:
        return self._log.refusals(table, number)

    def sheet(self, table: Table, after: int, limit: int) -> list[SheetRow]:
        if table.real_cards:
            return real_sheet.sheet_rows(table, table.real_cards, after, limit)
        return sheet_rows(table, partial(self._log.closed_hands, table), after, limit)

    def figures(self, table: Table) -> list[PlayerFigures]:
        if table.real_cards:
            return real_sheet.player_figures(table, table.real_cards)
        return player_figures(table, partial(self._log.closed_hands, table))

    def disputes(self, listings: Sequence[str]) -> Iterator[tuple[Table, Dispute]]:
        """Those behind the entries of a player's list of disputes."""
        for listing, table in self.listed(listings):
            number = listing.partition("-")[0]
            yield from ((table, each) for each in table.disputes if str(each.number) == number)

    def listed(self, listings: Iterable[str]) -> Iterator[tuple[str, Table]]:
        """The tables behind a list's entries. One that is gone or unreadable hides no other."""
        for listing in listings:
            with suppress(*UNREADABLE):
                if snapshot := self._log.find(id_in(listing)):
                    yield listing, snapshot.state
