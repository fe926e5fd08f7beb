"""Seat 0 picks and buries the blind, and seat 2 holds the jack. Tricks are in seat order."""

import pytest

from tests.support.deals import BLITZES
from tests.support.game import dealt, played

TAKING = {
    "every trick": "JH 8H QC QS KD / JS AH QD 7D JC / TC 7H KC 8C 7C / TH 8S 7S KH 9H"
    " / 8D KS TD AC 9C / 9D TS JD AS 9S",
    120: "AD QD QS TD JC / 9C 7H 7S 9S 8S / KD KH 7D TH 8H / JS AH QC QH JH / 8D AC 9D TS KC"
    " / 7C TC JD AS 8C",
    91: "JH 7D 9D JS JC / QD 8S QH 7H 7S / TC 9S AC KC KS / 9C 8H KH 9H AH / QS 8D JD 8C QC"
    " / AD TH KD 7C AS",
    90: "TS 9S 8D 7S KS / QS QH KD QC 9D / AH 9H JD 7H 8H / JS TD JH 7D QD / 8S 7C AD AS TH"
    " / 8C AC JC KC TC",
    61: "7C AH KC KH 8C / AS TS 7S KS 9S / QD 8D JC QH 7D / KD QC TD JH AD / AC 9H 8S TH 8H"
    " / TC 7H JD 9D 9C",
    60: "9C KC 8C TH AC / 9D TC QC 7H 7C / 7D JH JD JC KD / AS 8H TS KH 9H / 8S JS QH 8D QD"
    " / 9S KS QS 7S AD",
    31: "7C TC AH KC 9C / QD AC TD KS 8C / JH QH 9D KD JS / 7S 8S 9S TS QC / KH 7H 7D TH AD"
    " / AS 8H JD 9H JC",
    30: "9H AH KH 8H TH / JH TD QS JC QH / AS 7H 9S QC KS / KD QD JD 9D 8D / AC JS AD KC 7S"
    " / TC 7D 8C 7C 8S",
    0: "7D JH JD QC QH / 9S TS KS AS TC / TD QS 7H 8D QD / KC KD TH JS AD / 9H 9C 8S 7S 8H"
    " / 8C JC AC KH AH",
    "no trick": "9H KH JS 8H QD / 8D QS 7D QC 9D / 7C KC 9C AC 8C / 8S 9S TS AS JC"
    " / KS 7H KD JH AD / TC TH JD 7S QH",
}


def taking(points, bids="pick, bury the blind", **options):
    return played(TAKING[points], bids, **options)


@pytest.mark.parametrize(
    ("points", "stake"),
    [(120, 20), (91, 20), (90, 3), (61, 3), (60, -3), (31, -3), (30, -20), (0, -20)],
)
def test_61_points_win_91_schneider_and_31_escape_it(points, stake):
    result = taking(points, stakes=[3, 20, 100])
    assert result.picking_points == points
    assert result.payments == (2 * stake, -stake, stake, -stake, -stake)


def test_every_trick_is_schwarz_and_120_points_without_it_only_schneider():
    assert taking("every trick").payments == (6, -3, 3, -3, -3)
    assert taking(120).payments == (4, -2, 2, -2, -2)


def test_no_trick_is_schwarz_whatever_was_buried():
    result = taking("no trick")
    assert (result.picking_points, result.payments) == (21, (-6, 3, -3, 3, 3))


def test_the_bury_counts_for_the_picking_side_but_is_no_seats_trick_points():
    result = taking(61)
    assert (result.points, result.picking_points) == ((25, 30, 31, 29, 0), 61)
    assert (result.kind, result.picker, result.partner) == ("picked", 0, 2)
    assert result.trick_winners == (2, 0, 3, 1, 3, 2)


def test_a_lone_picker_settles_with_all_four_and_a_solo_doubles():
    alone = "pick, go_alone, bury the blind"
    assert taking(91, alone).payments == (-8, 2, 2, 2, 2)
    assert taking(91, alone, solo_doubles=False).payments == (-4, 1, 1, 1, 1)


def test_a_secret_solo_doubles_too():
    game = dealt("QC QS QH QD JC JD", "7S 7H").do("pick, bury 7S 7H")
    assert game.finish().payments == (24, -6, -6, -6, -6)


