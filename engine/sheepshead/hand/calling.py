"""The picker's call, and then the bury."""

from itertools import combinations
from typing import Final, NamedTuple

from sheepshead.actions import GO_ALONE, Action
from sheepshead.cards import JACKS, SUIT, Card, Cards, in_order, of_suit, spelled, without
from sheepshead.errors import Refusal
from sheepshead.hand import cracking
from sheepshead.hand import events as ev
from sheepshead.hand.fold import partner_holding
from sheepshead.hand.state import Hand
from sheepshead.rules import Rules

FAIL_ACES: Final[Cards] = ("AC", "AS", "AH")
FAIL_TENS: Final[Cards] = ("TC", "TS", "TH")


class Calls(NamedTuple):
    """The cards that a picker may call, and whether a card must go under."""

    cards: Cards = ()
    under: bool = False


def may_call_up(rules: Rules, *, from_blind: bool) -> bool:
    """Whether a picker who got the jack of diamonds in this way may call a higher jack."""
    return rules.call_up and (from_blind or not rules.call_up_from_blind_only)


def open_calls(rules: Rules, held: Cards, blind: Cards) -> Calls:
    """What a picker may call, judged on their cards with the blind in them."""
    if rules.partner == "jack_of_diamonds" and "JD" in held:
        allowed = may_call_up(rules, from_blind="JD" in blind)
        return Calls(without(JACKS, held)[-1:] if allowed else ())
    if rules.partner != "called_ace":
        return Calls()
    lacked = without(FAIL_ACES, held)
    if not lacked:
        return Calls(without(FAIL_TENS, held))
    if ordinary := tuple(ace for ace in lacked if of_suit(held, SUIT[ace])):
        return Calls(ordinary)
    return Calls(lacked, under=True) if rules.call_under else Calls()


def hold_cards(called: Card, held: Cards) -> Cards:
    """The cards of which a picker who called a fail card must keep at least one."""
    if called in FAIL_TENS:
        return ("A" + called[1],)
    return of_suit(held, SUIT[called])


def candidates(hand: Hand, seat: int) -> list[Action]:
    held = hand.cards[seat]
    calls = open_calls(hand.rules, held, hand.deal.blind)
    unders = held if calls.under else ("",)
    declarations = [Action("call", card, under) for card in calls.cards for under in unders]
    declarations.append(GO_ALONE)
    if _must_call(hand):
        return declarations
    buries = combinations(held, hand.rules.blind_size)
    return declarations + [Action("bury", cards=cards) for cards in buries]


def check(hand: Hand, seat: int, action: Action) -> Refusal | None:
    if action.type == "bury":
        return _check_bury(hand, hand.cards[seat], action.cards)
    if hand.rules.partner == "none":
        return Refusal("cannot_call", "This game has no partner: the picker just buries.")
    if hand.called or hand.went_alone:
        done = f"called {hand.called}" if hand.called else "gone alone"
        return Refusal("cannot_call", f"The picker has already {done}, and must now bury.")
    return _check_call(hand, hand.cards[seat], action) if action.type == "call" else None


def events(hand: Hand, seat: int, action: Action) -> list[ev.HandEvent]:
    if action.type == "go_alone":
        return [ev.WentAlone(seat)]
    if action.type == "call":
        return [ev.Called(seat, action.card, action.under or None)]
    called = hand.called or (None if hand.known_alone else "JD")
    buried = ev.Buried(seat, in_order(action.cards), called, partner_holding(hand, called))
    return [buried, cracking.opening(hand)]


def _must_call(hand: Hand) -> bool:
    return hand.rules.partner == "called_ace" and not (hand.called or hand.went_alone)


def _check_call(hand: Hand, held: Cards, action: Action) -> Refusal | None:
    rules = hand.rules
    calls = open_calls(rules, held, hand.deal.blind)
    if action.card in calls.cards and bool(action.under) == calls.under:
        return None
    if calls.cards:
        way = "with a card under" if calls.under else "with no card under"
        choice = f"may call {' or '.join(calls.cards)}"
        choice += f", {way}" if rules.partner == "called_ace" or action.under else ""
    elif rules.partner == "called_ace":
        choice = "has no call, and can only go alone"
    elif open_calls(rules, held, held).cards:
        choice = "has no call: at this table JD is called up only if it came in the blind"
    else:
        choice = "has no call: the jack of diamonds is the partner"
    return Refusal("cannot_call", f"Cannot {action}. With these cards the picker {choice}.")


def _check_bury(hand: Hand, held: Cards, cards: Cards) -> Refusal | None:
    if _must_call(hand):
        return Refusal("must_call", "At called ace the picker calls or goes alone before burying.")
    size = hand.rules.blind_size
    if len(cards) != size or len(set(cards)) != size:
        return Refusal("bad_bury", f"The bury is {size} different cards, not {spelled(cards)}.")
    if hand.under:
        if hand.under in cards:
            return Refusal("bad_bury", f"{hand.under} is the under card and cannot be buried.")
    elif hand.duties and hand.called:
        holds = hold_cards(hand.called, held)
        if not without(holds, cards):
            detail = f"Having called {hand.called}, the picker must keep {' or '.join(holds)}."
            return Refusal("bad_bury", detail)
    return None
