"""Applying an event of real cards to its table. Nothing is judged here."""

from collections.abc import Sequence
from typing import Any, assert_never

from msgspec.structs import asdict, replace

from sheepshead.event import moment
from sheepshead.hand.payment import picks_won
from sheepshead.table.real_cards import events as ev
from sheepshead.table.real_cards.state import Amendment, EnteredHand, Line, RealCards, TableTotals
from sheepshead.table.state import Seat, Table


def fold(table: Table, event: ev.RealCardsEvent, at: int) -> Table:
    """`table` has the event's version already."""
    real = table.real_cards
    assert real is not None
    if table.status != "finished":  # or else `moved_at` is when it finished
        table = replace(table, moved_at=at)
    if not isinstance(event, ev.HandEntered):
        real = replace(real, changes=real.changes + 1)
    match event:
        case ev.HandEntered():
            line = Line(event.hand, table.version, table.version if event.cards else None)
            table = replace(table, number=event.number, doublers_due=event.doublers_due)
            return _with(_scored(table, event.hand, 1), real, lines=(*real.lines, line))
        case ev.HandCorrected():
            return _corrected(table, real, event, at)
        case ev.TotalsEntered():
            totals = TableTotals(moment(at), **asdict(event))
            table = _with_scores(table, event.scores, event.picks_won)
            return _with(table, real, totals=(*real.totals, totals))
        case ev.GuestSeated():
            seats = (*table.seats, Seat(event.holder))[: len(event.chairs)]
            return _with(replace(table, seats=seats), _back(real, event.seat), chairs=event.chairs)
        case ev.GuestLeft(seat, withdrawn):
            real = _back(real, seat)  # one who has left the table can then withdraw
            left = (*real.withdrawn, seat) if withdrawn else real.withdrawn
            return _with(table, real, gone=(*real.gone, seat), withdrawn=left)
        case ev.GuestRenamed():
            renamed = list(table.seats)
            renamed[event.seat] = replace(renamed[event.seat], holder=event.holder)
            return _with(replace(table, seats=tuple(renamed)), real)
        case ev.ScorekeeperKeyChanged():
            return _with(table, real, key_number=real.key_number + 1)
        case _:
            assert_never(event)


def _back(real: RealCards, seat: int) -> RealCards:
    gone = tuple(each for each in real.gone if each != seat)
    return replace(
        real, gone=gone, withdrawn=tuple(each for each in real.withdrawn if each in gone)
    )


def _corrected(table: Table, real: RealCards, event: ev.HandCorrected, at: int) -> Table:
    lines = list(real.lines)
    for number, hand in ((event.number, event.hand), *event.later):
        line = lines[number - 1]
        table = _scored(_scored(table, line.hand, -1), hand, 1)
        made = Amendment(at, line.hand, event.number, event.player_id, None)
        if number == event.number:
            made = replace(made, reason=event.reason)
            line = replace(line, cards_seq=table.version if event.cards else None)
        lines[number - 1] = replace(line, hand=hand, amendments=(*line.amendments, made))
    table = replace(table, doublers_due=event.doublers_due)
    return _with(table, real, lines=tuple(lines), changes=real.changes + len(event.later))


def _scored(table: Table, hand: EnteredHand, sign: int) -> Table:
    """With the hand added to the scores, or taken off them."""
    if hand.result is None:
        return table
    seats, won = table.seats, picks_won(hand.result.outcome.picker, hand.result.payments)
    paid, picks = hand.payments(len(seats)), hand.by_seat(won, len(seats))
    return _with_scores(
        replace(table, hands_played=table.hands_played + sign * hand.counts),
        [seat.score + sign * units for seat, units in zip(seats, paid, strict=True)],
        [seat.picks_won + sign * pick for seat, pick in zip(seats, picks, strict=True)],
    )


def _with_scores(table: Table, scores: Sequence[int], picks: Sequence[int]) -> Table:
    seats = zip(table.seats, scores, picks, strict=True)
    return replace(table, seats=tuple(replace(s, score=n, picks_won=p) for s, n, p in seats))


def _with(table: Table, real: RealCards, **changes: Any) -> Table:
    return replace(table, real_cards=replace(real, **changes))
