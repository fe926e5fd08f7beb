"""What a table has to tell its players, for the feed that covers all of a player's tables."""

from collections.abc import Iterable, Iterator
from typing import Final, Literal, NamedTuple

from sheepshead.event import Entry
from sheepshead.hand.events import HandEvent
from sheepshead.table import events as ev
from sheepshead.table.state import Dispute, Table
from sheepshead.table.turns import legal_actions

NoticeType = Literal[
    "seated", "your_turn", "paused", "finished", "unseated", "reserved", "disputed", "ruled"
]

_Disputing = ev.DisputeRaised | ev.DisputeRuled
_ALWAYS_NEWS: Final = (
    ev.TableOpened | ev.SeatTaken | ev.SeatLeft | ev.TablePaused | ev.TableFinished | _Disputing
)
_MOVES_PLAY_ON: Final = (
    HandEvent | ev.HandDealt | ev.LeadHeld | ev.LeadReleased | ev.TableResumed | ev.PlayOutCalled
)


class Notice(NamedTuple):
    player_id: str
    seq: int  # of the event that it comes from
    type: NoticeType
    seat: int | None
    dispute: Dispute | None = None
    removed: bool = False


def may_be_news(event: ev.TableEvent, table: Table) -> bool:
    """It goes by nobody's cards, because the work that it causes could be timed."""
    if isinstance(event, _MOVES_PLAY_ON):
        hand, people = table.hand, table.people
        return hand is not None and (hand.turn in people or (hand.window and bool(people)))
    if isinstance(event, ev.SeatReserved):
        return event.holder is not None
    if isinstance(event, ev.SeatClaimed):
        return event.removed
    return isinstance(event, _ALWAYS_NEWS)


def notices(entries: Iterable[Entry[ev.TableEvent]], table: Table) -> Iterator[Notice]:
    """In order. A turn that is over by the time of `table` is no longer worth telling."""
    return (each for each in _notices(entries, table) if not table.is_erased(each.player_id))


def _notices(entries: Iterable[Entry[ev.TableEvent]], table: Table) -> Iterator[Notice]:
    for seq, _, event in entries:
        if isinstance(event, _Disputing):
            kind: NoticeType = "ruled" if isinstance(event, ev.DisputeRuled) else "disputed"
            for player_id, seat in concerned(table, event, seq).items():
                yield Notice(player_id, seq, kind, seat, table.disputes[event.dispute - 1])
        elif isinstance(event, ev.SeatReserved):
            if event.holder and event.holder.player_id:
                yield Notice(event.holder.player_id, seq, "reserved", event.seat)
        elif isinstance(event, ev.SeatClaimed):
            for removal in table.removals:
                if removal.seq == seq and (claimant := removal.holder.player_id):
                    yield Notice(claimant, seq, "unseated", event.seat, removed=True)
        elif isinstance(event, _ALWAYS_NEWS) or seq == table.moved_seq:
            yield from _notices_of(seq, event, table)


def concerned(table: Table, event: _Disputing, seq: int) -> dict[str, int | None]:
    """Who hears of a dispute, each with their seat. To be removed is not to be kept in the dark."""
    seats = dict[str, int | None].fromkeys(
        [*table.hosts, table.disputes[event.dispute - 1].player_id]
    )
    for ids in ([holder.person_id for holder in table.holders_at(seq)], table.dealt_to(event.hand)):
        seats |= {player_id: seat for seat, player_id in enumerate(ids) if player_id}
    return {player_id: seat for player_id, seat in seats.items() if not table.is_erased(player_id)}


def _notices_of(seq: int, event: ev.TableEvent, table: Table) -> Iterator[Notice]:
    holders = table.holders_at(seq - 1 if isinstance(event, ev.SeatLeft) else seq)
    removed = isinstance(event, ev.SeatLeft) and event.removed
    for seat, holder in enumerate(holders):
        kind: NoticeType | None = None
        if holder.kind in ("player", "guest"):
            kind = _for_a_player(event, seat, table)
        elif holder.kind == "open" and isinstance(event, ev.TableOpened):
            kind = "reserved"
        if kind and holder.player_id:
            yield Notice(holder.player_id, seq, kind, seat, removed=removed)


def _for_a_player(event: ev.TableEvent, seat: int, table: Table) -> NoticeType | None:
    match event:
        case ev.TableOpened():
            return "seated"
        case ev.SeatTaken():
            return "seated" if seat == event.seat else None
        case ev.SeatLeft():
            return "unseated" if seat == event.seat else None
        case ev.TablePaused():
            return "paused"
        case ev.TableFinished():
            return "finished"
    return "your_turn" if legal_actions(table, seat) else None
