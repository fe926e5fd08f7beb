"""Unless a test says otherwise, seat 0 picks, seat 1 cracks, and seat 2 is the partner."""

import pytest

from sheepshead.hand.cracking import window_in_use
from tests.support.deals import BLITZES, UNDER
from tests.support.game import dealt


def buried(picker=0, declaration="", **options):
    return dealt(*BLITZES, **options).pass_to(picker).do(f"pick,{declaration} bury 7S 7H")


def in_the_window(first=0):
    game = dealt(*BLITZES, first=first, preset="called_ace", crack="window").pass_to(0)
    return game.do("pick, call AH, bury 7S AC")


def recrackers_seen(game):
    return [game.view(seat).recracker for seat in (0, 1, 2, None)]


def test_every_seat_after_the_picker_is_asked_even_the_partner_who_can_only_decline():
    game = buried(picker=1)
    assert game.view().asking == (2, 3, 4)
    assert game.legal() == ["decline"]
    assert game.refusal("2 crack") == "cannot_crack"
    assert game.do("2 decline").legal() == ["decline", "crack"]


def test_a_seat_that_passed_is_not_asked_and_is_told_why():
    refusal = buried(picker=1).refused("0 crack")
    assert refusal.code == "not_your_turn"
    assert "Seat 0 passed" in refusal.detail


def test_when_all_decline_the_first_seat_leads():
    view = buried(picker=1).do("2 decline, 3 decline, 4 decline").view()
    assert (view.phase, view.turn, view.multiplier) == ("play", 0, 1)


def test_when_the_last_seat_picks_nobody_may_crack():
    assert buried(picker=4).view().phase == "play"


def test_a_table_can_play_without_cracks():
    game = buried(crack="off")
    assert game.view().phase == "play"
    assert game.refusal("1 crack") == "wrong_phase"


def test_the_first_crack_ends_the_round():
    assert buried().do("1 crack").refusal("3 crack") == "wrong_phase"


def test_the_recrack_offer_goes_clockwise_from_the_cracker_past_those_who_passed():
    assert buried(picker=1).do("2 decline, 3 crack").view().asking == (4, 1, 2)


@pytest.mark.parametrize("alone", [{"declaration": "go_alone,"}, {"partner": "none"}])
def test_where_the_table_knows_of_no_partner_only_the_picker_is_asked_and_is_named(alone):
    game = buried(**alone).do("1 crack")
    assert (game.view().asking, game.view().sealed) == ((0,), False)
    assert recrackers_seen(game.do("0 recrack")) == [0, 0, 0, 0]


def test_a_secret_solo_is_asked_about_like_any_other_hand():
    view = buried(picker=2).do("3 crack").view()
    assert (view.asking, view.sealed) == ((4, 2), True)


def test_a_picker_who_is_the_only_one_left_to_ask_answers_openly():
    view = buried(picker=3).do("4 crack").view()
    assert (view.asking, view.sealed) == ((3,), False)


@pytest.mark.parametrize("named", [True, False])
def test_a_defender_who_is_offered_the_recrack_can_only_decline(named):
    game = buried(name_recracker=named).do("1 crack, 2 decline")
    assert game.legal() == ["decline"]
    assert game.refusal("3 recrack") == "cannot_recrack"


def test_a_named_recrack_ends_the_round_and_shows_the_partner():
    game = buried(name_recracker=True).do("1 crack, 2 recrack")
    assert (game.view().phase, game.view().partner) == ("play", 2)
    assert recrackers_seen(game) == [2, 2, 2, 2]


def test_the_pickers_named_recrack_does_not_show_the_partner():
    game = buried(name_recracker=True).do("1 crack, decline, decline, decline, 0 recrack")
    assert game.view().partner_status == "unknown"


def test_a_sealed_recrack_shows_nothing_until_the_last_answer():
    game = buried().do("1 crack, 2 recrack JS JH JD, 3 decline, 4 decline")
    assert (game.view().recracked, game.view().multiplier, game.view().blitzes) == (False, 2, ())
    assert game.legal() == ["decline", "recrack", "recrack QC QS"]


def test_a_partners_sealed_recrack_shows_its_cards_but_not_its_maker():
    game = buried().do("1 crack, 2 recrack JS JH JD").decline()
    view = game.view(0)
    assert (view.recracked, view.multiplier, view.partner_status) == (True, 8, "unknown")
    assert [(blitz.seat, blitz.cards) for blitz in view.blitzes] == [(None, ("JS", "JH", "JD"))]
    assert recrackers_seen(game) == [None, None, 2, None]


