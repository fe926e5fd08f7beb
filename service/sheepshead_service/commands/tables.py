"""The commands on tables: each reads the log, lets the engine decide, and commits."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace
from redis import RedisError

from sheepshead.actions import Action
from sheepshead.erasure import ERASED_NAME
from sheepshead.errors import Refusal
from sheepshead.event import moment
from sheepshead.pool import results
from sheepshead.pool.state import Match
from sheepshead.pool.terms import table_settings
from sheepshead.records.evidence.keys import SigningKey
from sheepshead.records.record import RulingKind
from sheepshead.records.replay import RefusedAttempt
from sheepshead.table import disputes, session, turns
from sheepshead.table.events import (
    DisputeRaised,
    RematchMade,
    SeatClaimed,
    SeatTaken,
    TableEvent,
)
from sheepshead.table.fold import after, fold
from sheepshead.table.permissions import require_seat, require_unfinished, require_version
from sheepshead.table.settings import NO_HOST, OPEN, Holder, Settings
from sheepshead.table.signing import signed
from sheepshead.table.state import Dispute, Table
from sheepshead.tournament import round_tables
from sheepshead.tournament.shut_out import cannot_play
from sheepshead.tournament.state import DrawnTable, Tournament
from sheepshead_service.clock import now
from sheepshead_service.commands.accounts import Accounts
from sheepshead_service.commands.fixed_deals import all_deals
from sheepshead_service.commands.limits import Limits
from sheepshead_service.commands.players import Player
from sheepshead_service.config import Config
from sheepshead_service.errors import UNREADABLE, OverLimit
from sheepshead_service.followers.following import Following
from sheepshead_service.ids import derived_id, new_id, new_join_code
from sheepshead_service.kinds import Logs
from sheepshead_service.log.event_log import Commit
from sheepshead_service.request_keys import RequestKey

QUIET_SECONDS: Final = 0.01
"""After this long with no action, a process tells the next player's feed itself.

