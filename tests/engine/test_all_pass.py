"""Tricks are in seat order."""

import pytest

from sheepshead.hand.settle import settle
from tests.support.game import dealt, played

ALL_PASS = "pass, pass, pass, pass, pass"

CLOSE = (
    "KD JS JC QC TD / 9H 8H JH 7H TH / 8D JD 9D QS QD / 9C TS TC 7C QH / KH AS 7D 7S AH"
    " / 8C KS 9S AC 8S"
)
"""Seats take 0, 15, 38, 29 and 23. The blind is 15: seat 3 takes the first trick, 1 the last."""

TIED_LOW = (
    "AC KC 7C 8C JD / QS QC AD 7D 8D / AS TS 9S TC 7S / 8H TH JC 9H 7H / JH 9C QH KD QD"
    " / TD 8S JS KH KS"
)
TIED_HIGH = (
    "KH TH AH 7C 7H / KS QS TS QD 8S / JC QC QH JS AD / AC KC AS TC 8C / 8D KD JH TD 9H"
    " / 9D 9C 9S JD 7S"
)
SWEPT = (
    "JC KD 9D JS 8D / QH 7D JH JD AD / TD 9C TC 8C AC / QC 8S KC 9S TH / 7C TS 9H 7H KS"
    " / QD 7S 8H KH AH"
)


def test_a_leaster_is_played_with_no_sides_and_no_cracks():
    view = dealt(first=2).do(ALL_PASS).view(0)
    assert (view.phase, view.turn, view.window) == ("play", 2, False)
    assert (view.no_pick, view.partner_status, view.blind) == ("leaster", "none", None)


@pytest.mark.parametrize(
    ("leaster_blind", "points", "payments"),
    [
        ("last_trick", (0, 30, 38, 29, 23), (-5, -5, -5, -5, 20)),
        ("first_trick", (0, 15, 38, 44, 23), (-5, 20, -5, -5, -5)),
        ("nobody", (0, 15, 38, 29, 23), (-5, 20, -5, -5, -5)),
    ],
)
def test_the_fewest_points_with_a_trick_collects_the_first_stake_in_a_leaster(
    leaster_blind, points, payments
):
    result = played(CLOSE, ALL_PASS, leaster_blind=leaster_blind, stakes=[5, 6, 7])
    assert (result.kind, result.points, result.payments) == ("leaster", points, payments)
    assert (result.picker, result.picking_points) == (None, None)


def test_a_table_can_let_a_seat_with_no_trick_win_the_leaster():
    assert played(CLOSE, ALL_PASS, leaster_needs_trick=False).payments == (4, -1, -1, -1, -1)


def test_a_seat_that_takes_every_trick_is_the_only_one_that_can_win_the_leaster():
    assert played(SWEPT, ALL_PASS).payments == (4, -1, -1, -1, -1)


def test_a_tied_leaster_pays_nothing():
    result = played(TIED_LOW, ALL_PASS)
    assert (result.points, result.payments) == ((31, 17, 55, 0, 17), (0,) * 5)


@pytest.mark.parametrize(
    ("leaster_blind", "payments"),
    [("last_trick", (1, 1, -4, 1, 1)), ("first_trick", (1, 1, 1, -4, 1))],
)
def test_the_most_points_pays_in_a_moster(leaster_blind, payments):
    result = played(CLOSE, ALL_PASS, no_pick="moster", leaster_blind=leaster_blind)
    assert (result.kind, result.payments) == ("moster", payments)


def test_a_seat_that_takes_every_trick_collects_in_a_moster():
    assert played(SWEPT, ALL_PASS, no_pick="moster").payments == (4, -1, -1, -1, -1)


def test_a_tied_moster_pays_nothing():
    result = played(TIED_HIGH, ALL_PASS, no_pick="moster")
    assert (result.points, result.payments) == ((36, 41, 41, 2, 0), (0,) * 5)


@pytest.mark.parametrize(
    ("hands", "loser"),
    [
        ("QC QS / JC JS JH AD / QH QD / JD TD KD 9D / 8D 7D", 1),
        ("JC JS JH / QC QS AD / QH QD / JD TD KD 9D / 8D 7D", 1),
        ("JC JS JH / QH QS / QD JD / AD TD KD 9D 8D 7D / QC", 1),
        ("QC QS / JC JS JH / QD JD / AD TD KD 9D 8D / QH 7D", 0),
        ("QC JC / QS JS / QH JH / QD JD / AD TD KD 9D 8D 7D", 4),
    ],
)
def test_a_schwanzer_counts_queens_3_jacks_2_and_diamonds_1_and_the_top_trump_loses_a_tie(
    hands, loser
):
    game = dealt(hands, "7S 7H", no_pick="schwanzer").do(ALL_PASS)
    result = settle(game.hand)
    assert (result.kind, result.points, result.trick_winners) == ("schwanzer", (0,) * 5, ())
    assert result.payments == tuple(-4 if seat == loser else 1 for seat in range(5))


def test_seats_that_sit_out_have_no_part_in_a_hand_that_all_passed():
    result = dealt(players=7, no_pick="schwanzer").do(ALL_PASS).finish()
    assert result.payments == (-4, 1, 1, 1, 1, 0, 0)
    result = played(CLOSE, ALL_PASS, players=6, leaster_needs_trick=False)
    assert result.payments == (4, -1, -1, -1, -1, 0)


def test_a_doubler_is_thrown_in_unpaid():
    result = settle(dealt(no_pick="doubler", doublers=3, max_multiplier=4).do(ALL_PASS).hand)
    assert (result.kind, result.multiplier, result.payments) == ("doubler", 4, (0,) * 5)


def test_a_hand_in_play_cannot_be_settled():
    with pytest.raises(ValueError, match="play phase"):
        settle(dealt().do(ALL_PASS).hand)


def test_the_explanation_says_who_won_or_lost_and_why():
    assert played(CLOSE, ALL_PASS).explanation == (
        "Seat 1 took the blind, worth 15, with the last trick.",
        "Seat 4 has the leaster's fewest points among those with a trick: 23.",
        "Seat 4 collects 1 from each other player.",
    )
    tied = dealt("QC QS / JC JS JH / QD JD / AD TD KD 9D 8D / QH 7D", no_pick="schwanzer")
    assert tied.do(ALL_PASS).finish().explanation == (
        "Seat 0 has the schwanzer's highest count, 6, and the highest trump of those tied on it.",
        "Seat 0 pays 1 to each other player.",
    )
