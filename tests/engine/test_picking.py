import pytest

from tests.support.deals import BLITZES
from tests.support.game import cards, dealt


def test_the_dealers_left_speaks_first():
    game = dealt(first=3)
    assert (game.view().dealer, game.view().turn) == (2, 3)
    assert game.do("pass, pass").view().turn == 0


def test_the_first_pick_ends_the_round_and_takes_the_blind():
    game = dealt(*BLITZES).do("0 pass, 1 pick")
    assert game.view(1).cards == cards("QH QD KD 7C AS TS 7S 7H")
    assert game.refusal("2 pick") == "wrong_phase"


def test_only_the_picker_sees_the_blind_and_the_bury():
    game = dealt(*BLITZES).do("0 pick, bury AC 7H")
    assert (game.view(0).blind, game.view(0).bury) == (cards("7S 7H"), cards("AC 7H"))
    assert {(game.view(seat).blind, game.view(seat).bury) for seat in (1, 2, None)} == {(None,) * 2}


@pytest.mark.parametrize("blitz", ["QC QS", "QH QD", "JC JS JH", "JS JH JD"])
def test_a_blitz_on_the_pick_is_shown_and_doubles(blitz):
    game = dealt(blitz)
    assert f"pick {blitz}" in game.legal()
    view = game.do(f"pick {' '.join(reversed(cards(blitz)))}").view()
    assert (view.multiplier, view.blitzes[0].seat, view.blitzes[0].cards) == (2, 0, cards(blitz))


def test_four_jacks_offer_four_blitzes():
    assert dealt("JC JS JH JD 7C 7S").legal(starting="pick J") == [
        "pick JC JS JH",
        "pick JC JS JD",
        "pick JC JH JD",
        "pick JS JH JD",
    ]


@pytest.mark.parametrize("shown", ["QC QH", "QC", "QC QC", "JC JS", "JC JS JH JD", "QC JC JS"])
def test_nothing_else_is_a_blitz(shown):
    assert dealt("QC QH JC JS JH JD").refusal(f"pick {shown}") == "cannot_blitz"


def test_the_blind_does_not_count_toward_a_blitz_on_the_pick():
    assert dealt("QC 7C 8C 9C 7S 8S", "QS 7H").refusal("pick QC QS") == "card_not_held"


def test_a_table_can_play_without_blitzes():
    game = dealt(*BLITZES, blitz=False)
    assert game.legal() == ["pass", "pick"]
    assert game.refusal("pick QC QS") == "cannot_blitz"
    assert game.do("pick, bury 7S 7H").refusal("1 crack QH QD") == "cannot_blitz"


@pytest.mark.parametrize(("players", "last"), [(3, 2), (4, 3), (5, 4), (6, 4), (7, 4)])
def test_under_forced_pick_the_last_seat_may_not_pass(players, last):
    game = dealt(no_pick="forced_pick", players=players).pass_to(last)
    assert game.legal() == ["pick"]
    assert game.refusal("pass") == "must_pick"


def test_after_ten_doublers_the_last_seat_must_pick():
    assert dealt(no_pick="doubler", doublers=9).pass_to(4).legal() == ["pass", "pick"]
    assert dealt(no_pick="doubler", doublers=10).pass_to(4).refusal("pass") == "must_pick"
    assert dealt(no_pick="leaster", doublers=10).pass_to(4).legal() == ["pass", "pick"]
