"""What follows when all pass: the table's rule, or the last seat's choice."""

from sheepshead.actions import Action
from sheepshead.errors import Refusal
from sheepshead.hand import events as ev
from sheepshead.hand.state import Hand
from sheepshead.rules import PLAYED_OUT, WHEN_ALL_PASS, AllPass


def opening(hand: Hand) -> list[ev.HandEvent]:
    """What follows the last pass."""
    first, *others = WHEN_ALL_PASS[hand.rules.no_pick]
    return [ev.ChoiceOffered(hand.order[-1])] if others else _under(first, hand)


def candidates(hand: Hand, seat: int) -> list[Action]:
    return [Action("choose", no_pick=kind) for kind in WHEN_ALL_PASS[hand.rules.no_pick]]


def check(hand: Hand, seat: int, action: Action) -> Refusal | None:
    if action.no_pick in (kinds := WHEN_ALL_PASS[hand.rules.no_pick]):
        return None
    return Refusal("wrong_phase", f"Cannot {action}: the choice is {' or '.join(kinds)}.")


def events(hand: Hand, seat: int, action: Action) -> list[ev.HandEvent]:
    [kind] = [each for each in WHEN_ALL_PASS[hand.rules.no_pick] if each == action.no_pick]
    return [ev.Chose(seat, kind), *_under(kind, hand)]


def _under(kind: AllPass, hand: Hand) -> list[ev.HandEvent]:
    play = [ev.PlayBegan(hand.order[0], window=False)] if kind in PLAYED_OUT else []
    return [ev.AllPassed(kind), *play]
