"""Each player's figures for a session, counted from the score sheet."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.deal import speaking_order
from sheepshead.hand.payment import picks_won
from sheepshead.table.scores import ranks
from sheepshead.table.settings import Holder
from sheepshead.table.sheet import SheetRow
from sheepshead.table.state import Table


class PlayerFigures(Struct, frozen=True):
    """One player's session. A hand is theirs if they had the seat at its deal.

    To win something is to come out ahead on the hand, after any ruling.
    """

    name: str | None
    player_id: str | None
    bot: str | None
    seat: Annotated[int, "The last one that they had."]
    hands_played: Annotated[int, "Without thrown-in deals, and hands sat out or cut short."]
    score: Annotated[int, "From their own hands. It is the seat's, unless that changed hands."]
    picks: int
    picks_won: int
    times_partner: int
    cracks: int
    cracks_won: int
    leasters: Annotated[int, "How many they played in."]
    leasters_won: int
    rank: Annotated[int, "By score, then picks won. Equals share one."] = 0


def player_figures(table: Table, rows: Sequence[SheetRow]) -> list[PlayerFigures]:
    """For everyone who was dealt in, or has a seat now. By seat, and then by who came first."""
    hands: dict[Holder, list[tuple[int, SheetRow]]] = {}
    seats: dict[Holder, int] = {}
    for row in rows:
        for seat, holder in enumerate(row.holders):
            hands.setdefault(holder, []).append((seat, row))
            seats[holder] = seat
    seats |= {each.holder: n for n, each in enumerate(table.seats) if each.holder.kind != "open"}
    figures = [_count(holder, seat, hands.get(holder, [])) for holder, seat in seats.items()]
    places = ranks([(each.score, each.picks_won) for each in figures])
    ranked = [replace(each, rank=place) for each, place in zip(figures, places, strict=True)]
    return sorted(ranked, key=lambda each: each.seat)


def _count(holder: Holder, last_seat: int, hands: list[tuple[int, SheetRow]]) -> PlayerFigures:
    played = [
        (seat, row, row.payments[seat] > 0)
        for seat, row in hands
        if row.kind not in ("doubler", "void")
        and seat in speaking_order(len(row.holders), row.dealer)
    ]
    picks = [picks_won(seat, row.payments)[seat] for seat, row, _ in played if row.picker == seat]
    cracks = [won for seat, row, won in played if row.cracker == seat]
    leasters = [won for _, row, won in played if row.kind == "leaster"]
    return PlayerFigures(
        name=holder.name,
        player_id=holder.player_id,
        bot=holder.bot,
        seat=last_seat,
        hands_played=len(played),
        score=sum(row.payments[seat] for seat, row in hands),
        picks=len(picks),
        picks_won=sum(picks),
        times_partner=sum(row.partner == seat for seat, row, _ in played),
        cracks=len(cracks),
        cracks_won=sum(cracks),
        leasters=len(leasters),
        leasters_won=sum(leasters),
    )
