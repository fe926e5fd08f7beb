"""What holds in every hand, under any rules. Seeded, so a failure repeats."""

from functools import reduce
from random import Random

import msgspec
import pytest

from sheepshead.cards import DECK, in_order, points_of
from sheepshead.errors import Refusal
from sheepshead.hand.decide import decide, legal_actions
from sheepshead.hand.events import HandEvent
from sheepshead.hand.fold import fold
from sheepshead.hand.settle import settle
from sheepshead.options import OPTIONS
from tests.support.lively import TENS, conceivable_actions, lively_script
from tests.support.records import any_rules


@pytest.fixture(scope="module")
def games():
    """Each script, with the hand as dealt and after every move."""
    rng = Random(3)
    scripts = [lively_script(any_rules(rng), rng) for _ in range(600)]
    return [(script, script.hands()) for script in scripts]


def is_accepted(hand, seat, action):
    try:
        decide(hand, seat, action)
    except Refusal:
        return False
    return True


def test_the_sample_has_every_option_and_every_rare_turn_of_play(games):
    ends = [hands[-1] for _, hands in games]
    for option in OPTIONS:
        values = {getattr(hand.rules, option.name) for hand in ends}
        assert len(values) >= max(2, len(option.choices)), option.name
    kinds = {settle(hand).kind for hand in ends}
    assert kinds == {"picked", "leaster", "moster", "schwanzer", "doubler"}
    assert {blitz.on for hand in ends for blitz in hand.blitzes} == {"pick", "crack", "recrack"}
    assert {"JD", "JH", "AH", *TENS, None} <= {hand.called for hand in ends}
    assert any(hand.under and hand.recracker == hand.picker for hand in ends)
    assert any(sum(answer.recrack for answer in hand.sealed_answers) == 2 for hand in ends)


def test_the_seat_on_turn_can_always_act_until_the_hand_is_done(games):
    for _, hands in games:
        for hand in hands[:-1]:
            assert hand.phase != "done"
            assert legal_actions(hand, hand.turn)
        assert (hands[-1].phase, hands[-1].turn) == ("done", None)


def test_every_listed_action_is_accepted(games):
    for _, hands in games:
        for hand in hands:
            for seat in hand.order if hand.window else {hand.turn} - {None}:
                listed = legal_actions(hand, seat)
                assert len(set(listed)) == len(listed)
                assert all(is_accepted(hand, seat, action) for action in listed)


def test_every_action_that_is_not_listed_is_refused(games):
    rng = Random(4)
    for _, hands in games:
        before_play = [hand for hand in hands if not hand.trick and not hand.tricks]
        for hand in [*rng.sample(before_play, 2), *rng.sample(hands, 2)]:
            for seat in {hand.turn or 0, rng.randrange(hand.rules.players)}:
                tried = conceivable_actions(hand.cards[seat], hand.rules.blind_size)
                accepted = {action for action in tried if is_accepted(hand, seat, action)}
                assert accepted == set(legal_actions(hand, seat))


def test_all_32_cards_are_always_somewhere_once(games):
    for _, hands in games:
        for hand in hands:
            face_down = hand.deal.blind if hand.picker is None else hand.bury
            played = [p.card for trick in hand.tricks for p in trick.cards]
            held = [card for cards in hand.cards for card in cards]
            assert in_order([*face_down, *played, *held, *[p.card for p in hand.trick]]) == DECK


def test_all_120_points_are_counted_once(games):
    for hand in [hands[-1] for _, hands in games if hands[-1].tricks]:
        result = settle(hand)
        unclaimed = hand.picker is None and hand.rules.leaster_blind == "nobody"
        assert sum(result.points) + points_of(hand.deal.blind if unclaimed else hand.bury) == 120
        if hand.picker is not None:
            defenders = set(hand.order) - {hand.picker, hand.partner}
            assert result.picking_points + sum(result.points[seat] for seat in defenders) == 120


def test_payments_sum_to_zero_and_pass_only_among_those_who_played(games):
    for _, hands in games:
        result = settle(hands[-1])
        assert sum(result.payments) == 0
        assert {seat for seat, paid in enumerate(result.payments) if paid} <= set(hands[0].order)
        assert 1 <= result.multiplier <= hands[0].rules.max_multiplier


def test_folding_the_stored_events_gives_the_live_state(games):
    stored = msgspec.json.Decoder(list[HandEvent])
    for script, hands in games:
        for move, before, after in zip(script.moves, hands, hands[1:], strict=False):
            events = stored.decode(msgspec.json.encode(decide(before, *move)))
            assert reduce(fold, events, before) == after
