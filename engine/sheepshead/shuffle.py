"""The checkable shuffle. docs/shuffle.md specifies it, and no release may change its output."""

import hmac
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import Annotated, Final

from msgspec import Struct

from sheepshead.cards import DECK, POWER, Cards
from sheepshead.deal import Deal, deal_from
from sheepshead.rules import Rules

CHAIN_LENGTH: Final = 4096
"""How many deals one commitment covers."""

_STRIDE: Final = 64


class Entropy(Struct, frozen=True):
    """Text that a seat added to the shuffle."""

    seat: int
    text: str


class Proof(Struct, frozen=True):
    """What shows that a deal was fixed before its players added their entropy."""

    commitment: Annotated[str, "64 hex digits, published when the table was made."]
    link: Annotated[int, "Hashing the seed this many times with SHA-256 gives the commitment."]
    seed: Annotated[str, "64 hex digits, revealed when the hand ended."]
    entropy: tuple[Entropy, ...] = ()


def hashed(value: str, times: int) -> str:
    digest = bytes.fromhex(value)
    for _ in range(times):
        digest = sha256(digest).digest()
    return digest.hex()


def chain_link(secret: str, link: int) -> str:
    """Link 0 is the commitment and link n is deal n's seed. The secret lies beyond the last.

    So a revealed seed gives away the earlier ones, which are public by then, and none of the later.
    """
    strides, steps = divmod(CHAIN_LENGTH + 1 - link, _STRIDE)
    return hashed(_far_link(secret, strides), steps)


@lru_cache(maxsize=4096)  # or every deal would hash nearly the whole chain
def _far_link(secret: str, strides: int) -> str:
    return hashed(secret, strides * _STRIDE)


def shuffled_deal(seed: str, entropy: Sequence[Entropy], rules: Rules, dealer: int) -> Deal:
    return deal_from(shuffled_deck(seed, entropy, b"deal"), rules, dealer)


def draw_for_deal(seed: str, entropy: Sequence[Entropy], players: int) -> tuple[Cards, int]:
    """Each seat's card in the high-card draw, and the seat that wins it."""
    cards = shuffled_deck(seed, entropy, b"draw")[:players]
    # Equal fail ranks go clubs, spades, hearts, which is their order in the deck.
    best = max(cards, key=lambda card: (POWER[card], -DECK.index(card)))
    return cards, cards.index(best)


def shuffled_deck(seed: str, entropy: Sequence[Entropy], purpose: bytes) -> Cards:
    stream = _stream(bytes.fromhex(seed), purpose + entropy_digest(entropy))
    deck = list(DECK)
    for size in range(len(deck), 1, -1):
        # Bytes past the last whole multiple of `size` would favour the low places.
        place = next(byte for byte in stream if byte < 256 - 256 % size) % size
        deck[size - 1], deck[place] = deck[place], deck[size - 1]
    return tuple(deck)


def entropy_digest(entropy: Sequence[Entropy]) -> bytes:
    mixed = sha256()
    for part in sorted(entropy, key=lambda part: part.seat):
        text = part.text.encode()
        mixed.update(bytes([part.seat]) + len(text).to_bytes(2, "big") + text)
    return mixed.digest()


def _stream(key: bytes, message: bytes) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(key, message + block.to_bytes(4, "big"), "sha256")
