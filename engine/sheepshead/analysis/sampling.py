"""Whole hands that a view could have come from."""

from collections.abc import Iterator
from random import Random
from typing import Final

from msgspec.structs import replace

from sheepshead.analysis.estimate import new_search
from sheepshead.analysis.knowledge import cards_in
from sheepshead.cards import JACKS, Card, Cards, in_order, without
from sheepshead.deal import Deal
from sheepshead.errors import Malformed, Refusal
from sheepshead.hand.calling import may_call_up
from sheepshead.hand.decide import legal_actions
from sheepshead.hand.doublers import with_forced_pick
from sheepshead.hand.retracing import retrace
from sheepshead.hand.state import Blitz, Hand, Played, new_hand
from sheepshead.hand.view import HandView, SeatView, hand_view, plays_in

_STRIDE: Final = 4
"""The search's deals follow closely from each other, so only one in this many is taken."""

_MOST_MISFITS: Final = 200
"""In a row. The search restates the rules for speed, so the engine judges each of its deals."""

_NO_FIT: Final = "No deal of the cards, played by the rules, gives this view."


def hands_behind(view: SeatView, rng: Random) -> Iterator[Hand]:
    """Endless. The view must have passed `check_view`. Raises `Malformed` if none fits it."""
    if view.hand.phase == "done" and not view.hand.passed and view.hand.picker is None:
        raise Malformed("This deal was thrown in before anyone spoke, so there is none to sample.")
    search, misfits = new_search(_with_its_call_in_force(view), rng), 0
    while misfits < _MOST_MISFITS:
        try:
            piles = [search.sample() for _ in range(_STRIDE)][-1]
        except ValueError:
            break
        try:
            hand = retrace(_sketch(view, piles, rng))[1]
        except Refusal:
            hand = None
        if hand and _gives(hand, view):
            misfits = 0
            yield hand
        else:
            misfits += 1
    raise Malformed(_NO_FIT)


def _with_its_call_in_force(view: SeatView) -> SeatView:
    """The search heeds a call only after the bury, so for other seats any bury is supposed."""
    seen = view.hand
    if seen.phase != "bury" or not seen.called or seen.picker == view.you or seen.hands:
        return view
    return replace(view, hand=replace(seen, phase="crack", asking=seen.order))


def _sketch(view: SeatView, piles: list[int], rng: Random) -> Hand:
    """As much of the hand as `retrace` reads."""
    seen, rules = view.hand, view.rules
    *by_place, face_down, under_pile = map(cards_in, piles)
    held = dict(zip(seen.order, by_place, strict=False))
    under: Card | None = seen.under_card or next(iter(under_pile), None)
    blind = face_down
    if seen.picker is not None:
        whole = held[seen.picker] + face_down + under_pile
        blind = seen.blind or _some_blind(view, whole, rng)
        held[seen.picker] = without(whole, blind)
    hands = tuple([in_order(held.get(seat, ())) for seat in range(rules.players)])
    hand = new_hand(rules, Deal(seen.dealer, hands, blind), seen.doublers)
    recracker = seen.recracker
    if seen.recracked and recracker is None:  # only the partner goes unnamed
        recracker = next((seat for seat in seen.order if seen.called in held[seat]), None)
    return replace(
        hand,
        # A table's view has the table's rules, and not the forced pick that ends a run of doublers.
        rules=with_forced_pick(rules, seen.forced_pick and not hand.forced_pick),
        phase=seen.phase,
        turn=seen.turn,
        no_pick=seen.no_pick,
        picker=seen.picker,
        called=seen.called,
        under=under,
        went_alone=seen.went_alone,
        bury=face_down,
        cracker=seen.cracker,
        recracker=recracker,
        blitzes=tuple([Blitz(each.seat or 0, each.cards, each.on) for each in seen.blitzes]),
        trick=tuple([Played(each.seat, each.card or under or "") for each in plays_in(seen)]),
    )


def _some_blind(view: SeatView, whole: Cards, rng: Random) -> Cards:
    """Which of the picker's cards were picked up. None that was shown with the pick can be."""
    seen, rules = view.hand, view.rules
    shown = tuple([card for each in seen.blitzes if each.on == "pick" for card in each.cards])
    called_up = seen.called in JACKS[:-1] and not may_call_up(rules, from_blind=False)
    sure = ("JD",) * called_up
    rest = without(whole, shown + sure)
    return in_order([*sure, *rng.sample(rest, min(rules.blind_size - len(sure), len(rest)))])


def _gives(hand: Hand, view: SeatView) -> bool:
    """A paused table lists no actions, and an author may strike some out."""
    seen: HandView = view.hand
    again = hand_view(
        hand,
        view.you,
        all_open=seen.hands is not None,
        number=seen.number,
        deadline=seen.deadline,
        result=seen.result,
    )
    return again == seen and {*view.legal_actions} <= {*legal_actions(hand, view.you)}
