"""The kernel's solver, held to the engine's answers."""

import pytest

from sheepshead.actions import PLAY, Action
from sheepshead.analysis.hindsight import open_search
from sheepshead.bots.club import club_bot
from sheepshead.deal import Deal
from sheepshead.hand.decide import act
from sheepshead.hand.settle import settle
from sheepshead.hand.state import new_hand
from sheepshead.hand.tricks import playable
from sheepshead.kernel import COMPILED, Solver
from sheepshead.kernel.situation import Plan
from sheepshead.rules import Rules
from tests.support.positions import VARIANTS, played

NO_LIMIT = 10**12


def best_play(hand, low=(-1e9,), high=(1e9,)):
    """Minimax through the engine: the side's payment, then its points, then all payments."""
    if hand.phase == "done":
        result = settle(hand)
        side = {hand.picker, hand.partner} - {None}
        return sum(result.payments[seat] for seat in side), result.picking_points, result.payments
    for card in playable(hand, hand.turn):
        value = best_play(act(hand, hand.turn, PLAY[card]), low, high)
        if hand.turn in (hand.picker, hand.partner):
            low = max(low, value)
        else:
            high = min(high, value)
        if low >= high:
            break
    return low if hand.turn in (hand.picker, hand.partner) else high


def solved(hand, solver):
    points, by_place = open_search(hand, hand.order[0]).solve(Plan(), solver)
    paid = dict(zip(hand.order, by_place, strict=True))
    return points, tuple(paid.get(seat, 0) for seat in range(hand.rules.players))


def cards_left(hand):
    return sum(map(len, hand.cards))


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_solver_agrees_with_brute_force_through_the_engine(variant):
    solver, checked = Solver(NO_LIMIT), 0  # one solver, so a stale table would show
    for seed in range(20):
        _, hands = played(variant, seed)
        if hands[-1].picker is not None:
            deepest = {3: 13, 4: 15}.get(len(hands[0].order), 17)  # the engine is slow
            for hand in hands[-deepest + seed % 5 :: 3]:
                assert solved(hand, solver) == best_play(hand)[1:]
                checked += 1
    assert checked > 50


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["ace", "under", "ten"])
def test_the_solver_keeps_the_called_ace_duties(variant):
    bound = []
    for seed in range(120):
        hands = played(variant, seed)[1]
        bound += [hand for hand in hands if hand.duties and cards_left(hand) == 15 + seed % 3]
    assert len(bound) > 15
    assert variant != "under" or sum(bool(hand.under) for hand in bound) > 10
    assert variant != "ten" or sum(hand.called[0] == "T" for hand in bound) > 5
    solver = Solver(NO_LIMIT)
    for hand in bound[:25]:
        assert solved(hand, solver) == best_play(hand)[1:]


@pytest.mark.skipif(not COMPILED, reason="whole deals need the compiled kernel")
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_deal_is_worth_as_much_as_its_best_lead(variant):
    for seed in range(3):
        hand = next((h for h in played(variant, seed)[1] if h.phase == "play"), None)
        if hand and hand.picker is not None:
            leads = [act(hand, hand.turn, PLAY[card]) for card in playable(hand, hand.turn)]
            points = [solved(after, Solver(NO_LIMIT))[0] for after in leads]
            best = max if hand.turn in (hand.picker, hand.partner) else min
            assert solved(hand, Solver(NO_LIMIT))[0] == best(points)


def three_handed(hands, bury, cards):
    """Seat 0 picks and buries the blind, and then the cards are played."""
    rules = Rules(3, "none", crack="off")
    hand = new_hand(rules, Deal(2, tuple(tuple(h.split()) for h in hands), tuple(bury.split())))
    hand = act(hand, 0, Action("pick"))
    hand = act(hand, 0, Action("bury", cards=hand.deal.blind))
    for card in cards.split():
        hand = act(hand, hand.turn, PLAY[card])
    return hand


def test_all_the_points_without_every_trick_is_only_schneider():
    hands = (
        "QC QS QH QD JC JS JH JD AD 7H",
        "TD KD AC TC KC 9C 8C 7C AS 9H",
        "9D 8D 7D TS KS 9S 8S 7S KH 8H",
    )
    opening = "7H 9H 8H  7C 7D JD  QC TD 9D  QS KD 8D  QH AC TS"
    hand = three_handed(hands, "AH TH", opening)
    assert solved(hand, Solver(NO_LIMIT)) == (120, (4, -2, -2))


def test_no_trick_is_schwarz_whatever_was_buried():
    hands = (
        "KC 9C 8C 7C 9S 8S 7S 9H 8H 7H",
        "QC QS QH QD JC JS JH JD AD TD",
        "KD 9D 8D 7D TC TS KS AH TH KH",
    )
    hand = three_handed(hands, "AC AS", "7C JD TC  QC 7D 8C  QS 8D 9C  QH 9D 7S")
    assert solved(hand, Solver(NO_LIMIT)) == (22, (-6, 3, 3))


def test_a_solver_out_of_budget_gives_no_answer():
    hand = next(h for h in played("three", 0, [club_bot])[1] if h.phase == "play")
    solver = Solver(500)
    assert hand.picker is not None
    assert open_search(hand, 0).solve(Plan(), solver) is None
    assert solver.nodes < 2000
