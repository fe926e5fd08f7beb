"""How a table of club bots behaves, for the tests and for the benchmark of the same figures."""

from random import Random
from typing import NamedTuple

from sheepshead.arena import match_score, play_deal
from sheepshead.bots import BOTS
from sheepshead.deal import random_deal
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.options import make_rules
from sheepshead.selfplay import play_out


class TableFigures(NamedTuple):
    picks_won: float
    passed_out: float


def table_figures(hands, preset="standard", seed=0):
    rules, rng = make_rules(preset), Random(seed)
    picks = won = 0
    for number in range(hands):
        hand = new_hand(rules, random_deal(rules, number % rules.players, rng))
        result = settle(play_out(hand, [BOTS["club"]] * rules.players, rng))
        if result.picker is not None:
            picks += 1
            won += result.payments[result.picker] > 0
    return TableFigures(won / picks, 1 - picks / hands)


def gain_over_random(deals, rules, seed=0):
    club, field = BOTS["club"], BOTS["random"]
    return match_score([play_deal(rules, club, field, seed, number) for number in range(deals)])