def test_the_pickers_sealed_recrack_is_named():
    game = buried().do("1 crack, decline, decline, decline, 0 recrack")
    assert recrackers_seen(game) == [0, 0, 0, 0]


def test_the_first_sealed_recrack_stands_and_a_later_one_is_void():
    view = buried().do("1 crack, 2 recrack, decline, decline, 0 recrack QC QS").view()
    assert (view.multiplier, view.blitzes, view.recracker) == (4, (), None)


def test_a_player_gets_one_blitz_a_hand():
    game = dealt("QC QS QH QD", "7S 7H", partner="none").do("pick QC QS, bury 7S 7H, 1 crack")
    assert game.legal() == ["decline", "recrack"]
    assert game.refusal("recrack QH QD") == "cannot_blitz"


def test_a_blitz_on_the_recrack_may_use_the_blind_but_not_the_bury():
    game = dealt("QC QH QD 7C 8C 9C", "QS 7H", partner="none").do("pick, bury QD 7H, 1 crack")
    assert game.legal() == ["decline", "recrack", "recrack QC QS"]
    assert game.refusal("recrack QH QD") == "card_not_held"


def test_the_under_card_cannot_be_shown_in_a_blitz():
    game = dealt(*UNDER, preset="called_ace", crack="window")
    game.do("pick, call AH under QD, bury AC AS, 2 crack")
    assert game.legal(starting="recrack") == ["recrack", "recrack QC QS"]
    assert game.refusal("0 recrack QH QD") == "card_not_held"


def test_a_table_can_keep_the_blitz_recrack_for_the_partner():
    game = buried(blitz_recrack="partner_only").do("1 crack QH QD")
    assert "recrack JS JH JD" in game.legal()
    assert game.do("decline, decline, decline").refusal("0 recrack QC QS") == "cannot_blitz"
    assert "pick QC QS" in dealt(*BLITZES, blitz_recrack="partner_only").legal()


def test_in_the_window_any_defender_may_crack_out_of_turn():
    game = in_the_window()
    cracks = [game.legal(seat, "crack") for seat in range(5)]
    assert cracks == [[], ["crack", "crack QH QD"], [], ["crack"], ["crack"]]
    assert (game.do("4 crack").view().multiplier, game.view().turn) == (2, 0)


@pytest.mark.parametrize("seat", [0, 2, 4], ids=["picker", "partner", "passed"])
def test_in_the_window_too_only_a_non_passing_defender_may_crack(seat):
    assert in_the_window(first=4).refusal(f"{seat} crack") == "cannot_crack"


def test_there_is_one_crack_and_one_recrack_and_the_crack_comes_first():
    game = in_the_window()
    assert game.refusal("0 recrack") == "cannot_recrack"
    assert game.do("1 crack").refusal("3 crack") == "cannot_crack"
    assert game.refusal("3 recrack") == "cannot_recrack"
    assert game.do("2 recrack").refusal("0 recrack") == "cannot_recrack"


def test_a_partner_who_passed_may_not_recrack():
    assert in_the_window(first=2).do("1 crack").refusal("2 recrack") == "cannot_recrack"


def test_a_recrack_in_the_window_is_named_whatever_the_option_says():
    game = dealt(*BLITZES, partner="called_ace", crack="window", name_recracker=False)
    assert game.do("pick, call AH, bury 7S AC, 1 crack, 2 recrack").view().partner == 2


def test_nobody_declines_in_the_window_and_the_first_lead_shuts_it():
    game = in_the_window()
    assert game.refusal("1 decline") == "wrong_phase"
    assert game.do("0 QC").refusal("1 crack") == "wrong_phase"
    assert game.legal(3) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "window"),
    [({}, False), ({"declaration": "go_alone,"}, True), ({"partner": "none"}, True)],
)
def test_a_hidden_jack_is_cracked_in_turn_even_at_a_table_with_the_window(options, window):
    view = buried(crack="window", **options).view()
    assert (view.window, view.phase) == (window, "play" if window else "crack")


def test_the_window_is_worth_waiting_for_only_while_someone_might_use_it():
    assert window_in_use(in_the_window().hand)
    assert window_in_use(in_the_window().do("1 crack").hand)
    assert not window_in_use(in_the_window().do("1 crack, 0 recrack").hand)
    assert not window_in_use(in_the_window(first=1).hand)
    assert not window_in_use(in_the_window().do("QC").hand)
