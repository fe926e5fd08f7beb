"""Hands so poor that the deal is thrown in before anyone speaks."""

from typing import Final, NamedTuple

from sheepshead.cards import DECK, POINTS, SUIT, TRUMP, Card
from sheepshead.deal import Deal
from sheepshead.rules import Misdeal, Rules


class Poverty(NamedTuple):
    saving: frozenset[Card]  # one of these is enough to play the hand
    lacks: str


_TRUMP: Final = frozenset(card for card in DECK if SUIT[card] == TRUMP)

MISDEALS: Final[dict[Misdeal, Poverty]] = {
    "off": Poverty(frozenset(DECK), ""),
    "no_points_or_trump": Poverty(_TRUMP | set(filter(POINTS.get, DECK)), "no points and no trump"),
    "no_ace_face_or_trump": Poverty(
        _TRUMP | {card for card in DECK if card[0] in "AK"}, "no ace, no face and no trump"
    ),
}


def misdealt_seats(rules: Rules, deal: Deal) -> tuple[int, ...]:
    poor = MISDEALS[rules.misdeal].saving.isdisjoint
    return tuple([seat for seat, cards in enumerate(deal.hands) if cards and poor(cards)])
