import pytest

from tests.support.deals import BLITZES, ORDINARY, TEN, UNDER
from tests.support.game import dealt


def picked(hand, blind, **options):
    return dealt(hand, blind, **options).do("pick")


def at_called_ace(hand, blind, **options):
    return picked(hand, blind, preset="called_ace", **options)


def partner_as_seen(game):
    """By seat, then by a spectator: the partner's seat, or what is known instead."""
    views = [game.view(seat) for seat in (0, 1, 2, 3, 4, None)]
    return " ".join(str(v.partner) if v.partner is not None else v.partner_status for v in views)


def test_any_two_cards_may_be_buried_trump_included():
    buries = picked(*BLITZES).legal(starting="bury")
    assert len(buries) == 28
    assert "bury QC QS" in buries


@pytest.mark.parametrize("bury", ["", "7S", "7S 7S", "7S 7H AC", "7S 7H 7H"])
def test_the_bury_is_two_different_cards(bury):
    assert picked(*BLITZES).refusal(f"bury {bury}") == "bad_bury"


def test_four_handed_the_bury_is_four_cards():
    game = picked("QC QS", "7C 7S 7H 8H", preset="four_handed")
    assert game.refusal("bury 7C 7S") == "bad_bury"
    assert game.do("bury 7C 7S 7H 8H").view().card_counts == (7, 7, 7, 7)


def test_only_the_holder_of_the_jack_knows_the_partner_until_it_is_played():
    game = picked(*BLITZES).do("bury 7S 7H")
    assert partner_as_seen(game) == "unknown unknown 2 unknown unknown unknown"
    assert partner_as_seen(game.play("QC KD JD")) == "2 2 2 2 2 2"


def test_a_picker_who_holds_the_jack_is_alone_in_secret_until_it_is_played():
    game = picked("JD", "7S 7H").do("bury 7S 7H")
    assert partner_as_seen(game) == "none unknown unknown unknown unknown unknown"
    assert partner_as_seen(game.play("JD")) == "none none none none none none"


def test_a_picker_who_buries_the_jack_is_alone_in_secret_to_the_end():
    game = picked("QC", "JD 7H").do("bury JD 7H")
    assert game.finish().partner is None
    assert partner_as_seen(game) == "none unknown unknown unknown unknown unknown"


@pytest.mark.parametrize("preset", ["standard", "called_ace"])
def test_going_alone_is_announced_and_makes_the_jack_a_defender(preset):
    game = picked(*BLITZES, preset=preset).do("go_alone")
    assert partner_as_seen(game) == "none none none none none none"
    assert game.do("bury 7S 7H").finish().partner is None


@pytest.mark.parametrize("move", ["go_alone", "call AH"])
def test_with_no_partner_in_the_game_the_picker_just_buries(move):
    game = picked(*BLITZES, partner="none")
    assert game.refusal(move) == "cannot_call"
    assert game.do("bury 7S 7H").finish().partner is None


@pytest.mark.parametrize("first", ["go_alone", "call AH"])
@pytest.mark.parametrize("second", ["go_alone", "call AS"])
def test_the_picker_declares_once(first, second):
    assert at_called_ace(*ORDINARY).do(first).refusal(second) == "cannot_call"


@pytest.mark.parametrize(
    ("hand", "blind", "calls"),
    [
        ("JD QC QS QH 7C 8C", "7S 7H", ["call JH"]),
        ("JD JH QS QH 7C 8C", "7S 7H", ["call JS"]),
        ("JC JS QS QH 7C 8C", "JD 7H", ["call JH"]),
        ("JD JH QS QH 7C 8C", "JS 7H", ["call JC"]),
        ("JD JH JS JC 7C 8C", "7S 7H", []),
        ("QC QS QH QD 7C 8C", "7S 7H", []),
    ],
)
def test_a_picker_with_the_jack_may_call_up_to_the_lowest_jack_lacked(hand, blind, calls):
    assert picked(hand, blind, call_up=True).legal(starting="call") == calls


def test_calling_up_is_off_unless_the_table_allows_it():
    assert picked("JD QC QS QH 7C 8C", "7S 7H").refusal("call JH") == "cannot_call"


def test_the_holder_of_the_jack_called_up_is_the_partner_and_has_no_duties():
    game = picked("JD QC QS QH 7C 8C / JH JS AS TS KS 9S", "7S 7H", call_up=True)
    game.do("call JH, bury 7S 7H")
    assert (game.view().called, game.view(1).partner) == ("JH", 1)
    assert game.play("7C").playable() == "JS JH AS TS KS 9S"


