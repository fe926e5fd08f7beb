"""The idea behind an action, in a player's words, from that seat's view alone.

A reason makes the case for an action, and the search says how good it is. Each sentence is a claim
about the position, and has a test as one.
"""

from typing import Final

from sheepshead.actions import Action
from sheepshead.analysis.card_reasons import reason_for_card
from sheepshead.analysis.certainties import Certainties
from sheepshead.analysis.conventions import customary, is_needless, would_be_alone
from sheepshead.cards import (
    FAIL_SUITS,
    JACKS,
    POINTS,
    QUEENS,
    SUIT,
    TRUMP,
    Cards,
    of_suit,
    points_of,
    spelled,
    without,
)
from sheepshead.hand.view import SeatView
from sheepshead.rules import WHEN_ALL_PASS

_IF_ALL_PASS: Final = {
    "leaster": "play a leaster",
    "doubler": "throw the deal in for a doubler",
    "moster": "play a moster",
    "schwanzer": "settle a schwanzer",
}


def reason_for(view: SeatView, action: Action, sure: Certainties | None = None) -> str:
    """To explain several cards, give each call the same `sure`."""
    hand, rules = view.hand, view.rules
    holding = describe_holding(without(hand.cards, (hand.under_card or "",)))
    room = rules.max_multiplier // hand.multiplier
    match action.type:
        case "play":
            return reason_for_card(sure or Certainties(view), action.card)
        case "pass":
            return f"Stay out with {holding}, and {_after_passing(view)}."
        case "pick":
            alone = would_be_alone(view) and rules.partner != "none"
            jack = " You hold the jack of diamonds, so you would have no partner." * alone
            place = _place_to_pick(view)
            return f"Take the blind with {holding}, {place}.{jack}{_blitz(action, room)}"
        case "choose" if action.no_pick == "doubler":
            return "Throw these cards in, and deal again with a doubler."
        case "choose":
            trick = ", and at least one trick" * rules.leaster_needs_trick
            return f"Play for the fewest points{trick}, with {holding}."
        case "call":
            return _reason_for_call(view, action)
        case "go_alone" if is_needless(view, action):
            return "With the jack of diamonds a bury leaves you alone too, and tells nobody."
        case "go_alone":
            double = ", at double stakes" * rules.solo_doubles
            return f"Take on the whole table with {holding}, and share with nobody{double}."
        case "bury":
            return _reason_for_bury(view, action.cards)
        case "crack" | "recrack" if room < 2:
            return "The stakes are at this table's limit, or too near it to double."
        case "crack":
            return (
                f"Double the stakes against the picker, with {holding}.{_blitz(action, room // 2)}"
            )
        case "recrack":
            return f"Double the stakes back, with {holding}.{_blitz(action, room // 2)}"
        case "decline":
            if len(view.legal_actions) == 1:
                return "It is all that you may say. You are asked so that nobody learns your side."
            return f"Leave the stakes as they are, with {holding}."
        case "claim":
            raise ValueError("A claim is never a legal action.")


def describe_holding(cards: Cards) -> str:
    """Such as `4 trump (2 queens and a jack)`."""
    counts = [len(set(cards) & set(QUEENS)), len(set(cards) & set(JACKS))]
    honours = [
        f"a {name}" if count == 1 else f"{count} {name}s"
        for count, name in zip(counts, ("queen", "jack"), strict=True)
        if count
    ]
    trump = f"{len(of_suit(cards, TRUMP)) or 'no'} trump"
    return f"{trump} ({' and '.join(honours)})" if honours else trump


def _place_to_pick(view: SeatView) -> str:
    """The lead helps, and so do passes, which leave more trump for the blind."""
    passes = len(view.hand.passed)
    return f"after {passes} pass{'es' * (passes > 1)}" if passes else "and have the lead"


def _after_passing(view: SeatView) -> str:
    if view.you != view.hand.order[-1]:
        return "leave the blind to the next seat"
    return " or ".join(_IF_ALL_PASS[kind] for kind in WHEN_ALL_PASS[view.rules.no_pick])


def _blitz(action: Action, room: int) -> str:
    """`room` is how many times the stakes can still be multiplied."""
    if not action.blitz:
        return ""
    if room < 2:
        return " The blitz shows those cards, and the table's limit keeps it from doubling."
    return " The blitz is one more doubling, and shows those cards."


def _reason_for_call(view: SeatView, call: Action) -> str:
    suit = SUIT[call.card]
    if call.card in JACKS:
        reason = f"Call up: whoever has {call.card} is your partner."
    elif call.under:
        reason = f"Call {call.card}, and give up {call.under} to stand for {suit}: it cannot win."
    else:
        reason = f"Call {call.card}, holding {len(of_suit(view.hand.cards, suit))} in {suit}."
        usual = customary(view)
        if call in usual and sum(each.type == "call" for each in view.legal_actions) > len(usual):
            reason += " No call is shorter, and a short suit is less often trumped."
    return reason + _room_to_bury(view, call)


def _room_to_bury(view: SeatView, call: Action) -> str:
    held = without(view.hand.cards, (call.under,))
    others = [suit for suit in FAIL_SUITS if suit != SUIT[call.card]]
    short = [suit for suit in others if 0 < len(of_suit(held, suit)) <= view.rules.blind_size]
    if call.card in JACKS or not short:
        return ""
    return f" It leaves you free to bury all your {' or '.join(short)}."


def _reason_for_bury(view: SeatView, bury: Cards) -> str:
    kept = without(view.hand.cards, (*bury, view.hand.under_card or ""))
    voids = [suit for suit in FAIL_SUITS if of_suit(bury, suit) and not of_suit(kept, suit)]
    reason = f"Bank {points_of(bury) or 'no'} points"
    if voids and of_suit(kept, TRUMP):
        reason += f", and be out of {spelled(voids)}, ready to trump in"
    if trump := len(of_suit(bury, TRUMP)):
        reason += f", at the price of {trump} trump"
    tops = [c for c in kept if SUIT[c] != TRUMP and POINTS[c] >= 10 and f"A{c[1]}" in kept]
    return reason + "." + f" That keeps {spelled(tops)} to take tricks with." * bool(tops)
