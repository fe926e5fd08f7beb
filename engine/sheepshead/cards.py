"""The 32 cards: their suits, points and order."""

from collections.abc import Iterable
from typing import Final, NewType, TypeAlias

Card: TypeAlias = str
"""Rank then suit, such as `QC` or `TH`."""

Cards: TypeAlias = tuple[Card, ...]

Suit = NewType("Suit", str)
"""A suit as it is played: trump is one suit, and the rest are fail suits."""

TRUMP: Final = Suit("trump")
FAIL_SUITS: Final = (Suit("clubs"), Suit("spades"), Suit("hearts"))

QUEENS: Final[Cards] = ("QC", "QS", "QH", "QD")
JACKS: Final[Cards] = ("JC", "JS", "JH", "JD")
FAIL_RANKS: Final = "ATK987"

CARDS_OF: Final[dict[Suit, Cards]] = {
    TRUMP: QUEENS + JACKS + tuple(rank + "D" for rank in FAIL_RANKS),
    **{suit: tuple(rank + suit[0].upper() for rank in FAIL_RANKS) for suit in FAIL_SUITS},
}
"""Each suit's cards, high to low."""

DECK: Final[Cards] = tuple(card for cards in CARDS_OF.values() for card in cards)
"""The order in which players sort a hand, and from which every shuffle starts."""

SUIT: Final = {card: suit for suit, cards in CARDS_OF.items() for card in cards}
POINTS: Final = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(card[0], 0) for card in DECK}

POWER: Final = {
    card: len(cards) - place + (len(FAIL_RANKS) if suit == TRUMP else 0)
    for suit, cards in CARDS_OF.items()
    for place, card in enumerate(cards)
}
"""Higher beats lower: fail cards run from 1 to 6 in each suit, and trump from 7 to 20."""

_PLACE: Final = {card: place for place, card in enumerate(DECK)}

ABOVE: Final = {card: suit[:place] for suit in CARDS_OF.values() for place, card in enumerate(suit)}
"""The cards of its own suit that beat each card."""


def in_order(cards: Iterable[Card]) -> Cards:
    """Trump first, then clubs, spades and hearts, each high to low."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def points_of(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))


def of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple([card for card in cards if SUIT[card] == suit])


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])


def spelled(cards: Iterable[Card]) -> str:
    """Cards for a sentence: `QC, JD and 7H`."""
    *first, last = tuple(cards) or ("no cards",)
    return f"{', '.join(first)} and {last}" if first else last
