"""A record that is changed so that it no longer holds is caught, and the change is located."""

from random import Random

import pytest
from msgspec.structs import replace

from sheepshead.options import make_rules
from sheepshead.records.notation import write_notation
from sheepshead.records.reading import read_record
from sheepshead.records.referee import referee, walk
from sheepshead.rules import PRESETS
from sheepshead.shuffle import Entropy
from tests.support.records import played_record, sample


@pytest.fixture(params=PRESETS)
def record(request):
    return played_record(make_rules(request.param), 4)


def fault(record, **changes):
    found = referee(read_record(write_notation(replace(record, **changes)))).fault
    return found.code, found.step, found.seat


def with_action(record, step, **changes):
    actions = list(record.actions)
    actions[step] = replace(actions[step], **changes)
    return tuple(actions)


def plays(record):
    return [(step, each) for step, each in enumerate(record.actions) if each.type == "play"]


def test_cards_swapped_between_hands_break_the_proof(record):
    hands = list(record.hands)
    hands[1], hands[2] = (hands[2][0], *hands[1][1:]), (hands[1][0], *hands[2][1:])
    assert fault(record, hands=tuple(hands), actions=(), result=None) == ("bad_proof", None, 1)
    assert fault(record, hands=tuple(hands))[1] is not None


def test_a_card_that_the_seat_never_held_is_found_at_its_step(record):
    for step, play in Random(1).sample(plays(record), 4):
        card = record.hands[play.seat - 1][0]
        found = fault(record, actions=with_action(record, step, card=card))
        assert found == ("card_not_held", step, play.seat)


def test_every_card_held_but_not_allowed_is_found_at_its_step(record):
    steps, hands, tried = referee(record).steps, walk(record).before, 0
    for step, play in plays(record):
        allowed = {action.card for action in steps[step].legal_actions}
        for card in sorted(set(hands[step].cards[play.seat]) - allowed)[:1]:
            found = referee(replace(record, actions=with_action(record, step, card=card))).fault
            assert (found.step, found.seat, card in found.detail) == (step, play.seat, True)
            tried += 1
    assert tried


def test_a_play_out_of_turn_is_found_at_its_step(record):
    step, play = plays(record)[7]
    seat = (play.seat + 1) % record.rules.players
    found = fault(record, actions=with_action(record, step, seat=seat))
    assert found == ("not_your_turn", step, seat)


def test_a_changed_payment_is_found_at_its_seat(record):
    payments = list(record.result.payments)
    payments[1:3] = payments[1] + 1, payments[2] - 1
    result = replace(record.result, payments=tuple(payments))
    assert fault(record, result=result) == ("wrong_result", None, 1)


def test_a_result_for_an_unfinished_hand_is_wrong(record):
    assert fault(record, actions=record.actions[:-1]) == ("wrong_result", None, None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "0" * 64}, "The seed is not link"),
        ({"commitment": "0" * 64}, "The seed is not link"),
        ({"link": 4096}, "must use link"),
        ({"entropy": ()}, "The shuffle deals seat 0"),
        ({"entropy": (Entropy(1, "cheese curds"),)}, "The shuffle deals seat 0"),
    ],
)
def test_a_changed_proof_fails_with_its_cause(change, cause):
    record = read_record(sample("exported.json"))
    verdict = referee(replace(record, proof=replace(record.proof, **change)))
    assert (verdict.fault.code, verdict.proof.status) == ("bad_proof", "fails")
    assert cause in verdict.fault.detail
