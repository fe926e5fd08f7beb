import pytest

from tests.support.deals import BLITZES, ORDINARY, TEN, UNDER
from tests.support.game import dealt

PICKER, PARTNER = 0, 1


def plain(first=0):
    return dealt(*BLITZES, first=first).pass_to(0).do("pick, bury 7S 7H")


def called(deal, declaration, first):
    game = dealt(*deal, first=first, preset="called_ace").pass_to(PICKER)
    return game.do(f"pick, {declaration}").decline()


def ace_of_hearts(first=PICKER, bury="7C 8H"):
    return called(ORDINARY, f"call AH, bury {bury}", first)


def under(card="AC", bury="JS AS", first=PICKER):
    return called(UNDER, f"call AH under {card}, bury {bury}", first)


def ten_of_hearts(first=PICKER):
    return called(TEN, "call TH, bury AC TC", first)


def last_trick(game):
    trick = game.view().tricks[-1]
    return trick.winner, trick.points


def test_the_first_seat_in_speaking_order_leads_whoever_picked():
    assert plain(first=3).decline().view().turn == 3


def test_a_player_must_follow_suit():
    game = plain().play("AC")
    assert game.playable() == "7C"
    assert game.refusal("QH") == game.refusal("AS") == "must_follow_suit"


def test_queens_jacks_and_diamonds_are_one_suit():
    assert plain().play("9D").playable() == "QH QD KD"
    assert plain().play("QC KD").playable() == "JS JH JD"


def test_a_player_out_of_the_suit_may_play_anything_and_a_jack_is_not_of_its_own_suit():
    assert plain(first=1).play("AS").playable() == "JS JH JD 8C AH TH"


@pytest.mark.parametrize(
    ("first", "trick", "winner", "points"),
    [
        (0, "AC 7C 8C TC KC", 0, 25),
        (0, "AD KD JD 8D 7D", 2, 17),
        (0, "QS QH JS JC 7D", 0, 10),
        (1, "TS AH KS 8S AC", 1, 36),
        (1, "AS TH KS 8S 9D", 0, 25),
        (1, "AS JD KS 8S AD", 2, 28),
    ],
)
def test_the_highest_trump_or_else_the_highest_of_the_suit_led_wins_and_leads(
    first, trick, winner, points
):
    game = plain(first).play(trick)
    assert last_trick(game) == (winner, points)
    assert game.view().turn == winner


def test_the_lowest_trump_beats_a_fail_ace():
    assert last_trick(ace_of_hearts().play("9H AH TH KH 7D")) == (4, 25)


def test_the_partner_may_lead_the_called_suit_only_with_the_ace():
    game = ace_of_hearts(first=PARTNER)
    assert game.playable() == "QD JS AS TS AH"
    assert game.refusal("7H") == "called_card_duty"


def test_the_partner_must_play_the_ace_when_its_suit_is_led():
    game = ace_of_hearts().play("9H")
    assert game.playable() == "AH"
    assert game.refusal("7H") == "called_card_duty"


def test_the_partner_may_not_throw_the_called_ace():
    game = ace_of_hearts(first=4).play("8C QH")
    assert game.playable() == "QD JS AS TS 7H"
    assert game.refusal("AH") == "called_card_duty"


def test_the_picker_may_lead_anything_after_an_ordinary_call():
    assert ace_of_hearts().playable() == "QC QS QH JC 7S 9H"


def test_the_picker_may_not_throw_the_hold_card():
    game = ace_of_hearts(first=4).play("8C")
    assert game.playable() == "QC QS QH JC 7S"
    assert game.refusal("9H") == "hold_card_duty"


def test_of_two_cards_in_the_called_suit_the_last_one_left_is_the_hold_card():
    game = ace_of_hearts(first=2, bury="7C 7S").play("AC 9C 8C")
    assert game.playable() == "QC QS QH JC 9H 8H"
    assert game.play("9H 7H / TC KC 8S").playable() == "QC QS QH JC"


def test_the_picker_follows_the_called_suit_with_any_card_of_it():
    assert ace_of_hearts(first=3, bury="7C 7S").play("KH 8S").playable() == "9H 8H"
    assert ace_of_hearts(first=3).play("KH 8S").playable() == "9H"


