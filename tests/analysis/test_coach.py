from random import Random

import msgspec
import pytest

from sheepshead.actions import PLAY
from sheepshead.analysis.coach import advise
from sheepshead.analysis.reasons import reason_for
from sheepshead.cards import DECK
from sheepshead.hand.view import SeatView, seat_view
from sheepshead.rules import Rules
from tests.support.positions import HANDS, VARIANTS, after, played

PICKED = "pick, bury 8C 7H"


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_the_coach_ranks_every_legal_action_once(variant):
    record, hands = played(variant, 3)
    for hand, written in zip(hands, record.actions, strict=False):
        if len(hand.tricks) + len(hand.trick) < 2:
            view = seat_view(hand, written.seat)
            options = advise(view, Random(0)).options
            assert sorted(str(o.action) for o in options) == sorted(map(str, view.legal_actions))
            payments = [option.expected_payment for option in options]
            assert payments == sorted(payments, reverse=True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_reason_is_a_sentence_that_names_no_card_unknown_to_the_seat(variant):
    for seed in range(8):
        record, hands = played(variant, seed)
        for hand, written in zip(hands, record.actions, strict=False):
            view = seat_view(hand, written.seat)
            known = msgspec.json.encode(view).decode()
            for action in view.legal_actions[:12]:
                reason = reason_for(view, action)
                assert reason[0].isupper()
                assert reason.endswith(".")
                assert all(card in known for card in DECK if card in reason)


def test_the_partner_is_told_to_give_points_to_the_pickers_trick():
    hands = HANDS.replace("B: JD", "B: KS").replace("9C KS", "9C JD")
    view = seat_view(after(hands, f"{PICKED}, QC, 7S, JS, 8D"), 4)
    assert reason_for(view, PLAY["KD"]) == "The trick is safe for your side: give it 4 points."
    assert "keep your bigger points" in reason_for(view, PLAY["7D"])


def test_a_defender_is_told_not_to_feed_the_picker():
    best, *_, worst = advise(seat_view(after(HANDS, f"{PICKED}, QC, JD"), 2), Random(0)).options
    assert best.action != PLAY["TD"]
    assert "Let the trick go" in best.reason
    assert best.expected_payment > worst.expected_payment


def test_off_turn_in_the_window_a_crack_is_weighed_against_keeping_quiet():
    rules = Rules(partner="called_ace", crack="window")
    advice = advise(seat_view(after(HANDS, "pick, call AC, bury 8C 7H", rules), 1), Random(0))
    [crack] = advice.options
    assert advice.if_quiet > crack.expected_payment
    assert crack.reason.endswith("Keeping quiet should pay better.")


def test_a_seat_with_nothing_to_do_gets_no_options():
    assert advise(seat_view(after(HANDS), 3), Random(0)).options == ()


def test_a_view_that_went_through_json_gets_the_same_advice():
    view = seat_view(after(HANDS, f"{PICKED}, QC, JD"), 2)
    sent = msgspec.json.decode(msgspec.json.encode(view), type=SeatView)
    assert advise(sent, Random(1)) == advise(view, Random(1))


def test_it_says_when_the_choice_makes_no_difference():
    twins = [[PLAY[f"8{suit}"], PLAY[f"7{suit}"]] for suit in "CSH"]
    hands = (hand for seed in range(50) for hand in played("jack", seed)[1][:-1])
    views = (seat_view(hand, hand.turn) for hand in hands)
    view = next(view for view in views if list(view.legal_actions) in twins)
    best, other = advise(view, Random(0)).options
    assert best.reason.endswith("The other choices should pay the same.")
    assert "the same" not in other.reason
    assert "the same" not in advise(seat_view(after(HANDS), 0), Random(0)).options[0].reason
