"""The commands on tables: each reads the log, lets the engine decide, and commits."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from redis import RedisError

from sheepshead.actions import Action
from sheepshead.errors import Refusal
from sheepshead.event import moment
from sheepshead.records.replay import RefusedAttempt
from sheepshead.table import session, turns
from sheepshead.table.events import RematchMade, TableEvent
from sheepshead.table.permissions import require_seat
from sheepshead.table.settings import Holder, Settings
from sheepshead.table.state import Table
from sheepshead_service.clock import now
from sheepshead_service.commands.limits import Limits
from sheepshead_service.commands.players import Player
from sheepshead_service.config import Config
from sheepshead_service.errors import CorruptLog, OverLimit
from sheepshead_service.followers.directory import Directory
from sheepshead_service.ids import derived_id, new_id, new_join_code
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.log.event_log import RequestKey


def opening(
    table_id: str, host_id: str, settings: Settings, seats: Sequence[Holder]
) -> list[TableEvent]:
    """A new table's first events, with the randomness that the engine cannot make itself."""
    return session.open_table(
        table_id,
        host_id,
        settings,
        seats,
        join_code=new_join_code(),
        secret=secrets.token_hex(32),
        bot_seed=secrets.token_hex(16),
    )


class Tables:
    def __init__(self, log: TableLog, directory: Directory, limits: Limits, config: Config) -> None:
        self._log = log
        self._directory = directory
        self._limits = limits
        self._config = config

    def open(
        self, host: Player, settings: Settings, seats: Sequence[Holder], key: RequestKey | None
    ) -> Table:
        table_id = derived_id(host.salt, "table", key.name) if key else new_id()
        return self._open(table_id, host, settings, seats, key)

    def act(
        self,
        table_id: str,
        player: Player,
        action: Action,
        version: int | None,
        key: RequestKey | None,
    ) -> Table:
        judged: list[Table] = []

        def decide(table: Table) -> list[TableEvent]:
            judged[:] = [table]
            seat = require_seat(table, player.id)
            if version not in (None, table.version):
                detail = f"The table is at version {table.version}, not {version}."
                raise Refusal("stale_version", detail)
            return turns.act(table, seat, action)

        try:
            return self._log.commit(table_id, decide, key).state
        except Refusal as refusal:
            # After `not_found`, what was judged is the cached state of a deleted table.
            if judged and refusal.code not in ("idempotency_key_reused", "too_busy", "not_found"):
                self._keep_attempt(judged[0], player, action, refusal)
            raise

    def change(
        self, table_id: str, decide: Callable[[Table], list[TableEvent]], key: RequestKey | None
    ) -> Table:
        """Any command but an action."""
        return self._listed(self._log.commit(table_id, decide, key).state)

    def rematch(self, table_id: str, player: Player) -> Table:
        """Whoever asks, and however often, a table has one rematch."""
        old = self._log.load(table_id).state
        seats = session.rematch_seats(old, player.id)
        new = self._open(derived_id(old.secret, "rematch"), player, old.settings, seats, None)
        self._log.commit(table_id, lambda old: [] if old.rematch_id else [RematchMade(new.id)])
        return new

    def check_quota(self, player: Player) -> None:
        most = self._config.quota_tables
        if self._config.rate_limit and self._directory.live_count(player.id) >= most:
            detail = f"You have {most} live tables, which is the most. End or leave one."
            raise OverLimit("quota_reached", "tables", 60, detail)

    def listed(self, listings: Sequence[str]) -> Iterator[tuple[str, Table]]:
        """The tables behind a list's entries. One that is gone or damaged hides no other."""
        for listing in listings:
            with suppress(CorruptLog):
                if snapshot := self._log.find(listing.partition("-")[2]):
                    yield listing, snapshot.state

    def _open(
        self,
        table_id: str,
        host: Player,
        settings: Settings,
        seats: Sequence[Holder],
        key: RequestKey | None,
    ) -> Table:
        def decide() -> list[TableEvent]:
            self.check_quota(host)
            self._limits.spend("new_tables", host.id)
            return opening(table_id, host.id, settings, seats)

        return self._listed(self._log.create(table_id, decide, key).state)

    def _listed(self, table: Table) -> Table:
        """A worker will do this too. Doing it now lets people see their own change at once."""
        with suppress(RedisError):
            self._directory.update(table)
        return table

    def _keep_attempt(self, table: Table, player: Player, action: Action, refusal: Refusal) -> None:
        seat = table.seat_of(player.id)
        if seat is not None and table.hand_in_play:
            attempt = RefusedAttempt(
                table.moves, seat, action, refusal.code, refusal.detail, moment(now())
            )
            with suppress(RedisError):  # the refusal matters more than the note of it
                self._log.note_refusal(table, attempt)
