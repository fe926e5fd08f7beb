"""What the rules routes tell a page agrees with how the engine plays."""

from random import Random

import pytest

from sheepshead.deal import random_deal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.state import new_hand
from sheepshead.options import make_rules
from tests.support.players import ok, refused


def taker(spectator, cards, **more):
    query = {"cards": ",".join(cards), **{name: card for name, card in more.items() if card}}
    return ok(spectator.get("/v1/rules/trick", params=query))["card"]


def test_each_size_of_table_is_dealt_as_the_rulebook_says(spectator):
    shapes = ok(spectator.get("/v1/rules"))["deals"]
    assert [shape["players"] for shape in shapes] == [3, 4, 5, 6, 7]
    for shape in shapes:
        rules = make_rules(players=shape["players"])
        deal = random_deal(rules, 2, Random(0))
        order = tuple((2 + step) % rules.players for step in shape["order"])
        assert order == new_hand(rules, deal).order
        assert {len(deal.hands[seat]) for seat in order} == {shape["hand_size"]}
        assert len(deal.blind) == shape["blind_size"]


@pytest.mark.parametrize(
    ("cards", "call", "best"),
    [
        ("7H AH AC TH 9H", {}, "AH"),
        ("7H AH 7D TH 9H", {}, "7D"),
        ("7H AH TH", {"called": "TH"}, "TH"),
        ("7H AH TH 7D", {"called": "TH"}, "7D"),
        ("QC 7H AC AH", {"called": "AH", "under": "QC"}, "AH"),
        ("7H QC AH", {"called": "AH", "under": "QC"}, "AH"),
        ("7D JH AD", {"called": "JH"}, "JH"),
    ],
)
def test_a_call_and_an_under_card_bear_on_a_trick(spectator, cards, call, best):
    assert taker(spectator, cards.split(), **call) == best


def test_a_trick_goes_to_the_card_that_took_it_in_play(spectator):
    rng, rules = Random(0), make_rules("called_ace", crack="off", no_pick="forced_pick")
    for _ in range(30):
        hand = new_hand(rules, random_deal(rules, 0, rng))
        while hand.turn is not None:
            hand = act(hand, hand.turn, rng.choice(legal_actions(hand, hand.turn)))
        for trick in hand.tricks:
            seats = {played.card: played.seat for played in trick.cards}
            best = taker(spectator, seats, called=hand.called, under=hand.under)
            assert seats[best] == trick.winner


@pytest.mark.parametrize("query", ["", "?called=AH", "?cards=2C", "?cards=AH&under=x"])
def test_a_trick_needs_its_cards(spectator, query):
    refused(spectator.get(f"/v1/rules/trick{query}"), 422, "invalid_request")
