"""The score sheet, as a scorekeeper keeps it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from operator import add
from typing import Annotated, Literal

from msgspec import Struct

from sheepshead.deal import speaking_order
from sheepshead.hand.explanation import result_of
from sheepshead.hand.outcome import Doublings, Grade
from sheepshead.hand.scorekeeping import HandEntry
from sheepshead.hand.state import ResultKind
from sheepshead.table.scores import standing_payments
from sheepshead.table.settings import Holder
from sheepshead.table.state import SUBTOTAL_EVERY, ClosedHand, Ruling, Table

ReadHands = Callable[[int, int], Sequence[ClosedHand]]
"""Gives a table's closed hands from one number to another, with both ends."""


class Factor(Struct, frozen=True):
    """One thing that raised a hand's multiplier."""

    name: Literal["doubler", "blitz", "crack", "recrack"]
    times: int
    seat: Annotated[int | None, "Whose doing it was. Null for doublers."]


class Correction(Struct, frozen=True):
    """A change to a hand of real cards, with what its row said before."""

    at: datetime
    reason: str | None
    by_host: Annotated[bool, "Or else it was by the scorekeeper's key."]
    explanation: tuple[str, ...]
    payments: tuple[int, ...]


class SheetRow(Struct, frozen=True):
    """One deal."""

    number: int
    kind: Annotated[ResultKind | Literal["void"], "`void` is a hand cut short, or struck out."]
    dealer: int
    playing: Annotated[tuple[int, ...], "The seats that played, in speaking order."]
    holders: Annotated[tuple[Holder, ...], "Who had each seat at the deal."]
    picker: int | None
    partner: int | None
    cracker: int | None
    recracker: int | None
    points: Annotated[tuple[int, ...], "Each seat's trick points."]
    picking_points: int | None
    grade: Annotated[Grade | None, "Which higher stake applied, for either side."]
    multiplier: int
    factors: Annotated[list[Factor], "In order. Their product, capped, is the multiplier."]
    explanation: Annotated[tuple[str, ...], "How the payment came about, before any ruling."]
    payments: Annotated[tuple[int, ...], "By seat, with any ruling applied."]
    totals: Annotated[tuple[int, ...], "Each seat's score after this hand."]
    ruling: Ruling | None
    replay_url: Annotated[str, "The path of the page that replays it. Empty if none does."]
    entry: Annotated[HandEntry | None, "With real cards, the hand as it would be entered."] = None
    corrections: Annotated[list[Correction], "With real cards. Oldest first."] = []
    present: Annotated[tuple[int, ...], "With real cards, the seats at the table, clockwise."] = ()


def sheet_rows(table: Table, read: ReadHands, after: int, limit: int) -> list[SheetRow]:
    """Up to `limit` rows past hand `after`. It reads on from the subtotal before them."""
    if after >= table.last_closed:
        return []
    rows, zeros, noted = [], (0,) * len(table.seats), after // SUBTOTAL_EVERY
    totals = table.subtotals[noted - 1] if noted else zeros
    for hand in read(noted * SUBTOTAL_EVERY + 1, min(after + limit, table.last_closed)):
        payments = standing_payments(table, hand)
        totals = tuple(map(add, totals, payments))
        if hand.number <= after:
            continue
        result = result_of(hand.result, table.settings.rules) if hand.result else None
        doublings = Doublings(hand.doublers, hand.blitzes, hand.cracker, hand.recracker)
        rows.append(
            SheetRow(
                number=hand.number,
                kind=result.kind if result else "void",
                dealer=hand.dealer,
                playing=speaking_order(len(table.seats), hand.dealer),
                holders=table.holders_at(hand.first_seq),
                picker=result.picker if result else None,
                partner=result.partner if result else None,
                cracker=hand.cracker,
                recracker=hand.recracker,
                points=result.points if result else zeros,
                picking_points=result.picking_points if result else None,
                grade=hand.result.outcome.grade if hand.result else None,
                multiplier=result.multiplier if result else 1,
                factors=factors_of(doublings) if result else [],
                explanation=result.explanation if result else (),
                payments=payments,
                totals=totals,
                ruling=table.ruling_on(hand.number),
                replay_url=replay_url(table, hand.number),
            )
        )
    return rows


def replay_url(table: Table, number: int) -> str:
    return f"/tables/{table.id}/hands/{number}"


def factors_of(hand: Doublings) -> list[Factor]:
    def blitz(on: str) -> list[Factor]:
        return [Factor("blitz", 2, each.seat) for each in hand.blitzes if each.on == on]

    factors = [Factor("doubler", 1 << hand.doublers, None)] if hand.doublers else []
    factors += blitz("pick")
    if hand.cracker is not None:
        factors += [Factor("crack", 2, hand.cracker), *blitz("crack")]
    if hand.recracker is not None:
        factors += [Factor("recrack", 2, hand.recracker), *blitz("recrack")]
    return factors
