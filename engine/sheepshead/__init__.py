"""The game of Sheepshead, with no server. Only the names here are public.

>>> from random import Random
>>> rules, rng = make_rules("called_ace"), Random(1)
>>> hand = new_hand(rules, random_deal(rules, 0, rng))
>>> while hand.turn is not None:
...     hand = act(hand, hand.turn, rng.choice(legal_actions(hand, hand.turn)))
>>> sum(settle(hand).payments)
0
"""

from sheepshead.actions import Action
from sheepshead.analysis.coach import advise
from sheepshead.analysis.review import review
from sheepshead.deal import Deal, random_deal
from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import seat_view
from sheepshead.options import make_rules
from sheepshead.records.evidence.keys import read_keys
from sheepshead.records.notation import write_notation
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee

__all__ = [
    "Action",
    "Deal",
    "Malformed",
    "Refusal",
    "act",
    "advise",
    "legal_actions",
    "make_rules",
    "new_hand",
    "random_deal",
    "read_keys",
    "read_record",
    "referee",
    "review",
    "seat_view",
    "settle",
    "write_notation",
]
