"""The idea behind an action, in a player's words, from that seat's view alone.

A reason says what an action does. How good it is comes from the search.
"""

from typing import Final

from sheepshead.actions import Action
from sheepshead.analysis.card_reasons import reason_for_card
from sheepshead.cards import (
    FAIL_SUITS,
    JACKS,
    QUEENS,
    SUIT,
    TRUMP,
    Cards,
    of_suit,
    points_of,
    without,
)
from sheepshead.hand.calling import may_call_up
from sheepshead.hand.view import SeatView
from sheepshead.rules import WHEN_ALL_PASS

_IF_ALL_PASS: Final = {
    "leaster": "play a leaster",
    "doubler": "throw the deal in for a doubler",
    "moster": "play a moster",
    "schwanzer": "settle a schwanzer",
}


def reason_for(view: SeatView, action: Action) -> str:
    hand = view.hand
    holding = describe_holding(without(hand.cards, (hand.under_card or "",)))
    blitz = " The blitz doubles the stakes again, and shows those cards." * bool(action.blitz)
    match action.type:
        case "play":
            return reason_for_card(view, action.card)
        case "pass":
            return f"Stay out with {holding}, and {_after_passing(view)}."
        case "pick":
            alone = view.rules.partner == "jack_of_diamonds" and "JD" in hand.cards
            jack = " You hold the jack of diamonds, so you would have no partner."
            jack *= alone and not may_call_up(view.rules, from_blind=False)
            return f"Take the blind with {holding}.{jack}{blitz.replace(' again', '')}"
        case "choose" if action.no_pick == "doubler":
            return "Throw these cards in, and deal again for double stakes."
        case "choose":
            trick = ", and at least one trick" * view.rules.leaster_needs_trick
            return f"Play for the fewest points{trick}, with {holding}."
        case "call":
            return _reason_for_call(hand.cards, action)
        case "go_alone":
            double = ", at double stakes" * view.rules.solo_doubles
            return f"Take on the whole table with {holding}, and share with nobody{double}."
        case "bury":
            return _reason_for_bury(hand.cards, action.cards)
        case "crack":
            return f"Double the stakes against the picker, with {holding}.{blitz}"
        case "recrack":
            return f"Double the stakes back, with {holding}.{blitz}"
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


def _after_passing(view: SeatView) -> str:
    if view.you != view.hand.order[-1]:
        return "leave the blind to the next seat"
    return " or ".join(_IF_ALL_PASS[kind] for kind in WHEN_ALL_PASS[view.rules.no_pick])


def _reason_for_call(held: Cards, call: Action) -> str:
    if call.card in JACKS:
        return "Call up, and get a partner who holds a higher jack."
    suit = SUIT[call.card]
    if call.under:
        return f"Call {call.card}, and give up {call.under} to stand for {suit}: it cannot win."
    length = len(of_suit(held, suit))
    return (
        f"Call {call.card}, holding {length} in {suit}. "
        f"The fewer you hold, the likelier it is that the defenders must follow suit."
    )


def _reason_for_bury(held: Cards, bury: Cards) -> str:
    kept = without(held, bury)
    voids = [suit for suit in FAIL_SUITS if of_suit(bury, suit) and not of_suit(kept, suit)]
    reason = f"Bank {points_of(bury) or 'no'} points"
    if voids:
        reason += f", and be out of {' and '.join(voids)}, ready to trump in"
    if trump := len(of_suit(bury, TRUMP)):
        reason += f", at the price of {trump} trump"
    return reason + "."
