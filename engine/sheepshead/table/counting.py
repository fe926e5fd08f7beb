"""What each hand adds to its players' figures."""

from collections import Counter
from collections.abc import Sequence
from operator import add, sub

from msgspec.structs import astuple, replace

from sheepshead.deal import speaking_order
from sheepshead.hand.payment import picks_won
from sheepshead.hand.state import THROWN_IN
from sheepshead.table.events import DisputeRuled
from sheepshead.table.real_cards.state import EnteredHand
from sheepshead.table.scores import settled_payments
from sheepshead.table.state import ClosedHand, Counts, DealtIn, Table


def with_hand(table: Table, hand: ClosedHand) -> tuple[DealtIn, ...]:
    """The table's `dealt_in`, once the hand is counted as it was settled."""
    found = {each.holder.who: each for each in table.dealt_in}
    payments = settled_payments(table, hand)
    # Each seat's first change since the deal is the one that concerns whoever was dealt in.
    removed = {s.seat: s.removed for s in reversed(table.seatings) if s.seq > hand.first_seq}
    for seat, holder in enumerate(table.holders_at(hand.first_seq)):
        old = found.get(holder.who) or DealtIn(holder, seat, Counts())
        counts = counts_of(hand, seat, payments)
        removed_from = plus(old.removed_from, counts) if removed.get(seat) else old.removed_from
        found[holder.who] = DealtIn(
            holder, seat, plus(old.counts, counts), removed_from, old.by_rulings
        )
    return tuple(found.values())


def with_ruling(table: Table, ruled: DisputeRuled) -> tuple[DealtIn, ...]:
    dealt = {each.seat: each.holder for each in table.seatings if each.deals_before < ruled.hand}
    changes = {dealt[seat].who: change for seat, change in enumerate(ruled.score_changes)}
    return tuple(
        replace(each, by_rulings=each.by_rulings + changes.get(each.holder.who, 0))
        for each in table.dealt_in
    )


def own_score(table: Table, player_id: str | None) -> int | None:
    """From the hands that were dealt to them, with rulings. None if they never had a seat."""
    if (seat := table.rated_seat(player_id)) is not None:
        return table.seats[seat].score
    own = [each for each in table.dealt_in if each.holder.person_id == player_id]
    scored = sum(each.counts.score + each.by_rulings for each in own)
    return scored if player_id in table.have_sat else None


def for_a_lifetime(table: Table) -> dict[str, Counts]:
    """Each person's hands here that nobody else could shape: shuffled, and paid as played."""
    return {
        player_id: minus(each.counts, each.removed_from)
        for each in table.dealt_in
        if (player_id := each.holder.person_id) and not table.deal_count
    }


def hands_each(table: Table) -> int:
    """How many of the table's hands each seat is to play, or 0 if it has no set number."""
    seats = len(table.seats)
    return (table.settings.hand_count or 0) * len(speaking_order(seats, 0)) // seats


def hands_by_seat(table: Table) -> tuple[int, ...]:
    """The deal moves one seat after each hand that counts, so who sat out follows from the last."""
    players = len(table.seats)
    if real := table.real_cards:
        played = Counter(
            seat for each in real.lines if each.hand.counts for seat in each.hand.playing
        )
        if real.totals:  # they stand for the whole round, for all who stayed
            played |= Counter(dict.fromkeys(real.present, hands_each(table)))
        return tuple(played[seat] for seat in range(players))
    laps, rest = divmod(table.hands_played, players)
    uncounted = table.deals_again or bool(table.thrown_in)  # a void deal may follow a doubler
    last_dealer = table.last_hand.dealer - uncounted if table.last_hand else 0
    orders = [speaking_order(players, (last_dealer - back) % players) for back in range(players)]
    return tuple(
        sum(laps + (back < rest) for back, order in enumerate(orders) if seat in order)
        for seat in range(players)
    )


def counts_of(hand: ClosedHand | EnteredHand, seat: int, payments: Sequence[int]) -> Counts:
    """One seat's part in a hand, if that pays `payments`."""
    outcome, won = hand.result.outcome if hand.result else None, payments[seat] > 0
    playing = speaking_order(len(payments), hand.dealer)
    if outcome is None or outcome.kind in THROWN_IN or seat not in playing:
        return Counts(score=payments[seat])
    cracked, leaster = outcome.doublings.cracker == seat, outcome.kind == "leaster"
    return Counts(
        hands_played=1,
        score=payments[seat],
        picks=outcome.picker == seat,
        picks_won=picks_won(outcome.picker, payments)[seat],
        times_partner=outcome.partner == seat,
        cracks=cracked,
        cracks_won=cracked and won,
        leasters=leaster,
        leasters_won=leaster and won,
    )


def plus(first: Counts, second: Counts) -> Counts:
    return Counts(*map(add, astuple(first), astuple(second)))


def minus(first: Counts, second: Counts) -> Counts:
    return Counts(*map(sub, astuple(first), astuple(second)))
