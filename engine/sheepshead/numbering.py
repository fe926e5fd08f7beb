"""Actions as numbers, for a policy with one output for each. Each means the same at any table.

A bury is chosen a card at a time, since four-handed play has 35,960 of them. So is an under card,
after its call.
"""

from typing import Final, TypeAlias

from sheepshead.actions import CHOOSE_DOUBLER, CHOOSE_LEASTER, DECLINE, GO_ALONE, PASS, PLAY, Action
from sheepshead.cards import DECK, JACKS
from sheepshead.hand.blitz import BLITZES, allowed_blitzes
from sheepshead.hand.calling import FAIL_ACES, FAIL_TENS
from sheepshead.hand.view import SeatView
from sheepshead.rules import WHEN_ALL_PASS, Rules

Numbers: TypeAlias = frozenset[int]

_RAISES: Final = ("pick", "crack", "recrack")
_USUAL_BLITZES: Final = allowed_blitzes(Rules())
_WHOLE: Final = (
    *PLAY.values(),
    PASS,
    DECLINE,
    GO_ALONE,
    *[Action("call", card) for card in (*FAIL_ACES, *FAIL_TENS, *JACKS[:-1])],
    *[Action(kind, blitz=show) for kind in _RAISES for show in ((), *_USUAL_BLITZES)],
)
_LAID_DOWN: Final = {card: number for number, card in enumerate(DECK, len(_WHOLE))}

NAMES: Final = (*map(str, _WHOLE), *[f"lay down {card}" for card in DECK])
"""What each number means. Trained policies depend on this order."""

_OTHER_BLITZES: Final = [
    show for shows in BLITZES.values() for show in shows if show not in _USUAL_BLITZES
]
_EXTRA: Final = (
    CHOOSE_LEASTER,
    CHOOSE_DOUBLER,
    *[Action(kind, blitz=show) for show in _OTHER_BLITZES for kind in _RAISES],
)
_NUMBER: Final = {
    action: number for number, action in (*enumerate(_WHOLE), *enumerate(_EXTRA, len(NAMES)))
}
_ALL_NAMES: Final = (*NAMES, *map(str, _EXTRA))


def names_under(rules: Rules) -> tuple[str, ...]:
    """The extra numbers exist only where one is needed, so other policies keep their shape."""
    chooses = len(WHEN_ALL_PASS[rules.no_pick]) > 1
    extra = chooses or any(show in _OTHER_BLITZES for show in allowed_blitzes(rules))
    return _ALL_NAMES if extra else NAMES


def open_numbers(view: SeatView, chosen: Numbers) -> Numbers:
    """Those that lead on to a legal action, after the ones that the seat has `chosen` for it."""
    found: set[int] = set()
    for numbers, action in spellings(view).items():
        if chosen < numbers:
            # An under card waits for its call, so that it is never taken for part of a bury.
            found |= {min(numbers)} if action and action.under and not chosen else numbers - chosen
    return frozenset(found)


def spellings(view: SeatView) -> dict[Numbers, Action | None]:
    """The numbers that make up each choice. In the crack window, `decline` keeps quiet."""
    found: dict[Numbers, Action | None] = {_spelt(each): each for each in view.legal_actions}
    if view.hand.window and view.hand.turn != view.you:
        found[_spelt(DECLINE)] = None
    return found


def _spelt(action: Action) -> Numbers:
    if action.cards:
        return frozenset([_LAID_DOWN[card] for card in action.cards])
    if action.under:
        return frozenset([_NUMBER[Action("call", action.card)], _LAID_DOWN[action.under]])
    return frozenset([_NUMBER[action]])
