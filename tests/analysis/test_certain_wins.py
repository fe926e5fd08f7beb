"""`club` never throws away a win that is certain from what it has seen."""

from itertools import islice

import pytest

from sheepshead.analysis.certainties import Certainties
from sheepshead.bots.club import club_bot, first_club_bot
from sheepshead.cards import SUIT, TRUMP
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED
from sheepshead.rules import Rules
from tests.support.hidden_cards import deals_like
from tests.support.positions import VARIANTS, after, played


def can_force_a_win(hand, seat):
    """With all cards open, and every other seat doing its worst."""
    if hand.turn is None:
        return settlement_of(hand).outcome.won == (seat in (hand.picker, hand.partner))
    ends = (act(hand, hand.turn, each) for each in legal_actions(hand, hand.turn))
    return (any if hand.turn == seat else all)(can_force_a_win(each, seat) for each in ends)


def is_certain(hand, action, deals):
    others = islice(deals_like(hand, hand.turn), deals)
    return all(can_force_a_win(act(each, hand.turn, action), hand.turn) for each in others)


def throws_one_away(hand, bot):
    chosen, legal = bot(seat_view(hand, hand.turn), None), legal_actions(hand, hand.turn)
    rivals = [each for each in legal if each != chosen]
    return any(is_certain(hand, each, 4) for each in rivals) and (
        not is_certain(hand, chosen, 12) and any(is_certain(hand, each, 1000) for each in rivals)
    )


@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
@pytest.mark.parametrize("hands", [60, pytest.param(600, marks=pytest.mark.slow)])
def test_in_the_last_two_tricks_by_brute_force(hands):
    endings = [
        hand
        for variant in ("jack", "ace")
        for seed in range(hands)
        for hand in played(variant, seed, [club_bot])[1][:-1]
        if hand.picker is not None and len(hand.tricks) == 4
    ]
    assert [hand for hand in endings if throws_one_away(hand, club_bot)] == []
    assert hands < 600 or any(throws_one_away(hand, first_club_bot) for hand in endings)


@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_win_that_it_counts_on_is_one(variant):
    for seed in range(6):
        for hand in played(variant, seed)[1][:-1]:
            if hand.picker is not None and len(hand.cards[hand.turn]) == 2:
                sure = Certainties(seat_view(hand, hand.turn))
                for action in legal_actions(hand, hand.turn):
                    assert not sure.wins(action.card) or is_certain(hand, action, 3)


def test_a_partner_does_not_draw_the_pickers_last_trump():
    hands = """
    A: QC QS JH 7D 9H 8C
    B: QD JS JC AH 8D 7S
    C: QH AD KD TC 9C AS
    D: 9D TD 9S 8S KC KS
    E: JD 7H 8H TH 7C AC
    """
    tricks = "QC, 8D, KD, 9D, JD, QS, JS, QH, TD, 7C, JH, QD, AD, 8S, 7H"
    hand = after(hands, f"pick, call AH, bury TS KH, {tricks}", Rules(partner="called_ace"))
    leads = [bot(seat_view(hand, 1), None).card for bot in (first_club_bot, club_bot)]
    assert [SUIT[card] == TRUMP for card in leads] == [True, False]
