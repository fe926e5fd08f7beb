"""Dealer's choice, misdeals, the call-up from the blind, and the list of blitzes."""

from random import Random

import pytest
from msgspec.structs import replace

from sheepshead import (
    Malformed,
    advise,
    house_bot,
    make_rules,
    record_of,
    review,
    sample_hands,
    seat_view,
    settle,
)
from sheepshead.analysis.estimate import new_search
from sheepshead.analysis.knowledge import cards_in
from sheepshead.arena import play_deal
from sheepshead.bots import BOTS
from sheepshead.hand.doublers import still_due
from sheepshead.hand.misdeal import MISDEALS
from sheepshead.hand.settle import settlement_of
from sheepshead.kernel import COMPILED
from tests.support.deals import ALL_PASS, BLITZES, POOR, TENS_ONLY
from tests.support.game import dealt

MISDEALT_IN_THE_ARENA = 542  # the first such deal of seed 0
CHOICE = {"no_pick": "dealers_choice"}
FROM_THE_BLIND = {"call_up": True, "call_up_from_blind_only": True}


@pytest.mark.parametrize(("players", "chooser"), [(3, 2), (5, 4), (6, 4), (7, 4)])
def test_the_last_seat_to_speak_chooses(players, chooser):
    game = dealt(players=players, **CHOICE).pass_to(chooser).do("pass")
    assert (game.hand.phase, game.hand.turn, game.view().no_pick) == ("choose", chooser, None)
    assert game.legal() == ["choose leaster", "choose doubler"]
    assert game.refusal("0 choose leaster") == "not_your_turn"
    assert game.refusal("pick") == game.refusal("choose moster") == "wrong_phase"


def test_nobody_chooses_before_all_have_passed_or_under_another_rule():
    assert dealt(**CHOICE).pass_to(4).refusal("choose doubler") == "wrong_phase"
    assert dealt().do(ALL_PASS).refusal("choose doubler") == "wrong_phase"


@pytest.mark.parametrize("rule", ["leaster", "doubler"])
def test_the_hand_goes_on_under_the_rule_that_was_chosen(rule):
    chosen = dealt(*BLITZES, doublers=2, **CHOICE).do(f"{ALL_PASS}, choose {rule}")
    assert chosen.finish() == dealt(*BLITZES, doublers=2, no_pick=rule).do(ALL_PASS).finish()


def test_a_leaster_uses_up_its_doublers_even_in_a_tie():
    game = dealt(*BLITZES, doublers=2, leaster_needs_trick=False, **CHOICE)
    assert game.do(f"{ALL_PASS}, choose leaster").finish().payments == (0,) * 5
    assert still_due(2, settlement_of(game.hand).outcome) == 0


def test_after_ten_doublers_there_is_no_choice():
    assert dealt(doublers=10, **CHOICE).pass_to(4).refusal("pass") == "must_pick"


@pytest.mark.parametrize("bot", ["club", "expert"])
@pytest.mark.parametrize(
    ("needs_trick", "held", "choice"),
    [(False, POOR, "leaster"), (True, POOR, "doubler"), (False, "QC QS QH QD JC JS", "doubler")],
)
def test_a_bot_chooses_the_leaster_that_it_can_win(bot, needs_trick, held, choice):
    game = dealt(f"////{held}", leaster_needs_trick=needs_trick, **CHOICE).do(ALL_PASS)
    assert house_bot(bot)(seat_view(game.hand, 4)) == {"type": "choose", "no_pick": choice}


def test_the_coach_and_the_review_weigh_the_choice():
    game = dealt(f"////{POOR}", **CHOICE).do(ALL_PASS)
    doubler, leaster = advise(seat_view(game.hand, 4)).options
    assert (doubler.expected_payment, doubler.action.no_pick) == (0, "doubler")
    assert leaster.expected_payment < 0
    assert leaster.reason.startswith("Play for the fewest points, and at least one trick, with")
    chosen = review(record_of(game.do("choose leaster").hand)).decisions[-1]
    assert (chosen.action, chosen.best_in_hindsight) == (leaster.action, doubler.action)


@pytest.mark.parametrize(
    ("held", "thrown_in_under"),
    [
        (POOR, ["no_points_or_trump", "no_ace_face_or_trump"]),
        (TENS_ONLY, ["no_ace_face_or_trump"]),
        ("KC 8C 7C 9S 8S 7S", []),
        ("AH 8C 7C 9S 8S 7S", []),
        ("7D 8C 7C 9S 8S 7S", []),
    ],
)
def test_which_hands_are_misdeals(held, thrown_in_under):
    others = f"QC / QS / {held} / QH / QD"
    found = [rule for rule in MISDEALS if dealt(others, misdeal=rule).hand.phase == "done"]
    assert found == thrown_in_under


