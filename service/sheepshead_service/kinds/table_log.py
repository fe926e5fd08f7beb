"""A table's log, and what is kept beside it: its index of hands, refusals and bots' choices."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import msgspec
from redis import Redis

from sheepshead.actions import Action
from sheepshead.bots import BOTS
from sheepshead.errors import Refusal
from sheepshead.records.record import Record
from sheepshead.records.replay import RefusedAttempt
from sheepshead.table import erasure, formats
from sheepshead.table import events as ev
from sheepshead.table.chores import Chore, chores, decider
from sheepshead.table.disputes import unaudited
from sheepshead.table.fold import fold
from sheepshead.table.permissions import require_virtual
from sheepshead.table.real_cards import whole_hands
from sheepshead.table.real_cards.events import HandCorrected, HandEntered
from sheepshead.table.real_cards.scoring import line_of
from sheepshead.table.recording import record_of
from sheepshead.table.state import ClosedHand, Table
from sheepshead_service.clock import now, set_back_since
from sheepshead_service.errors import SIGNS_OF_DAMAGE, CorruptLog
from sheepshead_service.keys import Lane
from sheepshead_service.kinds.tournament_log import TournamentLog
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.kind import Kind
from sheepshead_service.redis.scripts import script

REFUSALS_KEPT: Final = 20
"""For each seat in each hand."""

ENTRIES_TO_A_CHECKPOINT: Final = 50

_CHOICE: Final = msgspec.json.Decoder(Action | None)
_ATTEMPT: Final = msgspec.json.Decoder(RefusedAttempt)


def lane_of(table: Table) -> Lane:
    return (
        "people"
        if (table.people or table.real_cards) and not table.settings.for_programs
        else "bots"
    )


def needs_time_to_think(table: Table, chore: Chore) -> bool:
    bot = BOTS.get(decider(table, chore) or "")
    return bot is not None and bot.slow


def _chores_due(table: Table, events: Sequence[ev.TableEvent]) -> dict[Lane, int]:
    due: dict[Lane, int] = {}
    if pending := chores(table):
        due[lane_of(table)] = now() if needs_time_to_think(table, pending[0]) else pending[0].at
    if unaudited(table):
        due["people"] = now()  # an audit is quick, and a person is waiting for it
    return due


def _owners(table: Table) -> list[str]:
    """Not people who are away, or a host could get a share of the workers for each absent guest."""
    if table.status == "finished":
        return []
    seated = (table.seats[seat].holder.player_id for seat in table.attending)
    return list(filter(None, seated)) or [*table.hosts]


def _restart_clocks(table: Table) -> list[ev.TableEvent]:
    timed = table.status in ("playing", "paused")
    return [ev.ClockSetBack()] if timed and set_back_since(table.moved_at) else []


def _is_checkpoint(event: ev.TableEvent) -> bool:
    """One at each deal, so that a deal's event need not repeat the seats and scores."""
    if isinstance(event, HandEntered):  # one event a hand, and the state has all of them
        return event.number % ENTRIES_TO_A_CHECKPOINT == 0
    return isinstance(event, ev.HandDealt | ev.TableFinished)


def _tournament_of(table: Table) -> str | None:
    id = table.settings.tournament_id
    return id and f"{TournamentLog.kind.name}:{id}"


