import pytest
from msgspec.structs import replace

from sheepshead.cards import CARDS_OF, DECK, POINTS, TRUMP, points_of, spelled
from sheepshead.deal import check_deal, deal_from, speaking_order
from sheepshead.errors import Malformed
from sheepshead.options import make_rules
from tests.support.game import cards, dealt


def test_trump_is_the_queens_then_the_jacks_then_the_diamonds():
    assert CARDS_OF[TRUMP] == cards("QC QS QH QD JC JS JH JD AD TD KD 9D 8D 7D")


def test_the_ten_of_a_fail_suit_ranks_next_to_its_ace():
    assert CARDS_OF["spades"] == cards("AS TS KS 9S 8S 7S")


def test_the_32_cards_hold_120_points():
    assert (len(set(DECK)), points_of(DECK)) == (32, 120)
    assert [POINTS[card] for card in cards("AS TS KS QS JS 9S 8S 7S")] == [11, 10, 4, 3, 2, 0, 0, 0]


def test_cards_are_spelled_as_in_a_sentence():
    assert [spelled(cards(text)) for text in ("", "QC", "QC JD 7H")] == [
        "no cards",
        "QC",
        "QC, JD and 7H",
    ]


@pytest.mark.parametrize(
    ("players", "sizes", "blind"),
    [
        (3, [10, 10, 10], 2),
        (4, [7, 7, 7, 7], 4),
        (5, [6, 6, 6, 6, 6], 2),
        (6, [6, 6, 0, 6, 6, 6], 2),
        (7, [6, 0, 0, 6, 6, 6, 6], 2),
    ],
)
def test_the_size_of_the_table_sets_the_hands_the_blind_and_who_sits_out(players, sizes, blind):
    deal = deal_from(DECK, make_rules(players=players), dealer=2)
    assert ([len(hand) for hand in deal.hands], len(deal.blind)) == (sizes, blind)


def test_five_hands_are_dealt_three_then_the_blind_then_three():
    deal = deal_from(DECK, make_rules(), dealer=1)
    assert deal.hands[2] == DECK[0:3] + DECK[17:20]
    assert deal.hands[1] == DECK[12:15] + DECK[29:32]
    assert deal.blind == DECK[15:17]


def test_speaking_order_runs_clockwise_from_the_dealers_left():
    assert speaking_order(5, 2) == (3, 4, 0, 1, 2)
    assert speaking_order(7, 2) == (3, 4, 5, 6, 0)


def test_a_seat_that_sits_out_sees_what_a_spectator_sees_and_pays_nothing():
    game = dealt(players=7).do("0 pick, go_alone, bury QC QS")
    assert game.view(5) == game.view(6) == game.view(None)
    assert game.legal(5) == []
    assert "sitting this hand out" in game.refused("6 crack").detail
    assert [bool(paid) for paid in game.finish().payments] == [True] * 5 + [False] * 2


@pytest.mark.parametrize(
    ("change", "path", "says"),
    [
        ({"dealer": 5}, ("dealer",), "from 0 to 4, not 5"),
        ({"dealer": -1}, ("dealer",), "from 0 to 4, not -1"),
        ({"hands": ()}, ("hands",), "need 5 hands, not 0"),
        ({"blind": ("7H",)}, ("blind",), "has 1 cards, but needs 2"),
        ({"blind": ("7H", "1H")}, ("blind", 1), "'1H' is not a card"),
        ({"blind": ("7H", "7H")}, ("blind", 1), "7H is dealt twice: in the blind"),
        ({"blind": ("QC", "7H")}, ("blind", 0), "in seat 0's hand and in the blind"),
    ],
)
def test_a_deal_that_no_deck_could_give_is_refused_with_the_place(change, path, says):
    hand = dealt().hand
    with pytest.raises(Malformed, match=says) as caught:
        check_deal(replace(hand.deal, **change), hand.rules)
    assert caught.value.path == path


def test_a_seat_that_sits_out_may_not_be_dealt_cards():
    hand = dealt(players=6).hand
    with pytest.raises(Malformed, match="sits out"):
        check_deal(replace(hand.deal, dealer=0), hand.rules)
