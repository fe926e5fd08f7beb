"""The plans behind each legal action. An action is worth as much as its best plan."""

from itertools import combinations

from msgspec.structs import replace

from sheepshead.actions import Action
from sheepshead.analysis.conventions import wastes_a_trump
from sheepshead.analysis.knowledge import NUMBER, UNDER, bits
from sheepshead.cards import JACKS, without
from sheepshead.hand.calling import hold_cards
from sheepshead.hand.view import SeatView
from sheepshead.kernel.situation import Plan

KEEP_QUIET = Plan("decline")
"""Saying nothing in the crack window, which is no action."""


def plans_for(view: SeatView, action: Action) -> list[Plan]:
    hand = view.hand
    match action.type:
        case "play":
            return [Plan(card=UNDER if action.card == hand.under_card else NUMBER[action.card])]
        case "pass" | "pick" | "decline":
            return [Plan(action.type, bool(action.blitz))]
        case "choose":
            return [Plan("doubler" if action.no_pick == "doubler" else "leaster")]
        case "crack" | "recrack":
            double = Plan("double", bool(action.blitz))
            leads = [plans_for(view, a)[0].card for a in view.legal_actions if a.type == "play"]
            return [replace(double, card=lead) for lead in leads] or [double]
        case "bury":
            called, under = NUMBER.get(hand.called or "", -1), NUMBER.get(hand.under_card or "", -1)
            return [Plan("bury", False, called, under, hand.went_alone, bits(action.cards))]
        case "call" | "go_alone":
            return _with_each_bury(view, action)
        case "claim":
            raise ValueError("A claim is never a legal action.")


def _with_each_bury(view: SeatView, call: Action) -> list[Plan]:
    held = without(view.hand.cards, (call.under,))
    holds = hold_cards(call.card, held) if call.card and call.card not in JACKS else ()
    called, under = NUMBER.get(call.card, -1), NUMBER.get(call.under, -1)
    return [
        Plan("bury", False, called, under, call.type == "go_alone", bits(bury))
        for bury in combinations(held, view.rules.blind_size)
        if (not holds or without(holds, bury)) and not wastes_a_trump(held, bury)
    ]
