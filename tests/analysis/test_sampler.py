"""Sampled deals fit all that the seat has seen, and lean the way that the play points."""

from random import Random

import pytest
from msgspec.structs import replace

from sheepshead.analysis.estimate import new_search
from sheepshead.analysis.knowledge import cards_in
from sheepshead.bots.club import club_bot
from sheepshead.bots.expert import expert_bot
from sheepshead.cards import JACKS, TRUMP, in_order, of_suit, without
from sheepshead.hand.misdeal import MISDEALS
from sheepshead.hand.view import seat_view
from sheepshead.kernel import COMPILED
from sheepshead.records.referee import walk
from tests.support.positions import VARIANTS, played


def redealt(record, step, hand, viewer, piles):
    """The record's first actions replayed by the engine on a sampled deal."""
    *held, face_down, under = map(cards_in, piles)
    hands = dict(zip(hand.order, held, strict=False))
    blind = face_down
    if hand.picker is not None:
        whole = hands[hand.picker] + face_down + under
        shown = [card for blitz in hand.blitzes if blitz.on == "pick" for card in blitz.cards]
        called_up = hand.called in JACKS[:-1]
        saving = MISDEALS[hand.rules.misdeal].saving
        blind = sorted(
            without(whole, shown), key=lambda c: (not (called_up and c == "JD"), c in saving)
        )
        blind = tuple(blind[: hand.rules.blind_size])
        blind = record.blind if viewer == hand.picker else blind
        hands[hand.picker] = without(whole, blind)

    actions = []
    for written in record.actions[:step]:
        if written.type == "bury":
            written = replace(written, cards=face_down)
        if written.under and under:
            written = replace(written, under=under[0])
        if written.type == "play" and written.card == hand.under:
            written = replace(written, card=under[0])
        actions.append(written)
    if hand.sealed:
        actions = resealed(actions, hand, viewer, hands)
    dealt = tuple(in_order(hands.get(seat, ())) for seat in range(hand.rules.players))
    walked = walk(replace(record, hands=dealt, blind=blind, actions=tuple(actions)))
    assert walked.fault is None
    return walked.end


def resealed(actions, hand, viewer, hands):
    """Others' sealed answers are secrets too: only the recrack that stood must be made again."""
    maker = hand.recracker
    if maker not in (None, hand.picker):
        maker = next(seat for seat in hand.order if hand.called in hands[seat])
    shown = next((blitz.cards for blitz in hand.blitzes if blitz.on == "recrack"), ())
    after = [action.type for action in actions].index("crack") + 1
    return actions[:after] + [
        action
        if action.type == "play"
        else replace(action, type="recrack", blitz=shown)
        if action.seat == maker
        else replace(action, type="decline", blitz=())
        for action in actions[after:]
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_sampled_deal_gives_the_seat_the_view_that_it_has(variant):
    rng = Random(0)
    for seed in range(14 if COMPILED else 1):
        record, hands = played(variant, seed)
        for step in rng.sample(range(len(hands) - 1), min(8, len(hands) - 1)):
            hand, seat = hands[step], record.actions[step].seat
            view = seat_view(hand, seat)
            search = new_search(view, rng)
            for _ in range(2):
                assert seat_view(redealt(record, step, hand, seat, search.sample()), seat) == view


@pytest.mark.parametrize("variant", VARIANTS)
def test_changing_the_hidden_cards_changes_no_decision(variant):
    record, hands = played(variant, 1)
    changed = 0
    for step in range(0, len(hands) - 1, 4 if COMPILED else 12):
        hand, seat = hands[step], record.actions[step].seat
        piles = new_search(seat_view(hand, seat), Random(step)).sample()
        other = redealt(record, step, hand, seat, piles)
        changed += other.cards != hand.cards
        choices = [expert_bot(seat_view(each, seat), Random(7)) for each in (hand, other)]
        assert choices[0] == choices[1]
    assert changed


def test_the_picker_is_dealt_about_as_much_trump_as_pickers_have():
    sampled = true = hands_seen = 0
    for seed in range(60):
        hand = next(h for h in played("jack", seed, [club_bot])[1] if h.phase == "play")
        if hand.picker not in (None, hand.turn):
            search = new_search(seat_view(hand, hand.turn), Random(seed))
            piles = [search.sample()[hand.order.index(hand.picker)] for _ in range(10)]
            sampled += sum(len(of_suit(cards_in(pile), TRUMP)) for pile in piles) / 10
            true += len(of_suit(hand.cards[hand.picker], TRUMP))
            hands_seen += 1
    assert true / hands_seen > 4  # a fair share would be under 3
    assert sampled / hands_seen == pytest.approx(true / hands_seen, abs=0.4)


def test_the_play_gives_the_partner_away_before_the_called_card_does():
    right = guesses = 0
    for seed in range(60 if COMPILED else 25):
        for hand in played("jack", seed, [club_bot])[1]:
            hidden = hand.partner is not None and not hand.partner_shown
            if hidden and len(hand.tricks) == 3 and not hand.trick:
                search = new_search(seat_view(hand, hand.picker), Random(seed))
                place = hand.order.index(hand.partner)
                right += sum("JD" in cards_in(search.sample()[place]) for _ in range(40))
                guesses += 40
    assert right / guesses > 0.45  # chance is 0.25


def test_a_view_that_no_deal_fits_is_refused():
    hand = next(h for h in played("ten", 0, [club_bot])[1] if h.phase == "play")
    view = seat_view(hand, hand.left_of(hand.picker))
    lying = replace(view, hand=replace(view.hand, called="TS", cards=("AC", *view.hand.cards[1:])))
    with pytest.raises(ValueError, match="No deal of the cards fits"):
        new_search(lying, Random(0)).sample()