def test_a_picker_need_not_call_up():
    assert picked("JD", "7S 7H", call_up=True).do("bury 7S 7H").finish().partner is None


def test_at_called_ace_the_call_comes_before_the_bury():
    game = at_called_ace(*ORDINARY)
    assert game.legal() == ["call AC", "call AS", "call AH", "go_alone"]
    assert game.refusal("bury 7C 7S") == "must_call"


@pytest.mark.parametrize("call", ["AC", "AS", "TH", "AD", "JD", "AH under QC"])
def test_an_ordinary_call_names_the_lacked_ace_of_a_fail_suit_held(call):
    game = at_called_ace("QC QS QH QD AC 7C", "JC 7H")
    assert game.legal(starting="call") == ["call AH"]
    assert game.refusal(f"call {call}") == "cannot_call"


def test_the_bury_must_leave_a_hold_card():
    game = at_called_ace(*ORDINARY).do("call AH")
    assert game.refusal("bury 9H 8H") == "bad_bury"
    assert len(game.legal()) == 27
    assert at_called_ace(*ORDINARY).do("call AC").refusal("bury 7C 7S") == "bad_bury"


def test_the_called_ace_knows_its_side_and_nobody_else_is_told():
    game = at_called_ace(*ORDINARY).do("call AH")
    assert partner_as_seen(game) == "unknown 1 unknown unknown unknown unknown"


def test_a_picker_with_no_ordinary_call_calls_with_any_card_under():
    game = at_called_ace(*UNDER)
    held = game.view(0).cards
    assert game.legal(starting="call") == [f"call AH under {card}" for card in held]
    assert game.refusal("call AH") == "cannot_call"
    assert game.refusal("call TC") == "cannot_call"


def test_a_picker_with_only_trump_may_call_any_ace_under():
    assert len(at_called_ace("QC QS QH QD JC JS", "JH JD").legal(starting="call")) == 3 * 8


def test_the_table_knows_that_the_call_is_under_but_not_the_card():
    game = at_called_ace(*UNDER).do("call AH under AC")
    assert [game.view(seat).called_under for seat in (0, 1, None)] == [True] * 3
    assert [game.view(seat).under_card for seat in (0, 1, None)] == ["AC", None, None]


def test_the_under_card_cannot_be_buried():
    game = at_called_ace(*UNDER).do("call AH under AC")
    assert game.refusal("bury AC AS") == "bad_bury"
    assert len(game.legal()) == 21


def test_without_call_under_that_picker_can_only_go_alone():
    game = at_called_ace(*UNDER, call_under=False)
    assert game.legal() == ["go_alone"]
    assert game.refusal("call AH under AC") == "cannot_call"


def test_a_picker_with_all_three_aces_calls_a_ten_that_is_lacked():
    game = at_called_ace(*TEN)
    assert game.legal() == ["call TS", "call TH", "go_alone"]
    assert game.refusal("call TC") == "cannot_call"


def test_the_ace_of_a_called_ten_cannot_be_buried_even_with_another_of_its_suit_kept():
    game = at_called_ace(*TEN).do("call TH")
    assert game.refusal("bury AH AC") == "bad_bury"
    assert "bury AC 7H" in game.legal()


def test_a_picker_with_all_three_aces_and_tens_can_only_go_alone():
    assert at_called_ace("AC AS AH TC TS 7H", "TH QC").legal() == ["go_alone"]


def test_calling_up_is_no_part_of_called_ace():
    game = at_called_ace("JD QC QS QH 7C 8C", "JS JC", call_up=True)
    assert game.legal(starting="call") == ["call AC"]


def test_a_picker_who_called_up_has_no_hold_card():
    assert "bury JD 7D" in picked("JD 7D 7C 8C 9C KC", "7S 7H", call_up=True).do("call JH").legal()


@pytest.mark.parametrize(
    ("deal", "options", "advice"),
    [
        (TEN, {"partner": "called_ace"}, "may call TS or TH, with no card under."),
        (UNDER, {"partner": "called_ace"}, "may call AH, with a card under."),
        (UNDER, {"partner": "called_ace", "call_under": False}, "and can only go alone."),
        (("JD QC QS QH 7C 8C", "7S 7H"), {"call_up": True}, "may call JH."),
        (BLITZES, {}, "the jack of diamonds is the partner."),
    ],
)
def test_a_refused_call_says_what_could_be_called(deal, options, advice):
    assert picked(*deal, **options).refused("call JC").detail.endswith(advice)
