"""The score sheet, as a scorekeeper keeps it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct

from sheepshead.hand.state import ResultKind
from sheepshead.table.scores import standing_payments
from sheepshead.table.settings import Holder
from sheepshead.table.state import PastHand, Ruling, Table


class SheetRow(Struct, frozen=True):
    """One deal."""

    number: int
    kind: Annotated[ResultKind | Literal["void"], "`void` is a hand that was cut short."]
    dealer: int
    holders: Annotated[tuple[Holder, ...], "Who had each seat at the deal."]
    picker: int | None
    partner: int | None
    cracker: int | None
    recracker: int | None
    points: Annotated[tuple[int, ...], "Each seat's trick points."]
    picking_points: int | None
    multiplier: int
    payments: Annotated[tuple[int, ...], "By seat, with any ruling applied."]
    totals: Annotated[tuple[int, ...], "Each seat's score after this hand."]
    ruling: Ruling | None
    replay_url: Annotated[str, "The path of the page that replays this hand."]


def sheet_rows(table: Table, hands: Sequence[PastHand]) -> list[SheetRow]:
    """`hands` are the table's closed hands, from the first."""
    rows = []
    totals = zeros = (0,) * len(table.seats)
    for hand in hands:
        result, payments = hand.result, standing_payments(table, hand)
        totals = tuple(map(sum, zip(totals, payments, strict=True)))
        rows.append(
            SheetRow(
                number=hand.number,
                kind=result.kind if result else "void",
                dealer=hand.dealer,
                holders=table.holders_at(hand.first_seq),
                picker=result.picker if result else None,
                partner=result.partner if result else None,
                cracker=hand.cracker,
                recracker=hand.recracker,
                points=result.points if result else zeros,
                picking_points=result.picking_points if result else None,
                multiplier=result.multiplier if result else 1,
                payments=payments,
                totals=totals,
                ruling=table.ruling_on(hand.number),
                replay_url=f"/tables/{table.id}/hands/{hand.number}",
            )
        )
    return rows