@pytest.mark.parametrize(
    ("players", "blind", "payments"),
    [(3, "7S 7H", (6, -3, -3)), (4, "7C 7S 7H 8H", (9, -3, -3, -3)), (5, "7S 7H", (12, *[-3] * 4))],
)
def test_a_solo_does_not_double_where_there_never_is_a_partner(players, blind, payments):
    game = dealt("QC QS QH QD JC JS", blind, players=players, partner="none")
    assert game.do(f"pick, bury {blind}").finish().payments == payments


def test_double_on_the_bump_doubles_a_loss_and_not_a_win():
    assert taking(60, double_on_the_bump=True).payments == (-4, 2, -2, 2, 2)
    assert taking(61, double_on_the_bump=True).payments == (2, -1, 1, -1, -1)


@pytest.mark.parametrize(
    ("partner_pays", "points", "picker", "partner"),
    [
        ("always", "no trick", -6, -3),
        ("unless_no_trick", "no trick", -9, 0),
        ("unless_no_trick", 0, -4, -2),
        ("never", 60, -3, 0),
        ("never", 61, 2, 1),
    ],
)
def test_the_table_says_when_the_picker_pays_the_partners_share(
    partner_pays, points, picker, partner
):
    payments = taking(points, partner_pays=partner_pays).payments
    assert (payments[0], payments[2]) == (picker, partner)


@pytest.mark.parametrize(
    ("pick", "cracks", "doublers", "multiplier"),
    [
        ("pick QC QS", "decline", 0, 2),
        ("pick", "crack", 0, 2),
        ("pick", "crack, recrack", 0, 4),
        ("pick", "crack QH QD", 0, 4),
        ("pick", "crack QH QD, recrack", 0, 8),
        ("pick", "crack, recrack JS JH JD", 0, 8),
        ("pick", "crack QH QD, recrack JS JH JD", 0, 16),
        ("pick", "decline", 3, 8),
        ("pick QC QS", "crack QH QD, recrack JS JH JD", 2, 128),
        ("pick QC QS", "crack QH QD, recrack JS JH JD", 10, 1024),
    ],
)
def test_doublers_blitzes_and_cracks_multiply_every_payment(pick, cracks, doublers, multiplier):
    plain = dealt(*BLITZES).do("pick, bury 7S 7H").finish()
    raised = dealt(*BLITZES, doublers=doublers).do(f"{pick}, bury 7S 7H, {cracks}").finish()
    assert raised.multiplier == multiplier
    assert raised.payments == tuple(multiplier * paid for paid in plain.payments) != (0,) * 5


def test_the_cap_holds_the_multiplier_but_not_the_stake_the_solo_or_the_bump():
    options = {"max_multiplier": 3, "doublers": 2, "double_on_the_bump": True, "stakes": [5, 6, 7]}
    result = taking(91, "pick, go_alone, bury the blind", **options)
    assert (result.multiplier, result.payments[1]) == (3, 5 * 3 * 2 * 2)


def test_the_explanation_has_a_sentence_for_each_factor():
    bids = "pick, go_alone, bury the blind, 1 crack, 0 recrack"
    result = taking(91, bids, doublers=1, max_multiplier=4, double_on_the_bump=True)
    assert result.explanation == (
        "The picker took 1 of 6 tricks and 56 points (20 of them buried), and loses: "
        "the stake is 1.",
        "A doubler was carried in: ×2.",
        "Seat 1 cracked: ×2.",
        "The picker recracked: ×2.",
        "That makes ×8, which the table caps at ×4.",
        "The picker was alone, and a solo doubles: ×2.",
        "The picking side was bumped, and pays double: ×2.",
        "Each defender collects 16, and the picker pays 64.",
    )


def test_the_explanation_names_each_blitz_and_no_cap_that_was_not_passed():
    game = dealt(*BLITZES, max_multiplier=32)
    result = game.do("pick QC QS, bury 7S 7H, crack QH QD, recrack JS JH JD").finish()
    assert result.explanation[1:-1] == (
        "The picker blitzed with QC QS: ×2.",
        "Seat 1 cracked with a blitz of QH QD: ×4.",
        "The partner recracked with a blitz of JS JH JD: ×4.",
    )