def test_a_misdeal_pays_nothing_and_says_whose_it_was():
    game = dealt(f"//{POOR}", misdeal="no_points_or_trump", doublers=1)
    result = settle(game.hand)
    assert (result.kind, result.payments, game.legal(0)) == ("misdeal", (0,) * 5, [])
    assert result.explanation == (
        "Seat 2 had no points and no trump: it is a misdeal, and the cards are thrown in.",
    )
    assert "seat 2 was dealt no points and no trump" in game.refused("0 pick").detail
    assert "misdeal" in review(record_of(game.hand)).summary[0]
    with pytest.raises(Malformed, match="thrown in"):
        sample_hands(seat_view(game.hand, 0), 1)


def test_the_seat_that_sits_out_is_no_misdeal():
    hands = "QC / QS / QH / QD / JC"
    assert dealt(hands, players=6, misdeal="no_points_or_trump").hand.phase == "pick"


def test_no_sampled_seat_has_cards_that_would_have_been_a_misdeal():
    def poor_hands(rule):
        hand = dealt("QC / QS / QH / QD / JC JS JH JD AD TD", misdeal=rule).pass_to(4).hand
        search = new_search(seat_view(hand, 4), Random(0))
        piles = [pile for _ in range(2000 if COMPILED else 400) for pile in search.sample()[:4]]
        return sum(map(MISDEALS["no_ace_face_or_trump"].saving.isdisjoint, map(cards_in, piles)))

    assert poor_hands("off") > 0 == poor_hands("no_ace_face_or_trump")


def test_the_arena_deals_again_after_a_misdeal_with_no_doubler():
    rules, club = make_rules(misdeal="no_ace_face_or_trump"), BOTS["club"]
    records = []
    play_deal(rules, club, club, 0, MISDEALT_IN_THE_ARENA, records.append)
    assert [each.result.kind == "misdeal" for each in records] == [True, False] * 5
    assert {each.doublers for each in records} == {0}


def test_a_jack_from_the_blind_can_be_called_up_and_a_dealt_one_cannot():
    found = dealt("QC QS QH QD AD TD / JH", "JD 7C", **FROM_THE_BLIND).do("pick")
    assert found.legal(starting="call") == ["call JH"]
    held = dealt("QC QS QH QD AD JD / JH", "TD 7C", **FROM_THE_BLIND).do("pick")
    assert held.legal(starting="call") == []
    refused = held.refused("call JH")
    assert (refused.code, "only if it came in the blind" in refused.detail) == ("cannot_call", True)


def test_the_option_alone_allows_no_call_up():
    game = dealt("QC QS QH QD AD TD / JH", "JD 7C", call_up_from_blind_only=True).do("pick")
    assert game.refusal("call JH") == "cannot_call"


@pytest.mark.parametrize("moves", ["pick, call JH", "pick, call JH, bury JD 7C"])
def test_a_call_up_tells_the_others_what_was_in_the_blind(moves):
    game = dealt("QC QS QH QD AD TD / JH", "JD 7C", **FROM_THE_BLIND).do(moves)
    assert all("JD" in hand.deal.blind for hand in sample_hands(seat_view(game.hand, 2), 20))


def test_only_the_listed_blitzes_can_be_shown():
    game = dealt("QC QS JC JS JH JD", blitz_cards=["red_jacks", "black_jacks"])
    assert game.legal() == ["pass", "pick", "pick JC JS", "pick JH JD"]
    for shown in ("QC QS", "JC JS JH", "JC JH"):
        refused = game.refused(f"pick {shown}")
        assert refused.code == "cannot_blitz"
        assert refused.detail.startswith("A blitz is both black jacks or both red jacks, not")
    assert game.do("pick JD JH").view().multiplier == 2


def test_the_list_of_blitzes_is_kept_in_one_order():
    rules = make_rules(blitz_cards=["three_jacks", "red_queens", "black_queens", "red_queens"])
    assert rules == make_rules()
    assert replace(rules, blitz_cards=("red_jacks",)) == make_rules(blitz_cards=["red_jacks"])


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ([], "one or more of"),
        ("red_jacks", "a list of"),
        (["red_jack"], "Did you mean"),
        ([[]], "not"),
    ],
)
def test_a_bad_list_of_blitzes_is_refused(given, says):
    with pytest.raises(Malformed, match=says):
        make_rules(blitz_cards=given)
