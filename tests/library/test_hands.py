"""Sampling hands from a view, solving them, and writing them as records."""

import pickle
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from sheepshead import (
    Malformed,
    Refusal,
    act,
    legal_actions,
    new_hand,
    random_deal,
    read_record,
    record_of,
    referee,
    sample_hands,
    seat_view,
    settle,
    solve,
    write_notation,
)
from sheepshead.deal import check_deal
from sheepshead.hand.doublers import dealt_after
from sheepshead.options import make_rules
from sheepshead.records.record import recorded
from tests.support.deals import BLITZES
from tests.support.game import dealt
from tests.support.library import RULES, positions, scripts, wire_view


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_a_sampled_hand_gives_the_same_view_back_to_any_seat_at_any_moment(name):
    rng = Random(name)
    for hand in positions(name, 12):
        seats = range(hand.rules.players)
        for seat in rng.sample(seats, 1) if hand.tricks else seats:
            [sampled] = sample_hands(wire_view(hand, seat), 1, rng)
            check_deal(sampled.deal, sampled.rules)
            assert seat_view(sampled, seat) == seat_view(hand, seat)


def test_samples_differ_and_the_views_seed_repeats_them():
    view = seat_view(dealt(*BLITZES).do("pass").hand, 1)
    hands = sample_hands(view, 50)
    assert len(set(hands)) == 50
    assert hands == sample_hands(view, 50) != sample_hands(view | {"seed": 1}, 50)


def test_any_seat_that_could_be_the_partner_is_in_some_sample():
    game = dealt("QC QS QH QD JC JS / JH AD TD KD 9D 8D", "7S 7H").do("pick, bury 7S 7H")
    partners = {hand.partner for hand in sample_hands(seat_view(game.hand, 1), 300)}
    assert partners == {None, 2, 3, 4}


def test_the_pick_that_a_table_forces_after_queued_doublers_is_forced_in_a_sample():
    rules = make_rules(no_pick="doubler", doublers="queue")
    view = wire_view(dealt_after(10, rules, 4, Random(0)), 0)
    view["rules"]["no_pick"] = "doubler"
    assert sample_hands(view, 1)[0].forced_pick


def test_a_view_that_no_hand_gives_is_malformed():
    view = seat_view(dealt(*BLITZES).hand, 0)
    view["hand"]["multiplier"] = 2
    with pytest.raises(Malformed, match="No deal of the cards"):
        sample_hands(view, 1)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [([0], "from 1 to 100,000"), ([Random(0)], "a count"), ([1, 7], "a random.Random")],
)
def test_a_bad_count_or_source_of_luck_is_malformed(arguments, says):
    with pytest.raises(Malformed, match=says):
        sample_hands(seat_view(dealt().hand, 0), *arguments)


def by_brute_force(hand):
    if hand.turn is None:
        result = settle(hand)
        return result.payments[hand.picker], result.picking_points, result.payments
    best = max if hand.turn in (hand.picker, hand.partner) else min
    return best(by_brute_force(act(hand, hand.turn, a)) for a in legal_actions(hand, hand.turn))


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_the_solver_agrees_with_trying_everything(name):
    late = [hand for hand in positions(name, 8) if hand.bury and sum(map(len, hand.cards)) < 12]
    assert late
    for hand in late:
        solution = solve(hand)
        assert (solution.picking_points, solution.payments) == by_brute_force(hand)[1:]
        legal = [] if hand.turn is None else legal_actions(hand, hand.turn)
        assert sorted(legal.index(each.action) for each in solution.options) == [*range(len(legal))]
        for each in solution.options:
            after = act(hand, hand.turn, each.action)
            assert (each.picking_points, each.payments) == by_brute_force(after)[1:]


@pytest.mark.parametrize("name", ["standard", "seven, window, doubler"])
def test_a_hand_played_by_the_solver_from_the_bury_ends_as_it_said(name):
    for script in [each for each in scripts(name, 5) if each.hands()[-1].bury]:
        hand = next(hand for hand in script.hands() if hand.bury)
        foreseen = solve(hand)
        while hand.turn is not None:
            move = {"type": "decline"} if hand.asking else solve(hand).options[0].action
            hand = act(hand, hand.turn, move)
        result = settle(hand)
        assert (result.picking_points, result.payments) == (
            foreseen.picking_points,
            foreseen.payments,
        )


@pytest.mark.parametrize(
    ("moves", "code", "says"),
    [
        ("pick", "wrong_phase", "starts after the bury"),
        ("pass, pass, pass, pass, pass", "no_sides", "a leaster has none"),
        ("pick, bury 7S 7H", "too_large", "not solved in 10 nodes"),
    ],
)
def test_the_solver_says_what_it_cannot_do(moves, code, says):
    with pytest.raises(Refusal, match=says) as caught:
        solve(dealt(*BLITZES).do(moves).hand, nodes=10)
    assert caught.value.code == code


@pytest.mark.parametrize("use", [solve, record_of])
def test_a_view_is_not_taken_for_a_hand(use):
    with pytest.raises(Malformed, match="A view lacks the hidden cards"):
        use(seat_view(dealt().hand, 0))


@pytest.mark.parametrize("name", RULES)
def test_a_hands_record_has_just_the_moves_made_so_far(name):
    for script in scripts(name, 25):
        for step, hand in enumerate(script.hands()):
            if not hand.tricks or hand.turn is None:
                moves = tuple(recorded(*move) for move in script.moves[:step])
                assert record_of(hand).actions == moves


@pytest.mark.parametrize("name", RULES)
def test_a_hands_record_passes_the_referee_in_both_forms(name):
    for script in scripts(name, 4):
        hands = script.hands()
        for hand in (replace(hands[-1], doublers=2), hands[len(hands) // 2]):
            record = record_of(hand)
            assert read_record(msgspec.json.encode(record)) == record
            verdict = referee(read_record(write_notation(record)))
            assert verdict.legal
            assert verdict.result == (settle(hand) if hand.turn is None else None)
            assert (record.result is None) == (hand.turn is not None)


def test_a_views_rules_deal_a_hand_and_decoded_json_is_a_record():
    rules = make_rules("called_ace", players=6, misdeal="no_points_or_trump")
    hand = new_hand(rules, random_deal(rules, 0, Random(1)))
    given = seat_view(hand, 1)["rules"]
    assert new_hand(given, random_deal(given, 0, Random(1))) == hand
    text = msgspec.json.encode(record_of(hand))
    assert read_record(msgspec.json.decode(text)) == read_record(text)
    with pytest.raises(Malformed, match=r"random\.Random"):
        random_deal(rules, 0, 1)
    with pytest.raises(Malformed, match="Rules are an object"):
        random_deal("standard", 0, Random(1))


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve(dealt(*BLITZES).hand),
        lambda: act(dealt(*BLITZES).hand, 3, {"type": "pass"}),
        lambda: make_rules(players=9),
        lambda: read_record("Ann: QC\x00"),
        lambda: read_record("Ann: QC ZZ\nBob: YY"),
    ],
)
def test_an_error_can_come_back_from_another_process(call):
    with pytest.raises((Refusal, Malformed)) as caught:
        call()
    error, again = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(again), str(again), repr(vars(again))) == (
        type(error),
        str(error),
        repr(vars(error)),
    )