A job for that alone costs several times as much. In a busy spell, jobs serve many tables each.
"""


class Done(NamedTuple):
    table: Table  # as it stands, which for a repeated request may be well after `seq`
    seq: int  # the version that the request left it at


def opening(
    table_id: str,
    host_id: str,
    settings: Settings,
    seats: Sequence[Holder],
    entropy: str | None = None,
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
        entropy=entropy,
    )


def _newcomer(table: Table, events: Sequence[TableEvent]) -> str | None:
    """The player who sits down or claims a seat. The host has the table in their list already."""
    first = events[0] if events else None
    holder = first.holder if isinstance(first, SeatTaken | SeatClaimed) else None
    return holder.player_id if holder and holder.player_id != table.host_id else None


class Tables:
    def __init__(
        self,
        logs: Logs,
        following: Following,
        accounts: Accounts,
        limits: Limits,
        config: Config,
        signing_key: SigningKey | None,
    ) -> None:
        self._signing_key = signing_key
        self._logs, self._log = logs, logs.tables
        self._accounts = accounts
        self._following = following
        self._limits = limits
        self._config = config
        self._acted_at = -QUIET_SECONDS  # by the monotonic clock

    def open(
        self,
        host: Player,
        settings: Settings,
        seats: Sequence[Holder],
        key: RequestKey | None,
        entropy: str | None = None,
    ) -> Table:
        table_id = derived_id(host.salt, "table", key.name) if key else new_id()
        return self._open(table_id, host, settings, seats, key, entropy)

    def open_drawn(self, tournament: Tournament, drawn: DrawnTable) -> None:
        """One of a round's tables. It counts against nobody's quota."""
        settings = round_tables.settings_of(tournament, drawn)
        seats = round_tables.holders_of(tournament, drawn)
        self._open_unasked(drawn.id, tournament.host_id, settings, seats)

    def open_matched(self, table_id: str, pool_id: str, match: Match) -> None:
        """A pool's table. Its seekers were held to their quotas as they sought."""
        names = {each.id: each.name for each in self._accounts.find_all(list(match.seekers))}
        seats = results.holders_of(match, lambda id: names.get(id) or ERASED_NAME)
        self._open_unasked(table_id, NO_HOST, table_settings(pool_id, match.terms), seats)

    def act(
        self,
        table_id: str,
        player: Player,
        action: Action,
        version: int | None,
        key: RequestKey | None,
    ) -> Done:
        judged: list[Table] = []

        def decide(table: Table) -> list[TableEvent]:
            judged[:] = [table]
            seat = require_seat(table, player.id)
            require_version(table, version)
            return turns.act(table, seat, action)

        before, self._acted_at = self._acted_at, time.monotonic()
        will_follow = _tells_no_secret if self._acted_at - before >= QUIET_SECONDS else None
        try:
            commit = self._log.commit(table_id, decide, key, will_follow=will_follow)
        except Refusal as refusal:
            # After `not_found`, what was judged is the cached state of a deleted table.
            if judged and refusal.code not in ("idempotency_key_reused", "too_busy", "not_found"):
                self._keep_attempt(judged[0], player, action, refusal)
            raise self.explained(refusal, table_id, player.id) from None
        # A repeat's first try may have died before it got this far.
        if commit.left_to_caller or (commit.repeated and _tells_no_secret(commit.state)):
            self._followed(table_id, commit)
        return Done(commit.state, commit.seq)

    def explained(self, refusal: Refusal, table_id: str, player_id: str) -> Refusal:
        """A table knows only who has no seat at it. Its tournament knows why, and what to do."""
        if refusal.code in ("not_seated", "tournament_table", "real_cards"):
            id = self._log.load(table_id).state.settings.tournament_id
            with suppress(*UNREADABLE):
                found = self._logs.tournaments.find(id) if id else None
                if why := found and cannot_play(found.state, player_id):
                    return Refusal(refusal.code, why)
        return refusal

    def signed(self, table: Table, events: list[TableEvent]) -> list[TableEvent]:
        return signed(table, events, self._signing_key, partial(self._log.between, table.id))

    def change(
        self, table_id: str, decide: Callable[[Table], list[TableEvent]], key: RequestKey | None
    ) -> Done:
        """Any command but an action. The caller's lists and feed show it when this returns."""
        with ExitStack() as places:

            def within_limits(table: Table) -> list[TableEvent]:
                events = self.signed(table, decide(table))
                if newcomer := _newcomer(table, events):
                    places.enter_context(self._place(newcomer, table_id))
                return events + self._charge_for_bots(table, events)

            commit = self._log.commit(table_id, within_limits, key)
            table = self._followed(table_id, commit)
        if table.hosts and (table.ending or table.status == "finished"):
            played = table.hands_played + bool(table.hand_in_play)
            self._limits.refund_bot_hands(table.host_id, self._log.subject(table_id), played)
        return Done(table, commit.seq)

    def dispute(
        self, table_id: str, player: Player, number: int, reason: str, key: RequestKey | None
    ) -> Dispute:
        def decide(table: Table) -> list[TableEvent]:
            hand = self._log.closed_hand(table, number)
            drawn = table.holders_at(1) if table.settings.tournament_id else ()
            name = next((each.name for each in drawn if each.player_id == player.id), None)
            return disputes.raise_dispute(table, player.id, name or player.name, hand, reason)

        commit = self._log.commit(table_id, decide, key)
        raised = self._log.between(table_id, commit.seq, commit.seq)[0].event
        assert isinstance(raised, DisputeRaised)
        return disputes.find_dispute(self._followed(table_id, commit), raised.dispute)

    def rule(
        self,
        table_id: str,
        host: Player,
        number: int,
        key: RequestKey | None,
        ruling: RulingKind,
        payments: Sequence[int] = (),
        reason: str | None = None,
    ) -> Dispute:
        def decide(table: Table) -> list[TableEvent]:
            raised = disputes.find_dispute(table, number)
            hand = self._log.closed_hand(table, raised.hand)
            events = disputes.rule(table, host.id, raised, hand, ruling, payments, reason)
            if not self._signing_key and self._log.record(table, raised.hand).signature:
                # An unsigned ruling on a signed hand would look forged for good.
                detail = "This hand is signed, and this server has no key to sign a ruling on it."
                raise Refusal("unavailable", detail)
            return events

        return disputes.find_dispute(self.change(table_id, decide, key).table, number)

    def rematch(self, table_id: str, player: Player) -> Table:
        """Whoever asks, and however often, a table has one rematch."""
        old = self._log.load(table_id).state
        seats = list(map(self._as_of_now, session.rematch_seats(old, player.id)))
        deals = all_deals(self._log, table_id) if old.deal_count else None
        settings = replace(old.settings, deals=deals)
        new = self._open(derived_id(old.secret, "rematch"), player, settings, seats, None)
        self._log.commit(table_id, lambda old: [] if old.rematch_id else [RematchMade(new.id)])
        return new

    def end_as_operator(self, table_id: str, *, after_hand: bool) -> Table:
        table = self._log.load(table_id).state
        require_unfinished(table)
        self._logs.raise_parents_format(self._log.kind.parent(table))

        def decide(table: Table) -> list[TableEvent]:
            if after_hand and table.hand_in_play:
                return session.end_after_hand(table)
            return session.end_now(table)

        return self.change(table_id, decide, None).table

    def _as_of_now(self, holder: Holder) -> Holder:
        """Under the player's present name, or open if they have been erased."""
        account = holder.player_id and self._accounts.find(holder.player_id)
        if not account:
            return holder
        return OPEN if account.erased else replace(holder, name=account.name)

    def _open(
        self,
        table_id: str,
        host: Player,
        settings: Settings,
        seats: Sequence[Holder],
        key: RequestKey | None,
        entropy: str | None = None,
    ) -> Table:
        with ExitStack() as places:

            def decide() -> list[TableEvent]:
                places.enter_context(self._place(host.id, table_id))
                self._limits.spend("new_tables", host.id)
                opened, *events = opening(table_id, host.id, settings, seats, entropy)
                self._order_bot_hands(after(fold(None, opened, 0), events))
                return [opened, *events]

            return self._followed(table_id, self._log.create(table_id, decide, key))

    def _open_unasked(
        self, table_id: str, host_id: str, settings: Settings, seats: Sequence[Holder]
    ) -> None:
        decide = partial(opening, table_id, host_id, settings, seats)
        self._followed(table_id, self._log.create(table_id, decide))

    def _place(self, player_id: str, table_id: str) -> AbstractContextManager[None]:
        return self._limits.reserve("tables", self._config.quota_tables, player_id, table_id)

    def _charge_for_bots(self, table: Table, events: list[TableEvent]) -> list[TableEvent]:
        """Charge the host if these events leave the table to bots. Gives any events to add."""
        later = after(table, events)
        if session.hands_for_bots(table) or not session.hands_for_bots(later):
            return []
        if self._log.load(table.id).version != table.version:
            return []  # this was decided on a stale cache, and will be decided again
        try:
            self._order_bot_hands(later)
        except OverLimit:
            if not table.people:
                raise
            return session.abandon(later)  # leaving is never refused
        return []

    def _order_bot_hands(self, table: Table) -> None:
        hands = session.hands_for_bots(table)
        self._limits.order_bot_hands(table.host_id, self._log.subject(table.id), hands)

    def _followed(self, id: str, commit: Commit[Table]) -> Table:
        self._following.catch_up_at_once(self._log, id, commit.snapshot)
        return commit.state

    def _keep_attempt(self, table: Table, player: Player, action: Action, refusal: Refusal) -> None:
        seat = table.seat_of(player.id)
        if seat is not None and table.hand_in_play:
            attempt = RefusedAttempt(
                table.moves, seat, action, refusal.code, refusal.detail, moment(now())
            )
            with suppress(RedisError):  # the refusal matters more than the note of it
                self._log.note_refusal(table, attempt)


def _tells_no_secret(table: Table) -> bool:
    """Who has a turn in the crack window goes by their cards, and a reply can be timed."""
    return not (table.hand and table.hand.window)
