"""The one check behind "what may I do" and "do it"."""

from functools import reduce
from typing import Final

from sheepshead.actions import PLAY, Action, ActionType
from sheepshead.cards import spelled, without
from sheepshead.errors import Refusal
from sheepshead.hand import calling, choosing, cracking, picking, tricks
from sheepshead.hand.events import HandEvent
from sheepshead.hand.fold import fold
from sheepshead.hand.misdeal import MISDEALS, misdealt_seats
from sheepshead.hand.state import Hand, Phase

_TAKES: Final[dict[Phase, tuple[ActionType, ...]]] = {
    "pick": ("pass", "pick"),
    "choose": ("choose",),
    "bury": ("call", "go_alone", "bury"),
    "crack": ("crack", "decline"),
    "recrack": ("recrack", "decline"),
    "play": ("play",),
    "done": (),
}
_IN_THE_WINDOW: Final = ("crack", "recrack")

_ROUNDS: Final = {
    "pick": (picking.check, picking.events),
    "choose": (choosing.check, choosing.events),
    "bury": (calling.check, calling.events),
    "crack": (cracking.check, cracking.events),
    "recrack": (cracking.check, cracking.events),
    "play": (tricks.check, tricks.events),
}
_ROUND_OF: Final = {str(kind): _ROUNDS[phase] for phase, kinds in _TAKES.items() for kind in kinds}
_CANDIDATES: Final = {
    "pick": picking.candidates,
    "choose": choosing.candidates,
    "bury": calling.candidates,
    "crack": cracking.candidates,
    "recrack": cracking.candidates,
    "play": cracking.candidates,  # the window; cards come from `tricks.playable`
}


def legal_actions(hand: Hand, seat: int) -> list[Action]:
    """Everything that the seat may do now."""
    actions: list[Action] = []
    on_turn = seat == hand.turn
    if hand.phase == "play" and on_turn:
        actions = [PLAY[card] for card in tricks.playable(hand, seat)]
    if hand.window or (on_turn and hand.phase != "play"):
        # Candidates are in phase, in turn and held, so only the round's own check is left.
        for action in _CANDIDATES[hand.phase](hand, seat):
            if not _ROUND_OF[action.type][0](hand, seat, action):
                actions.append(action)
    return actions


def decide(hand: Hand, seat: int, action: Action) -> list[HandEvent]:
    """The events that the action causes, its own first. Raises `Refusal`."""
    if not (hand.window and action.type in _IN_THE_WINDOW):
        if action.type not in _TAKES[hand.phase]:
            raise _wrong_phase(hand, action)
        if seat != hand.turn:
            raise _not_your_turn(hand, seat)
    _check_held(hand, seat, action)
    check, events = _ROUND_OF[action.type]
    if refusal := check(hand, seat, action):
        raise refusal
    return events(hand, seat, action)


def unjudged(hand: Hand, seat: int, action: Action) -> Hand:
    """The hand after an action that nobody at the table stopped. Its cards must be held."""
    return reduce(fold, _ROUND_OF[action.type][1](hand, seat, action), hand)


def act(hand: Hand, seat: int, action: Action) -> Hand:
    """The hand after the action. Raises `Refusal`."""
    for event in decide(hand, seat, action):
        hand = fold(hand, event)
    return hand


def _check_held(hand: Hand, seat: int, action: Action) -> None:
    held = hand.cards[seat]
    if action.type == "play":
        if action.card in held:
            return
        named: tuple[str, ...] = (action.card,)
    else:
        named = action.cards + action.blitz + ((action.under,) if action.under else ())
    if missing := without(named, held):
        raise Refusal("card_not_held", f"Seat {seat} does not hold {spelled(missing)}.")
    if hand.under in action.blitz:
        raise Refusal("card_not_held", f"{hand.under} is the under card, and cannot be shown.")


def _wrong_phase(hand: Hand, action: Action) -> Refusal:
    if hand.misdealt:
        seat, lacks = misdealt_seats(hand.rules, hand.deal)[0], MISDEALS[hand.rules.misdeal].lacks
        reason = f"seat {seat} was dealt {lacks}, so the cards are thrown in before anyone speaks"
    elif hand.phase == "done":
        reason = "the hand is over"
    elif action.type in _IN_THE_WINDOW and hand.rules.crack == "off":
        reason = "this table plays without cracks"
    else:
        takes = _TAKES[hand.phase] + (_IN_THE_WINDOW if hand.window else ())
        reason = f"the {hand.phase} phase takes only {' or '.join(takes)}"
    return Refusal("wrong_phase", f"Cannot {action} now: {reason}.")


def _not_your_turn(hand: Hand, seat: int) -> Refusal:
    detail = f"It is seat {hand.turn}'s turn, not seat {seat}'s."
    if (hand.asking or seat not in hand.order) and (why := cracking.why_not_asked(hand, seat)):
        detail += " " + why
    return Refusal("not_your_turn", detail)