class TableLog(EventLog[Table, ev.TableEvent]):
    kind = Kind(
        name="table",
        state_type=Table,
        event_type=ev.TableEvent,
        fold=fold,
        format=ev.LOG_FORMAT,
        format_of=formats.format_of,
        read_event=formats.read_event,
        is_checkpoint=_is_checkpoint,
        index_row=lambda table, event: (
            table.last_hand if isinstance(event, ev.HandSettled | ev.HandVoided) else None
        ),
        lane=lane_of,
        chores_due=_chores_due,
        owners=_owners,
        restart_clocks=_restart_clocks,
        is_finished=lambda table: table.status == "finished",
        was_played=lambda table: (
            table.number > 0 or bool(table.real_cards and table.real_cards.totals)
        ),
        parent=_tournament_of,
        players=lambda table: table.player_ids,
        named_in=erasure.named_in,
        scrubbed=erasure.scrubbed,
        erase=erasure.erase,
        erased_at=lambda table, player_id: dict(table.erasures).get(player_id, 0),
    )

    def __init__(self, redis: Redis, count_conflict: Callable[[], None] = lambda: None) -> None:
        super().__init__(redis, count_conflict)
        self._note_refusal = script(redis, "kinds/note_refusal")

    def closed_hands(
        self, table: Table, first: int = 1, last: int | None = None
    ) -> list[ClosedHand]:
        """The closed hands with these numbers, as of the given state."""
        last = min(table.last_closed, last or table.last_closed)
        if first > last or table.real_cards:
            return []
        rows: Any = self.redis.lrange(self.key(table.id, "index"), first - 1, last - 1)
        if len(rows) <= last - first:
            rows = self.packs.rows(self.subject(table.id), first, last)
        try:
            hands = [formats.read_closed_hand(row) for row in rows]
        except SIGNS_OF_DAMAGE:
            hands = []
        if [hand.number for hand in hands] != list(range(first, last + 1)):
            raise CorruptLog(f"The index of table:{table.id} is damaged, and needs a rebuild.")
        return hands

    def closed_hand(self, table: Table, number: int) -> ClosedHand:
        require_virtual(table, "its scorekeeper can correct a hand")
        if table.last_closed < number <= table.number + 1 and table.status != "finished":
            raise Refusal("hand_not_settled", f"Hand {number} is shown once it is settled.")
        if not 1 <= number <= table.number:
            dealt = f"{table.number} hand{'s' * (table.number != 1)}"
            raise Refusal("no_such_hand", f"This table has dealt {dealt}.")
        return self.closed_hands(table, number, number)[0]

    def record(self, table: Table, number: int) -> Record:
        if table.real_cards:
            return self._entered_record(table, number)
        hand = self.closed_hand(table, number)
        return record_of(table, self.between(table.id, hand.first_seq, hand.last_seq))

    def _entered_record(self, table: Table, number: int) -> Record:
        line = line_of(table, number)
        if line.cards_seq is None:
            raise Refusal("no_record", f"Hand {number} was entered without its cards.")
        event = self.between(table.id, line.cards_seq, line.cards_seq)[0].event
        assert isinstance(event, HandEntered | HandCorrected) and event.cards  # noqa: PT018
        return whole_hands.record_of(table, number, line.hand, event.cards)

    def noted_choice(
        self, table: Table, seat: int, think: Callable[[], Action | None]
    ) -> Action | None:
        """The seat's choice on this turn: as it was noted, or else thought of and noted now."""
        notes, field = self.key(table.id, "notes"), f"choice:{seat}"
        # After a failover the same seq can stand for another turn, so the time is part of it.
        turn = f"{table.moved_seq} {table.moved_at} ".encode()
        noted: Any = self.redis.hget(notes, field)
        choice: Action | None
        if noted and noted.startswith(turn):
            choice = _CHOICE.decode(noted[len(turn) :])
        else:
            choice = think()
            self.redis.hset(notes, field, turn + msgspec.json.encode(choice))
        return choice

    def note_refusal(self, table: Table, attempt: RefusedAttempt) -> None:
        place, line = f"{table.number}:{attempt.seat}", msgspec.json.encode(attempt)
        self._note_refusal([self.key(table.id, "refusals")], [place, line, REFUSALS_KEPT])

    def refusals(self, table: Table, number: int) -> list[RefusedAttempt]:
        places = [f"{number}:{seat}" for seat in range(len(table.seats))]
        kept: Any = self.redis.hmget(self.key(table.id, "refusals"), places)
        if table.status == "finished":
            # Read second: if the table has been packed in between, the pack has them all.
            packed = self.packs.refusals(self.subject(table.id), number)
            kept = [packed.get(at.encode(), lines) for at, lines in zip(places, kept, strict=True)]
        try:
            attempts = _ATTEMPT.decode_lines(b"".join(filter(None, kept)))
        except SIGNS_OF_DAMAGE:
            raise CorruptLog(f"The refused attempts of table:{table.id} are damaged.") from None
        return sorted(attempts, key=lambda attempt: attempt.at)
