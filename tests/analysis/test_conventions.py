"""What the expert, the coach and `tavern` do because players expect it."""

from collections import Counter
from random import Random

import pytest

from sheepshead.actions import GO_ALONE, PASS
from sheepshead.analysis.coach import advise
from sheepshead.analysis.conventions import customary, is_a_clear_pick, thrifty
from sheepshead.analysis.review import review
from sheepshead.bots import BOTS, tavern
from sheepshead.cards import TRUMP, of_suit
from sheepshead.deal import random_deal
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED
from sheepshead.records.retelling import record_of
from sheepshead.rules import Rules
from sheepshead.selfplay import moves
from tests.support.game import dealt
from tests.support.positions import VARIANTS, played

needs_compiled = pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")


@pytest.mark.parametrize("held", ["QC QS QH QD JC JD", "QC QS JD AD 7D AC", "JD 9D 8D 7C 8S 9H"])
def test_a_solo_that_the_jack_makes_anyway_is_never_announced(held):
    view = seat_view(dealt(held).do("pick").hand, 0)
    assert GO_ALONE in view.legal_actions
    for seed in range(3):
        assert BOTS["expert"](view, Random(seed)).type == "bury"
        assert advise(view, Random(seed)).options[0].action.type == "bury"


@pytest.mark.slow
@needs_compiled
def test_a_partner_mostly_leads_trump_but_not_whatever_it_costs():
    followed = Counter()
    for seed in range(250):
        for hand in played("ace", seed, [BOTS["club"]])[1][:-1]:
            view = seat_view(hand, hand.turn)
            if hand.turn == hand.partner and len(hand.tricks) < 3 and (usual := customary(view)):
                followed[BOTS["expert"](view, Random(0)) in usual] += 1
    assert followed[True] > 3 * followed[False] > 0


def test_where_it_makes_no_difference_a_defender_leads_fail_and_the_picker_trump():
    """One side has won, and nothing that is left can change the stake."""
    ties = Counter()
    for seed in range(120 if COMPILED else 40):
        for hand in played("jack", seed, [BOTS["club"]])[1][:-1]:
            view = seat_view(hand, hand.turn)
            if len(hand.tricks) == 4 and len(usual := customary(view)) == 1:
                best, other = advise(view, Random(0)).options
                if best.expected_payment == other.expected_payment:
                    ties[best.action in usual] += 1
    assert (ties[True] > 3, ties[False]) == (True, 0)


@pytest.mark.parametrize(
    ("held", "clear"),
    [
        ("QC QS AC AS AH TC", False),
        ("QC JS 7D AC AS AH", False),
        ("JC AD TD 7D AC AS", False),
        ("QC QH 7D 7C 8S 9H", True),
        ("QD AD 9D 7D 7C 8S", True),
        ("JH TD 9D 8D 7D 7C", True),
        ("QC QH JD 7D 7C 8S", False),
        ("QC QS QH JD AD 7C", True),
    ],
)
def test_mauering_is_kept_for_hands_that_players_would_agree_on(held, clear):
    game = dealt(held)
    assert is_a_clear_pick(seat_view(game.hand, 0)) == clear
    [decision] = review(record_of(game.do("pass").hand)).decisions
    assert decision.mauer == (clear and decision.mistake)


def test_a_table_of_tavern_bots_passes_deals_out_and_never_picks_with_two_trump():
    rng, rules, trump = Random(0), Rules(), Counter()
    for _ in range(600):
        start = new_hand(rules, random_deal(rules, 0, rng))
        bids = moves(start, [tavern.bid] * 5, rng)
        end = next(hand for _, _, hand in bids if hand.phase != "pick")
        trump[end.picker is not None and len(of_suit(start.cards[end.picker], TRUMP))] += 1
    assert 30 < trump.pop(False) < 150
    assert min(trump) == 3


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_tavern_bids_by_its_rules_and_plays_the_experts_card(variant):
    record, hands = played(variant, 4, [BOTS["tavern"], BOTS["random"]])
    for hand in hands[:-1:3]:
        view = seat_view(hand, hand.turn)
        chosen = BOTS["tavern"](view, Random(1))
        if PASS in view.legal_actions:
            assert chosen == tavern.bid(view, Random(1))
        elif hand.trick:
            assert chosen == BOTS["expert"](view, Random(1))
    assert record.actions or hands[0].misdealt


def test_the_coach_wastes_no_points_on_a_lost_trick_where_a_cheaper_card_does_as_well():
    ties = Counter()
    for seed in range(40 if COMPILED else 10):
        for hand in played("jack", seed, [BOTS["club"]])[1][:-1]:
            view = seat_view(hand, hand.turn)
            if len(hand.tricks) > 2 and 0 < len(cheap := thrifty(view)) < len(view.legal_actions):
                options = advise(view, Random(0)).options
                best = [
                    o.action for o in options if o.expected_payment == options[0].expected_payment
                ]
                if {*best} & {*cheap}:
                    ties[best[0] in cheap] += 1
    assert (ties[True] > 2, ties[False]) == (True, 0)
