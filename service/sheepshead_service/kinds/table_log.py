"""A table's log, and what is kept beside it: the index of its hands and its refused attempts."""

from typing import Any, Final

import msgspec
from redis import Redis

from sheepshead.errors import Refusal
from sheepshead.records.record import Record
from sheepshead.records.replay import RefusedAttempt
from sheepshead.table import events as ev
from sheepshead.table.chores import chores, needs_thought
from sheepshead.table.disputes import unaudited
from sheepshead.table.fold import fold
from sheepshead.table.recording import record_of
from sheepshead.table.state import PastHand, Table
from sheepshead_service.clock import now
from sheepshead_service.errors import CorruptLog
from sheepshead_service.keys import Lane
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.reader import Kind
from sheepshead_service.redis.scripts import script

REFUSALS_KEPT: Final = 20
"""For each seat in each hand."""

_PAST_HAND: Final = msgspec.json.Decoder(PastHand)
_ATTEMPT: Final = msgspec.json.Decoder(RefusedAttempt)


def lane_of(table: Table) -> Lane:
    return "people" if table.people else "bots"


def _due(before: Table | None, table: Table) -> dict[Lane, int]:
    due: dict[Lane, int] = {"analysis": now()} if unaudited(table) else {}
    pending = chores(table)
    if _has_news(before, table) or (pending and needs_thought(table, pending[0])):
        due[lane_of(table)] = now()
    elif pending:
        due[lane_of(table)] = pending[0].at
    return due


def _has_news(before: Table | None, table: Table) -> bool:
    """Whether the lobby, a player's feed or a tournament may need to hear of this commit."""
    if before is None or before.seatings is not table.seatings:
        return True
    if before.status != table.status or before.disputes is not table.disputes:
        return True
    hand = table.hand
    return hand is not None and (hand.window or hand.turn in table.people)


TABLES: Final[Kind[Table, ev.TableEvent]] = Kind(
    name="table",
    state_type=Table,
    event_type=ev.TableEvent,
    fold=fold,
    due=_due,
    is_checkpoint=lambda event: isinstance(event, ev.HandDealt | ev.TableFinished),
    index_row=lambda table, event: (
        table.last_hand if isinstance(event, ev.HandSettled | ev.HandVoided) else None
    ),
)


class TableLog(EventLog[Table, ev.TableEvent]):
    def __init__(self, redis: Redis) -> None:
        super().__init__(redis, TABLES)
        self._note_refusal = script(redis, "kinds/note_refusal")

    def past_hands(self, table: Table, first: int = 1, last: int | None = None) -> list[PastHand]:
        """The closed hands with these numbers, as of the given state."""
        last = min(table.last_closed, last or table.last_closed)
        if first > last:
            return []
        rows: Any = self.redis.lrange(self.key(table.id, "index"), first - 1, last - 1)
        try:
            hands = [_PAST_HAND.decode(row) for row in rows]
        except msgspec.DecodeError:
            hands = []
        if [hand.number for hand in hands] != list(range(first, last + 1)):
            raise CorruptLog(f"The index of table:{table.id} is damaged, and needs a rebuild.")
        return hands

    def past_hand(self, table: Table, number: int) -> PastHand:
        if table.last_closed < number <= table.number + 1 and table.status != "finished":
            raise Refusal("hand_not_settled", f"Hand {number} is shown once it is settled.")
        if not 1 <= number <= table.number:
            raise Refusal("no_such_hand", f"This table has dealt {table.number} hands.")
        return self.past_hands(table, number, number)[0]

    def record(self, table: Table, number: int) -> Record:
        hand = self.past_hand(table, number)
        return record_of(table, self.between(table.id, hand.first_seq, hand.last_seq))

    def note_refusal(self, table: Table, attempt: RefusedAttempt) -> None:
        place, line = f"{table.number}:{attempt.seat}", msgspec.json.encode(attempt)
        self._note_refusal([self.key(table.id, "refusals")], [place, line, REFUSALS_KEPT])

    def refusals(self, table: Table, number: int) -> list[RefusedAttempt]:
        places = [f"{number}:{seat}" for seat in range(len(table.seats))]
        kept: Any = self.redis.hmget(self.key(table.id, "refusals"), places)
        try:
            attempts = _ATTEMPT.decode_lines(b"".join(filter(None, kept)))
        except (ValueError, msgspec.DecodeError):
            raise CorruptLog(f"The refused attempts of table:{table.id} are damaged.") from None
        return sorted(attempts, key=lambda attempt: attempt.at)
