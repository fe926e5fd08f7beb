"""Each player's figures for a session."""

from collections import defaultdict
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from sheepshead.table.counting import counts_of, minus, plus
from sheepshead.table.scores import ranks, settled_payments, standing_payments
from sheepshead.table.sheet import ReadHands
from sheepshead.table.state import Counts, Table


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


def player_figures(table: Table, read: ReadHands) -> list[PlayerFigures]:
    """For everyone who was dealt in, or has a seat now. By seat, and then by who came first."""
    counts = defaultdict(Counts, {each.holder.who: each.counts for each in table.dealt_in})
    for number in {each.hand for each in table.disputes if each.rulings}:
        [hand] = read(number, number)
        settled, standing = settled_payments(table, hand), standing_payments(table, hand)
        for seat, holder in enumerate(table.holders_at(hand.first_seq)):
            change = minus(counts_of(hand, seat, standing), counts_of(hand, seat, settled))
            counts[holder.who] = plus(counts[holder.who], change)
    seated = [(each.holder, each.seat) for each in table.dealt_in]
    seated += [(each.holder, n) for n, each in enumerate(table.seats) if each.holder.kind != "open"]
    latest = {holder.who: (holder, seat) for holder, seat in seated}
    places = ranks([(counts[who].score, counts[who].picks_won) for who in latest])
    figures = [
        PlayerFigures(has.name, has.player_id, has.bot, seat, **asdict(counts[has.who]), rank=place)
        for (has, seat), place in zip(latest.values(), places, strict=True)
    ]
    return sorted(figures, key=lambda each: each.seat)
