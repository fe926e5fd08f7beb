"""Who is ahead."""

from collections.abc import Sequence

from sheepshead.table.state import ClosedHand, Table


def ranks(standings: Sequence[tuple[int, int]]) -> list[int]:
    """The place of each (score, picks won). Picks won break ties, and equals share a place."""
    ordered = sorted(standings, reverse=True)
    first_at = {standing: place for place, standing in reversed(list(enumerate(ordered, 1)))}
    return [first_at[standing] for standing in standings]


def seat_ranks(table: Table) -> list[int]:
    return ranks([(seat.score, seat.picks_won) for seat in table.seats])


def winners(table: Table) -> tuple[int, ...]:
    if not (table.hands_played or (table.real_cards and table.real_cards.totals)):
        return ()
    return tuple(seat for seat, place in enumerate(seat_ranks(table)) if place == 1)


def settled_payments(table: Table, hand: ClosedHand) -> tuple[int, ...]:
    return hand.result.payments if hand.result else (0,) * len(table.seats)


def standing_payments(table: Table, hand: ClosedHand) -> tuple[int, ...]:
    """What the hand pays now, with any ruling applied."""
    ruling = table.ruling_on(hand.number)
    return ruling.payments if ruling else settled_payments(table, hand)
