"""Cards as numbers, and sets of cards as bits.

A card is its place in `DECK`, so the lowest bit of a suit is its highest card. A seat is its place
in speaking order. Every number fits a signed 64-bit word, so C and Python agree on it.
"""

import cython as cy

from sheepshead import cards

UNDER = cy.declare(cy.int, 32)  # stands in the picker's hand for the card that is face down
TRUMPS = cy.declare(cy.longlong, 0x3FFF)
ALL_CARDS = cy.declare(cy.longlong, 0xFFFFFFFF)
ONE = cy.declare(cy.longlong, 1)

SUIT_OF = cy.declare(cy.sint[33])  # trump is suit 0
SUIT_CARDS = cy.declare(cy.slonglong[4])
POINTS_OF = cy.declare(cy.sint[33])
POWER_WHEN_LED = cy.declare(cy.sint[132])  # by suit led × 33 + card; 0 cannot take the trick
CALLED_POWER = cy.declare(cy.int, 7)  # over any fail card, under any trump
_SPREAD = cy.declare(cy.longlong, 464846018)  # times each card's bit, it differs in bits 29 to 34
_CARD_OF_MARK = cy.declare(cy.sint[64])
_COUNT_OF = cy.declare(cy.sint[2048])

_SUITS = list(cards.CARDS_OF)
SUIT_OF = [_SUITS.index(cards.SUIT[card]) for card in cards.DECK] + [0]
SUIT_CARDS = [sum(2 ** cards.DECK.index(c) for c in suit) for suit in cards.CARDS_OF.values()]
POINTS_OF = [cards.POINTS[card] for card in cards.DECK] + [0]
POWER_WHEN_LED = [
    cards.POWER[card] + (cards.SUIT[card] == cards.TRUMP)
    if card and cards.SUIT[card] in (led, cards.TRUMP)
    else 0
    for led in _SUITS
    for card in (*cards.DECK, "")
]
_MARKS = [_SPREAD << card >> 29 & 63 for card in range(33)]
_CARD_OF_MARK = [_MARKS.index(mark) if mark in _MARKS else 0 for mark in range(64)]
_COUNT_OF = [bin(number).count("1") for number in range(2048)]


@cy.cfunc
@cy.inline
def bit(card: cy.int) -> cy.longlong:
    return ONE << card


@cy.cfunc
@cy.inline
def highest(held: cy.longlong) -> cy.int:
    """The first card of a set that is not empty."""
    return _CARD_OF_MARK[(held & -held) * _SPREAD >> 29 & 63]


@cy.cfunc
@cy.inline
def count(held: cy.longlong) -> cy.int:
    return _COUNT_OF[held & 2047] + _COUNT_OF[(held >> 11) & 2047] + _COUNT_OF[held >> 22]


@cy.cfunc
@cy.inline
def above(card: cy.int) -> cy.longlong:
    """The higher cards of the card's own suit."""
    return SUIT_CARDS[SUIT_OF[card]] & (bit(card) - 1)


@cy.cfunc
def points_in(held: cy.longlong) -> cy.int:
    total: cy.int = 0
    while held:
        total += POINTS_OF[highest(held)]
        held &= held - 1
    return total


@cy.final
@cy.cclass
class Dice:
    """A multiply-with-carry generator: quick, and the same compiled or not."""

    state: cy.longlong

    def __init__(self, seed: int) -> None:
        self.state = seed % 2**60 + 1

    @cy.cfunc
    @cy.inline
    def below(self, limit: cy.int) -> cy.int:
        self.state = 2083801278 * (self.state & ALL_CARDS) + (self.state >> 32)
        return ((self.state & ALL_CARDS) * limit) >> 32

    @cy.cfunc
    @cy.inline
    def fraction(self) -> cy.double:
        return self.below(1 << 30) / 1073741824.0
