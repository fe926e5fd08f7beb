from random import Random

import pytest

from sheepshead.bots import BOTS
from sheepshead.hand.view import seat_view
from sheepshead.options import make_rules
from sheepshead.rules import PRESETS
from tests.support.deals import BLITZES, ORDINARY, TEN, UNDER
from tests.support.figures import gain_over_random, table_figures
from tests.support.game import dealt, written
from tests.support.lively import lively_script
from tests.support.records import any_rules

RUBBISH = "7C 8C 7S 8S 9H 7D"


def club(game, seat=None):
    view = seat_view(game.hand, game.hand.turn if seat is None else seat)
    action = BOTS["club"](view, Random(0))
    return action and written(action)


def test_club_has_a_legal_answer_wherever_others_have_left_the_hand():
    rng = Random(5)
    for _ in range(300):
        for hand in lively_script(any_rules(rng), rng).hands():
            for seat in hand.order if hand.window else {hand.turn} - {None}:
                view = seat_view(hand, seat)
                allowed = view.legal_actions + [None] * (seat != hand.turn)
                assert BOTS["club"](view, rng) in allowed


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        (RUBBISH, "pass"),
        ("AC AS AH TC TS 7D", "pass"),
        ("QS QD JC 9D AS 7H", "pick"),
        ("QC QS JC AD 9D AH", "pick QC QS"),
        ("QH QD 7D AC 7S 8H", "pick"),
        ("QS QD JD 9D AS 7H", "pass"),
    ],
)
def test_club_picks_on_trump_blitzes_with_some_to_spare_and_fears_its_own_jack(hand, move):
    assert club(dealt(hand)) == move


def test_club_needs_more_to_pick_with_no_partner():
    assert club(dealt("QS QD JC 9D AS 7H", partner="none")) == "pass"


def test_club_picks_when_it_must():
    assert club(dealt(f"////{RUBBISH}", no_pick="forced_pick").pass_to(4)) == "pick"


def test_club_keeps_its_trump_and_buries_points():
    assert club(dealt("QC QH JS AD 9D 7C", "TS TH").do("pick")) == "bury TS TH"


def test_club_buries_to_get_out_of_a_suit():
    assert club(dealt("QC QH JS 9D KC 9C", "KS 7H").do("pick")) == "bury KS 7H"


def test_club_goes_alone_on_a_great_hand_but_keeps_a_secret_solo_secret():
    assert club(dealt("QC QS QH JC AD 9D", "TS TH").do("pick")) == "go_alone"
    assert club(dealt("QC QS QH JC AD JD", "TS TH").do("pick")) == "bury TS TH"


def test_club_calls_up_when_it_needs_help():
    assert club(dealt("QC QH JD 9D 7C 8C", "TS TH", call_up=True).do("pick")) == "call JH"


def test_club_calls_its_shortest_suit_and_keeps_a_cheap_hold_card():
    game = dealt("QC QH JS 9D TC KC", "7H 9C", preset="called_ace").do("pick")
    assert club(game) == "call AH"


def test_club_puts_its_least_useful_card_under():
    game = dealt("QH JS 9D 8D AC AS", "7C 7D", preset="called_ace").do("pick")
    assert club(game) == "call AH under 7C"


def test_club_calls_the_ten_of_a_bare_ace():
    assert club(dealt(*TEN, preset="called_ace").do("pick")) == "call TS"


@pytest.mark.parametrize(
    ("hand", "move"),
    [(RUBBISH, "decline"), ("QS QH JC 9D AS 7C", "crack"), ("QC QS JC AD 9D AH", "crack QC QS")],
)
def test_club_cracks_on_a_strong_hand_in_turn_or_in_the_window(hand, move):
    game = dealt(f"JD / {hand}", "TS TH").do("pick, bury TS TH")
    assert club(game) == move
    game = dealt(f"JD / {hand}", "TS TH", crack="window", partner="none").do("pick, bury TS TH")
    assert club(game, 1) == (None if move == "decline" else move)


def test_club_recracks_only_on_a_strong_hand():
    bids = "pick, bury 7S 7H, 1 crack, decline, decline, decline"
    assert club(dealt(*BLITZES).do(bids)) == "recrack QC QS"
    assert club(dealt("QH JS 9D 8D 7C 8C // JD", "7S 7H").do(bids)) == "decline"


def test_club_does_not_show_its_hand_once_the_stakes_are_capped():
    assert club(dealt("QC QS JC AD 9D AH", max_multiplier=1)) == "pick"


def test_club_leads_trump_on_the_picking_side_and_fail_against_it():
    def lead(seat):
        return club(dealt(*BLITZES, first=seat).pass_to(0).do("pick, bury 7S 7H").decline())

    assert (lead(0), lead(2), lead(1)) == ("QC", "JD", "AS")


def test_club_leads_the_called_suit_as_a_defender():
    game = dealt(*UNDER, first=4, preset="called_ace").pass_to(0)
    assert club(game.do("pick, call AH under AC, bury JS AS").decline()) == "8H"


def test_club_gives_points_to_a_friends_trick_and_none_to_a_foes():
    def on_the_pickers_top_queen(called):
        game = dealt(*ORDINARY, preset="called_ace").do(f"pick, call {called}, bury 9H 8H")
        return club(game.play("QC JS JD TD 7D / QS QD JH AD 8D / QH"))

    assert on_the_pickers_top_queen("AS") in ("AH", "TS")
    assert on_the_pickers_top_queen("AC") == "7H"


def test_club_takes_a_fat_trick_as_cheaply_as_it_can():
    game = dealt(*ORDINARY, first=1).pass_to(0).do("pick, bury 7C 7S").play("AS KS 9S 8S")
    assert club(game) == "JC"


@pytest.mark.parametrize("no_pick", ["leaster", "moster"])
def test_club_ducks_a_fat_trick_when_all_have_passed(no_pick):
    game = dealt("QC QS JC 7D 9H 8H / AS / TS / KS / 9S", first=1, no_pick=no_pick)
    assert club(game.pass_to(0).do("pass").play("AS TS KS 9S")) in ("9H", "8H")


def test_club_takes_an_empty_trick_only_where_a_leaster_needs_one():
    def last_to_play(**options):
        hands = "QC 7D KH 7H 8H 9H / 7C / 8C / 9C / KC"
        game = dealt(hands, first=1, **options).do("pass, pass, pass, pass, pass")
        return club(game.play("7C 8C 9C KC"))

    assert last_to_play() in ("QC", "7D")
    assert last_to_play(leaster_needs_trick=False) == last_to_play(no_pick="moster") == "KH"


@pytest.mark.slow
def test_five_club_bots_look_like_a_real_table():
    """A sample this small is good to two points. The benchmark holds 20,000 hands to 60–75%."""
    figures = table_figures(1500)
    assert 0.60 <= figures.picks_won <= 0.75 + 0.02
    assert 0.04 <= figures.passed_out <= 0.15


def test_club_gains_in_a_field_of_random():
    assert gain_over_random(400, make_rules(crack="off", solo_doubles=False)).gain >= 0.9


@pytest.mark.parametrize("preset", PRESETS)
def test_club_is_clearly_ahead_of_random_in_every_preset(preset):
    score = gain_over_random(50, make_rules(preset))
    assert score.gain > score.interval
