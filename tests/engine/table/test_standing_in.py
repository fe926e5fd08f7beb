"""What a bot may do with a hand that was dealt to a person."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from sheepshead import Deal, make_rules, new_hand, seat_view
from sheepshead.actions import PASS, PICK
from sheepshead.bots.cautious import cautiously
from sheepshead.hand import events as ev
from sheepshead.hand.calling import open_calls
from sheepshead.hand.decide import act
from sheepshead.table import chores, seating, turns
from tests.support.lesson import DEAL
from tests.support.scribe import Scribe
from tests.support.variants import covering, drawn

PEOPLE = [SimpleNamespace(id=f"p{n}", name=f"Seat {n}") for n in range(7)]
STRONG_FIRST_SEAT = msgspec.convert(DEAL, Deal)


def check_cautious(hand, move):
    assert not isinstance(move, ev.Cracked | ev.Recracked)
    assert not getattr(move, "recrack", False)
    assert not getattr(move, "blitz", ())
    if isinstance(move, ev.Chose):
        assert move.no_pick == "leaster"
    if isinstance(move, ev.Picked):
        assert hand.forced_pick
        assert move.seat == hand.order[-1]
    if isinstance(move, ev.WentAlone):
        assert hand.rules.partner == "called_ace"
    if isinstance(move, ev.WentAlone | ev.Buried) and not (hand.called or hand.went_alone):
        assert not open_calls(hand.rules, hand.cards[move.seat], hand.deal.blind).cards


def clocked_moves(rules, seed):
    """People play at random, and half of the time let the clock do it. Checks each such move."""
    terms = {"hand_count": 6, "clock_seconds": 5, "tournament_id": "x"}
    game = Scribe(PEOPLE[: rules.players], seed, rules=rules, **terms)
    while game.table.status == "playing":
        hand, seen = game.table.hand, len(game.entries)
        move = game.step(away=game.rng.random() < 0.5).entries[seen].event
        if getattr(move, "by", None) == "clock":
            check_cautious(hand, move)
            yield type(move)


def test_under_any_rules_the_clock_takes_no_risk_that_it_can_avoid():
    rng = Random(0)
    variants = [*covering().values(), *(drawn(rng, {}) for _ in range(100))]
    variants += [drawn(rng, {"partner": "jack_of_diamonds", "call_up": True}) for _ in range(20)]
    made = Counter(move for each in enumerate(variants) for move in clocked_moves(*each[::-1]))
    assert made.keys() >= {ev.Passed, ev.Picked, ev.Chose, ev.Called, ev.Buried, ev.Declined}
    assert made[ev.AnsweredInSecret]


def test_a_bot_that_answers_with_a_risk_is_overruled():
    hand = act(new_hand(make_rules("called_ace"), STRONG_FIRST_SEAT), 0, PICK)
    view = seat_view(hand, 0)
    [alone] = [action for action in view.legal_actions if action.type == "go_alone"]
    assert cautiously(lambda *_: alone, view, Random(0)).type == "call"
    first = seat_view(new_hand(make_rules(), STRONG_FIRST_SEAT), 0)
    assert cautiously(lambda *_: PICK, first, Random(0)) == PASS


@pytest.mark.parametrize("heir", ["club", "expert"])
def test_a_bot_that_takes_over_is_cautious_with_the_persons_hand_and_not_with_its_own(heir):
    game = Scribe(PEOPLE[:1], deals=(STRONG_FIRST_SEAT,) * 2, hand_count=2, fill_with=heir)
    game.write(seating.leave(game.table, "p0", 0))
    assert not chores.stands_in(game.table, 1)
    assert game.step().entries[-1].event == ev.Passed(0, by="bot")
    game.until(lambda table: table.number == 2)
    assert isinstance(game.step().entries[-1].event, ev.Picked)


def test_the_clocks_passes_earn_no_doubler_and_peoples_do():
    terms = {"hand_count": 1, "clock_seconds": 5, "tournament_id": "x"}
    game = Scribe(PEOPLE[:5], rules=make_rules(no_pick="doubler"), **terms)
    for _ in range(5):
        game.write(turns.act(game.table, game.table.hand.turn, PASS))
    game.until(lambda table: table.status == "finished", away=True)
    assert (game.table.number, game.table.last_hand.result.multiplier) == (11, 2)
