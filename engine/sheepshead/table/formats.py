"""The formats of a table's log. Only this module knows what the earlier ones stored.

Format 1 stored a settled hand as a `Result`, sentences and all. Format 2 stores a `Settlement`.
It also adds some events, and two endings, of which `abandoned` only ever follows one of those.
A signature raises no format, since release 1.0.0 passes over a field that it does not know.
"""

import re
from typing import Any, Final

import msgspec

from sheepshead.cards import Cards, points_of
from sheepshead.erasure import PlayerErased
from sheepshead.hand.outcome import Count, Doublings, Grade, Outcome, Settlement
from sheepshead.hand.state import Blitz, Result
from sheepshead.table.events import (
    ClockSetBack,
    HandSettled,
    PlayOutCalled,
    SeatReserved,
    SeatTaken,
    TableAbandoned,
    TableEvent,
    TableFinished,
    TableOpened,
)
from sheepshead.table.real_cards.events import RealCardsEvent
from sheepshead.table.settings import format_for_bots
from sheepshead.table.state import ClosedHand

_FROM_FORMAT_2: Final = (
    HandSettled
    | TableAbandoned
    | ClockSetBack
    | PlayOutCalled
    | PlayerErased
    | SeatReserved
    | RealCardsEvent
)
_EVENT: Final = msgspec.json.Decoder(TableEvent)
_CLOSED_HAND: Final = msgspec.json.Decoder(ClosedHand)


def format_of(event: TableEvent) -> int:
    """The earliest format that holds the event, so that earlier releases can read all they can."""
    if isinstance(event, TableOpened):
        return event.format
    if isinstance(event, SeatTaken):
        return format_for_bots(event.holder.bot)
    if isinstance(event, TableFinished) and event.reason == "operator_ended":
        return 2
    return 2 if isinstance(event, _FROM_FORMAT_2) else 1


def read_event(stored: bytes) -> TableEvent:
    """An event of any format so far, as it would be stored today."""
    event: TableEvent = _read(stored, _EVENT)
    return event


def read_closed_hand(stored: bytes) -> ClosedHand:
    """The same for a row of a table's index of hands."""
    hand: ClosedHand = _read(stored, _CLOSED_HAND)
    return hand


def _read(stored: bytes, decoder: msgspec.json.Decoder[Any]) -> Any:
    try:
        return decoder.decode(stored)
    except msgspec.ValidationError as error:
        try:
            settlement = _settlement(msgspec.json.decode(stored, type=_SettledInFormat1))
        except msgspec.ValidationError:
            raise error from None
    fields = msgspec.json.decode(stored) | {"result": msgspec.to_builtins(settlement)}
    return msgspec.convert(fields, decoder.type)


class _SettledInFormat1(msgspec.Struct):
    result: Result
    blind: Cards
    bury: Cards
    recracker: int | None


def _settlement(old: _SettledInFormat1) -> Settlement:
    """Format 1 has some facts only in its sentences, whose wording never varied."""
    result, said = old.result, " ".join(old.result.explanation)
    count = Count(result.trick_winners, result.points, result.picking_points)
    if result.picker is not None:
        grade: Grade | None = None
        if " with sch" in said:
            grade = "schwarz" if " with schwarz" in said else "schneider"
        won, doublings = result.payments[result.picker] > 0, _doublings(old, said)
        outcome = Outcome("picked", result.picker, result.partner, None, won, grade, doublings)
        count = msgspec.structs.replace(count, aside=points_of(old.bury))
    else:
        outcome = Outcome(result.kind)
        if alone := re.search(r"Seat (\d) (collects|pays)", said):
            seat, won = int(alone[1]), alone[2] == "collects"
            outcome = Outcome(result.kind, seat=seat, won=won, doublings=_doublings(old, said))
        tied = re.search(r"Seats ([\d and]+) tie", said)
        count = msgspec.structs.replace(
            count,
            aside=points_of(old.blind),
            deciding=_number(r"(?:points|a trick|count)[:,] (\d+)", said),
            tied=tuple(map(int, tied[1].split(" and "))) if tied else (),
            on_trump="highest trump" in said,
        )
    return Settlement(outcome, count, result.multiplier, result.payments)


def _doublings(old: _SettledInFormat1, said: str) -> Doublings:
    doublers = 1 if "A doubler" in said else _number(r"(\d+) doublers", said) or 0
    cracker = _number(r"Seat (\d) cracked", said)
    blitzes = [
        Blitz(seat, tuple(shown[1].split()), on)  # type: ignore[arg-type]
        for on, seat, words in (
            ("pick", old.result.picker, "blitzed with"),
            ("crack", cracker, " cracked with a blitz of"),
            ("recrack", old.recracker, "recracked with a blitz of"),
        )
        if (shown := re.search(rf"{words} ([\w ]+):", said))
    ]
    return Doublings(doublers, tuple(blitzes), cracker, old.recracker)


def _number(pattern: str, said: str) -> int | None:
    found = re.search(pattern, said)
    return int(found[1]) if found else None
