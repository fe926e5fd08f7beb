"""The game of Sheepshead, with no server. Only these names and `pettingzoo`'s are public.

>>> from random import Random
>>> rules, rng = make_rules("called_ace"), Random(1)
>>> hand = new_hand(rules, random_deal(rules, 0, rng))
>>> while hand.turn is not None:
...     hand = act(hand, hand.turn, rng.choice(legal_actions(hand, hand.turn)))
>>> sum(settle(hand).payments)
0
"""

from sheepshead.actions import Action
from sheepshead.analysis.review import review
from sheepshead.deal import Deal
from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.settle import settle
from sheepshead.library import (
    act,
    advise,
    house_bot,
    legal_actions,
    new_hand,
    random_deal,
    read_record,
    sample_hands,
    seat_view,
    solve,
)
from sheepshead.options import make_rules
from sheepshead.records.evidence.keys import read_keys
from sheepshead.records.notation import write_notation
from sheepshead.records.referee import referee
from sheepshead.records.retelling import record_of

__all__ = [
    "Action",
    "Deal",
    "Malformed",
    "Refusal",
    "act",
    "advise",
    "house_bot",
    "legal_actions",
    "make_rules",
    "new_hand",
    "random_deal",
    "read_keys",
    "read_record",
    "record_of",
    "referee",
    "review",
    "sample_hands",
    "seat_view",
    "settle",
    "solve",
    "write_notation",
]