def test_defenders_have_no_duties():
    assert ace_of_hearts(first=2).playable() == "JH JD AC TC KS TH"


def test_the_duties_end_with_the_first_trick_of_the_called_suit():
    game = ace_of_hearts(bury="7C 7S").play("9H AH TH KH 7D / 8C")
    assert game.playable() == "QC QS QH JC 8H"


def test_no_duty_stops_a_player_from_playing_their_last_card():
    game = ace_of_hearts().play(
        "QC QD JH AD KD / QS JS JD TD 9D / QH TS TH KH 8D / JC AS TC 9C 7D / 7S 7H KS 9S 8S"
    )
    assert game.play("AC KC 8C").playable() == "9H"
    assert game.play("9H").playable() == "AH"


def test_after_a_ten_is_called_the_picker_leads_its_suit_only_with_the_ace():
    game = ten_of_hearts()
    assert game.playable() == "QC QS QH AS AH"
    assert game.refusal("7H") == "hold_card_duty"


def test_after_a_ten_is_called_the_picker_must_play_the_ace_to_its_suit():
    game = ten_of_hearts(first=3).play("9H 7C")
    assert game.playable() == "AH"
    assert game.refusal("7H") == "hold_card_duty"


def test_after_a_ten_is_called_the_picker_may_not_throw_the_ace():
    game = ten_of_hearts(first=4).play("7C")
    assert game.playable() == "QC QS QH AS 7H"
    assert game.refusal("AH") == "hold_card_duty"


def test_a_called_ten_has_the_duties_of_a_called_ace():
    assert ten_of_hearts(first=PARTNER).playable() == "QD JC TS KS TH"
    assert ten_of_hearts().play("AH").playable() == "TH"
    assert ten_of_hearts(first=4).play("7C QH").playable() == "QD JC TS KS 8H"


def test_a_called_ten_beats_its_ace_but_not_trump():
    assert last_trick(ten_of_hearts().play("AH TH KH 9H 7C")) == (PARTNER, 25)
    assert last_trick(ten_of_hearts().play("AH TH KH 9H 7D")) == (4, 25)


def test_a_ten_that_is_not_called_loses_to_its_ace():
    assert last_trick(ten_of_hearts().play("AS TS 9S 8S 7S")) == (PICKER, 21)


def test_the_under_card_leads_the_called_suit():
    game = under().play("AC")
    assert (game.view().led, game.playable()) == ("hearts", "AH")


def test_the_picker_must_play_the_under_card_to_the_called_suit():
    game = under(first=4).play("8H")
    assert game.playable() == "AC"
    assert game.refusal("QC") == "hold_card_duty"


def test_the_under_card_neither_follows_its_own_suit_nor_may_be_thrown_on_it():
    game = under(first=4).play("8C")
    assert game.playable() == "QC QS QH QD JC"
    assert game.refusal("AC") == "hold_card_duty"


def test_a_trump_put_under_does_not_follow_trump():
    game = under("QC", first=4).play("8D")
    assert game.playable() == "QS QH QD JC"
    assert game.refusal("QC") == "must_follow_suit"


def test_the_under_card_never_wins_but_its_points_count():
    trick = under("QC").play("QC AH TH KH 8H").view(PARTNER).tricks[0]
    assert (trick.winner, trick.points) == (PARTNER, 28)


def test_only_the_picker_and_the_winner_of_its_trick_see_the_under_card_or_its_points():
    game = under().play("AC AH TH KH")
    assert [game.view(seat).trick[0].card for seat in (PICKER, PARTNER)] == ["AC", None]
    game.play("8H")
    views = [game.view(seat) for seat in (PICKER, PARTNER, 2, None)]
    assert [view.tricks[0].cards[0].card for view in views] == ["AC", "AC", None, None]
    assert [view.points[PARTNER] for view in views] == [36, 36, 25, 25]


def test_the_duties_still_hold_with_two_cards_left():
    game = ace_of_hearts().play("QC QD JH AD KD / QS JS JD TD 9D / QH TS TH KH 8D / JC AS TC 9C 7D")
    assert game.play("7S").playable() == "7H"


def test_once_play_has_begun_only_cards_are_offered():
    assert plain().play("AC").legal() == ["7C"]
