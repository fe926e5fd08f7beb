"""Where several refusals fit, the first in the published list is given."""

from typing import get_args

import pytest

from sheepshead.errors import RuleCode
from tests.support.deals import BLITZES, ORDINARY, UNDER
from tests.support.game import dealt

BURIED = "pick, bury 7S 7H"
ACE = {"preset": "called_ace", "crack": "off"}
HEARTS_CALLED = "pick, call AH, bury 7C 8H"
PASSES = "pass, pass, pass, pass"

# The code, what else is wrong with the move, the deal, the options, the moves so far, the move.
CASES = [
    ("wrong_phase", "out of turn, not held", BLITZES, {}, "pass", "3 QC"),
    ("not_your_turn", "not held", BLITZES, {}, "pick", "1 bury QC QS"),
    ("not_your_turn", "the partner", BLITZES, {}, BURIED, "2 crack"),
    ("card_not_held", "no call yet", ORDINARY, ACE, "pick", "bury AC TC"),
    ("card_not_held", "no such call", ORDINARY, ACE, "pick", "call TH under AC"),
    ("card_not_held", "too few", BLITZES, {}, "pick", "bury QH"),
    ("card_not_held", "the partner", BLITZES, {}, f"{BURIED}, decline", "crack QC QS"),
    ("card_not_held", "no blitz", BLITZES, {}, "pass", "pick QC QH"),
    ("card_not_held", "off suit", ORDINARY, ACE, f"{HEARTS_CALLED}, QC", "KS"),
    ("must_pick", "nothing", BLITZES, {"no_pick": "forced_pick"}, PASSES, "pass"),
    ("must_call", "too few", ORDINARY, ACE, "pick", "bury 7C"),
    ("cannot_call", "nothing", ORDINARY, ACE, "pick", "call TH"),
    ("bad_bury", "nothing", ORDINARY, ACE, "pick, call AH", "bury 9H 8H"),
    ("cannot_crack", "no blitz", BLITZES, {}, f"{BURIED}, decline", "crack JS JH"),
    ("cannot_recrack", "no blitz", BLITZES, {}, f"{BURIED}, crack, decline", "recrack JC"),
    ("cannot_blitz", "nothing", BLITZES, {}, BURIED, "crack QH KD"),
    ("must_follow_suit", "the called ace", ORDINARY, ACE, f"{HEARTS_CALLED}, QC", "AH"),
    ("must_follow_suit", "the ace is due", ORDINARY, ACE, f"{HEARTS_CALLED}, 9H", "QD"),
    ("called_card_duty", "nothing", ORDINARY, ACE, f"{HEARTS_CALLED}, 9H", "7H"),
    ("hold_card_duty", "nothing", UNDER, ACE | {"first": 4}, "pass, pick, call AH under AC,"
     " bury JS AS, 8H", "QC"),
]  # fmt: skip


@pytest.mark.parametrize(("code", "also", "deal", "options", "moves", "move"), CASES)
def test_the_first_refusal_that_fits_is_given(code, also, deal, options, moves, move):
    refusal = dealt(*deal, **options).do(moves).refused(move)
    assert refusal.code == code, f"also wrong: {also}"
    assert refusal.detail.endswith(".")


def test_the_cases_cover_every_code_in_order():
    assert tuple(dict.fromkeys(case[0] for case in CASES)) == get_args(RuleCode)


EVERY_TYPE = ["pass", "pick", "call AH", "go_alone", "bury 7S 7H", "crack", "recrack", "decline"]


@pytest.mark.parametrize(
    ("moves", "options", "taken"),
    [
        ("pass", {}, ["pass", "pick"]),
        ("pick", {}, ["call AH", "go_alone", "bury 7S 7H"]),
        (BURIED, {}, ["crack", "decline"]),
        (f"{BURIED}, crack", {}, ["recrack", "decline"]),
        (BURIED, {"crack": "off"}, ["7D"]),
        (f"{BURIED}, 4 crack", {"crack": "window", "partner": "none"}, ["crack", "recrack", "7D"]),
        (f"{PASSES}, pass", {"no_pick": "doubler"}, []),
    ],
)
def test_each_phase_takes_its_own_types_whoever_asks(moves, options, taken):
    game = dealt(*BLITZES, **options).do(moves)
    codes = {move: game.refusal(f"4 {move}") for move in [*EVERY_TYPE, "7D"]}
    assert [move for move, code in codes.items() if code != "wrong_phase"] == taken


def test_a_refusal_names_the_rule_and_the_cards():
    game = dealt(*ORDINARY, **ACE).do(f"{HEARTS_CALLED}, 9H")
    assert game.refused("QD").detail == (
        "QD does not follow suit: hearts was led, and seat 1 holds AH and 7H. "
        "Queens and jacks are trump."
    )
    assert game.refused("7H").detail == (
        "7H may not be played: hearts was led, so the called card, AH, must be played."
    )


@pytest.mark.parametrize(
    ("moves", "options", "move", "reason"),
    [
        ("pass", {}, "crack", "the pick phase takes only pass or pick."),
        (BURIED, {"crack": "off"}, "crack", "this table plays without cracks."),
        (BURIED, {"crack": "off"}, "pass", "the play phase takes only play."),
        (f"{PASSES}, pass", {"no_pick": "doubler"}, "0 pick", "the hand is over."),
        ("pass", {}, "0 pick", "It is seat 1's turn, not seat 0's."),
        ("pass", {"players": 6}, "5 pick", "Seat 5 is sitting this hand out."),
    ],
)
def test_a_move_at_the_wrong_time_is_told_why(moves, options, move, reason):
    assert dealt(*BLITZES, **options).do(moves).refused(move).detail.endswith(reason)
