"""Who plays a hand, and with which cards."""

from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec import Struct

from sheepshead.cards import DECK, SUIT, Card, Cards, in_order
from sheepshead.errors import Malformed, quoted
from sheepshead.rules import Rules


class Deal(Struct, frozen=True):
    """The cards as they were dealt. A seat that sits out has none."""

    dealer: int
    hands: tuple[Cards, ...]
    blind: Cards


@cache
def speaking_order(players: int, dealer: int) -> tuple[int, ...]:
    """The playing seats, clockwise from the dealer's left. At most five play."""
    return tuple((dealer + 1 + step) % players for step in range(min(players, 5)))


def deal_from(deck: Sequence[Card], rules: Rules, dealer: int) -> Deal:
    """Deal off the top: half of each hand (rounded up), the blind, then the rest."""
    order = speaking_order(rules.players, dealer)
    first = (rules.hand_size + 1) // 2
    second = rules.hand_size - first
    blind_at = first * len(order)
    rest_at = blind_at + rules.blind_size
    hands: list[Cards] = [()] * rules.players
    for place, seat in enumerate(order):
        early, late = first * place, rest_at + second * place
        hands[seat] = in_order([*deck[early : early + first], *deck[late : late + second]])
    return Deal(dealer, tuple(hands), in_order(deck[blind_at:rest_at]))


def random_deal(rules: Rules, dealer: int, rng: Random) -> Deal:
    """A deal for simulations. Tables use the checkable shuffle."""
    deck = list(DECK)
    rng.shuffle(deck)
    return deal_from(deck, rules, dealer)


def check_deal(deal: Deal, rules: Rules) -> None:
    """Raise `Malformed` unless one deck could have been dealt this way."""
    if not 0 <= deal.dealer < rules.players:
        detail = f"The dealer is a seat from 0 to {rules.players - 1}, not {quoted(deal.dealer)}."
        raise Malformed(detail, "dealer")
    if len(deal.hands) != rules.players:
        detail = f"{rules.players} players need {rules.players} hands, not {len(deal.hands)}."
        raise Malformed(detail, "hands")
    order = speaking_order(rules.players, deal.dealer)
    piles: list[tuple[str, tuple[str | int, ...], Cards, int]] = [
        (f"seat {seat}'s hand", ("hands", seat), cards, rules.hand_size * (seat in order))
        for seat, cards in enumerate(deal.hands)
    ]
    piles.append(("the blind", ("blind",), deal.blind, rules.blind_size))
    seen: dict[Card, str] = {}
    for pile, path, cards, size in piles:
        if len(cards) != size:
            due = f"needs {size}" if size else "sits out and gets none"
            raise Malformed(f"{pile.capitalize()} has {len(cards)} cards, but {due}.", *path)
        for place, card in enumerate(cards):
            if card not in SUIT:
                raise Malformed(f"{quoted(card)} is not a card.", *path, place)
            if card in seen:
                where = f"in {pile}" if seen[card] == pile else f"in {seen[card]} and in {pile}"
                raise Malformed(f"{card} is dealt twice: {where}.", *path, place)
            seen[card] = pile
