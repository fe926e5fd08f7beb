"""Cards and words as people spell them."""

import re
from typing import Final
from unicodedata import normalize

from sheepshead.cards import SUIT, Card, Cards
from sheepshead.errors import Malformed, quoted
from sheepshead.records.limits import MAX_TEXT

INVISIBLE: Final = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
"""What chats and word processors slip in: soft hyphens, joiners, emoji selectors."""

SMART_QUOTES: Final = "“”„‟"

_SUITS: Final = {
    symbol: suit
    for suit, symbols in {
        "C": ("♣", "♧", ":clubs:"),
        "S": ("♠", "♤", ":spades:"),
        "H": ("♥", "♡", "❤", ":hearts:"),
        "D": ("♦", "♢", ":diamonds:"),
    }.items()
    for symbol in symbols
}
SYMBOL_CARD: Final = rf"(10|[789tjqka]) ?({'|'.join(_SUITS)})"

_SYMBOL_CARD: Final = re.compile(SYMBOL_CARD)
_BETWEEN_CARDS: Final = re.compile(r"[\s,;/|-]+")
_PLAINER: Final = str.maketrans("\u2018\u2019\u2010\u2013\u2014\u2212", "''----", INVISIBLE)


def folded(text: str) -> str:
    """Text for comparing: letter case, spacing and typography make no difference."""
    plain = text if text.isascii() else normalize("NFKC", text).translate(_PLAINER)
    return " ".join(plain.casefold().split())


def keyword(text: str) -> str:
    """`Go alone` and `go-alone` are `go_alone`."""
    if len(text) > MAX_TEXT:  # no keyword, and slow to normalize if it is all accents
        return text
    return folded(text).replace(" ", "_").replace("-", "_")


def read_card(text: str) -> Card:
    """The card that `10♦`, `10d` or `td` stands for. Raises `Malformed`."""
    cards = read_cards(text)
    if len(cards) != 1:
        raise Malformed(f"{quoted(text)} is not one card.")
    return cards[0]


def read_cards(text: str) -> Cards:
    """The cards in a text, with commas or spaces between. Raises `Malformed`."""
    if text in SUIT:
        return (text,)
    lettered = _SYMBOL_CARD.sub(lambda card: f" {card[1]}{_SUITS[card[2]]} ", folded(text))
    return tuple(_card(word) for word in _BETWEEN_CARDS.split(lettered) if word)


def _card(word: str) -> Card:
    card = word.upper().replace("10", "T")
    if card in SUIT:
        return card
    advice = "Write a rank (7 8 9 10 J Q K A) and a suit (C S H D), such as QC or 10♦."
    if re.fullmatch("[2-6][CSHD♣♠♥♦]", card):
        advice = "The deck has nothing below a seven."
    elif re.fullmatch(r"[789TJQKA]\?+", card):
        advice = "Its suit may have been lost in saving: save as UTF-8, or write C, S, H or D."
    raise Malformed(f"{quoted(word.upper())} is not a card. {advice}")
