"""Counting a finished hand to find its outcome, and the games played when all pass."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from sheepshead.cards import POWER, TRUMP, Cards, of_suit, points_of
from sheepshead.hand.explanation import result_of
from sheepshead.hand.misdeal import misdealt_seats
from sheepshead.hand.outcome import Count, Doublings, Outcome, Settlement, doublings_of
from sheepshead.hand.payment import multiplier, payments, won_and_grade
from sheepshead.hand.state import Hand, Result, ResultKind


def settle(hand: Hand) -> Result:
    """The result of a hand whose phase is `done`."""
    return result_of(settlement_of(hand), hand.rules)


def settlement_of(hand: Hand) -> Settlement:
    """The same, without the words."""
    if hand.phase != "done":
        raise ValueError(f"A hand in its {hand.phase} phase cannot be settled yet.")
    points = [0] * hand.rules.players
    for trick in hand.tricks:
        points[trick.winner] += trick.points
    count = Count(tuple(trick.winner for trick in hand.tricks), tuple(points))
    outcome, count = _all_passed(hand, count) if hand.picker is None else _picked(hand, count)
    times = multiplier(hand.rules, doublings_of(hand))
    return Settlement(outcome, count, times, payments(hand.rules, hand.order, outcome))


def schwanzer_count(cards: Cards) -> int:
    return sum({"Q": 3, "J": 2}.get(card[0], 1) for card in of_suit(cards, TRUMP))


def _picked(hand: Hand, count: Count) -> tuple[Outcome, Count]:
    side, buried = {hand.picker, hand.partner}, points_of(hand.bury)
    taken = buried + sum(points for seat, points in enumerate(count.points) if seat in side)
    tricks = sum(winner in side for winner in count.trick_winners)
    won, grade = won_and_grade(taken, tricks, len(count.trick_winners))
    outcome = Outcome("picked", hand.picker, hand.partner, None, won, grade, doublings_of(hand))
    return outcome, replace(count, picking_points=taken, aside=buried)


def _all_passed(hand: Hand, count: Count) -> tuple[Outcome, Count]:
    rules, winners = hand.rules, count.trick_winners
    count = replace(count, aside=points_of(hand.deal.blind))
    if winners and rules.leaster_blind != "nobody":
        points = list(count.points)
        points[winners[0 if rules.leaster_blind == "first_trick" else -1]] += count.aside
        count = replace(count, points=tuple(points))

    match hand.no_pick:
        case "leaster":
            seats = [s for s in hand.order if s in winners or not rules.leaster_needs_trick]
            return _one_of(hand, count, "leaster", min, seats, won=True)
        case "moster" if len(set(winners)) == 1:
            return _against_all(hand, "moster", winners[0], won=True), count
        case "moster":
            return _one_of(hand, count, "moster", max, hand.order, won=False)
        case "schwanzer":
            return _schwanzer(hand, count)
        case "doubler":
            return Outcome("doubler"), count
    return Outcome("misdeal"), replace(count, misdealt=misdealt_seats(rules, hand.deal))


def _one_of(
    hand: Hand,
    count: Count,
    kind: ResultKind,
    extreme: Callable[[Iterable[int]], int],
    seats: Iterable[int],
    *,
    won: bool,
) -> tuple[Outcome, Count]:
    """The seat with the fewest or the most points, unless that is shared."""
    points = {seat: count.points[seat] for seat in sorted(seats)}
    count = replace(count, deciding=extreme(points.values()))
    found = tuple(seat for seat in points if points[seat] == count.deciding)
    if len(found) > 1:
        # Nobody pays, but doublers are used up. Only at dealer's choice can a table owe any.
        spent = doublings_of(hand) if hand.rules.no_pick == "dealers_choice" else Doublings()
        return Outcome(kind, doublings=spent), replace(count, tied=found)
    return _against_all(hand, kind, found[0], won=won), count


def _schwanzer(hand: Hand, count: Count) -> tuple[Outcome, Count]:
    counts = {seat: schwanzer_count(hand.cards[seat]) for seat in hand.order}
    highest = [seat for seat in hand.order if counts[seat] == max(counts.values())]
    loser = max(highest, key=lambda seat: max(POWER[card] for card in hand.cards[seat]))
    count = replace(count, deciding=counts[loser], on_trump=len(highest) > 1)
    return _against_all(hand, "schwanzer", loser, won=False), count


def _against_all(hand: Hand, kind: ResultKind, seat: int, *, won: bool) -> Outcome:
    return Outcome(kind, seat=seat, won=won, doublings=doublings_of(hand))
