"""Settling a finished hand, and the games played when all pass."""

from collections.abc import Iterable

from sheepshead.cards import POWER, TRUMP, Cards, of_suit, points_of
from sheepshead.hand.payment import explain_multiplier, multiplier, settle_picked, trick_points
from sheepshead.hand.state import Hand, Result, ResultKind

_Verdict = tuple[int | None, int, str]
"""The one seat that collects (+1) from or pays (−1) all the others, and the reason."""


def settle(hand: Hand) -> Result:
    """The result of a hand whose phase is `done`."""
    if hand.phase != "done":
        raise ValueError(f"A hand in its {hand.phase} phase cannot be settled yet.")
    if hand.picker is not None:
        return settle_picked(hand, hand.picker)

    points, winners = trick_points(hand), tuple(trick.winner for trick in hand.tricks)
    story = []
    if winners and hand.rules.leaster_blind != "nobody":
        first = hand.rules.leaster_blind == "first_trick"
        taker, worth = winners[0 if first else -1], points_of(hand.deal.blind)
        points[taker] += worth
        trick = "first" if first else "last"
        story.append(f"Seat {taker} took the blind, worth {worth}, with the {trick} trick.")

    kind: ResultKind
    match hand.no_pick:
        case "leaster":
            kind, (seat, sign, reason) = "leaster", _leaster(hand, points, winners)
        case "moster":
            kind, (seat, sign, reason) = "moster", _moster(hand, points, winners)
        case "schwanzer":
            kind, (seat, sign, reason) = "schwanzer", _schwanzer(hand)
        case _:
            kind, seat, sign, reason = "doubler", None, 0, "All passed: the cards are thrown in."
    story.append(reason)

    payments = [0] * hand.rules.players
    if seat is not None:
        unit = hand.rules.stakes[0] * multiplier(hand)
        for other in hand.order:
            payments[other] = sign * unit * (len(hand.order) - 1 if other == seat else -1)
        deal = f"collects {unit} from" if sign > 0 else f"pays {unit} to"
        story += [*explain_multiplier(hand), f"Seat {seat} {deal} each other player."]
    return Result(
        kind, None, None, winners, tuple(points), None, multiplier(hand),
        tuple(payments), tuple(story),
    )  # fmt: skip


def schwanzer_count(cards: Cards) -> int:
    return sum({"Q": 3, "J": 2}.get(card[0], 1) for card in of_suit(cards, TRUMP))


def _leaster(hand: Hand, points: list[int], winners: tuple[int, ...]) -> _Verdict:
    needs_trick = hand.rules.leaster_needs_trick
    seats = [seat for seat in hand.order if seat in winners or not needs_trick]
    fewest = min(points[seat] for seat in seats)
    among = " among those with a trick" if needs_trick else ""
    return _alone_on(fewest, seats, points, +1, f"the leaster's fewest points{among}")


def _moster(hand: Hand, points: list[int], winners: tuple[int, ...]) -> _Verdict:
    if len(set(winners)) == 1:
        return winners[0], +1, f"Seat {winners[0]} took every trick, and wins the moster."
    return _alone_on(max(points), hand.order, points, -1, "the moster's most points")


def _alone_on(mark: int, seats: Iterable[int], points: list[int], sign: int, what: str) -> _Verdict:
    tied = sorted(seat for seat in seats if points[seat] == mark)
    if len(tied) > 1:
        names = " and ".join(map(str, tied))
        return None, 0, f"Seats {names} tie on {what}, {mark}, so nobody pays."
    return tied[0], sign, f"Seat {tied[0]} has {what}: {mark}."


def _schwanzer(hand: Hand) -> _Verdict:
    counts = {seat: schwanzer_count(hand.cards[seat]) for seat in hand.order}
    tied = [seat for seat in hand.order if counts[seat] == max(counts.values())]
    loser = max(tied, key=lambda seat: max(POWER[card] for card in hand.cards[seat]))
    tie = ", and the highest trump of those tied on it" if len(tied) > 1 else ""
    return loser, -1, f"Seat {loser} has the schwanzer's highest count, {counts[loser]}{tie}."
