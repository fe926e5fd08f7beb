"""When to pick, crack, recrack and blitz: one count of strength against a few marks."""

from typing import Final, NamedTuple

from sheepshead.actions import CHOOSE_DOUBLER, CHOOSE_LEASTER, PASS, Action
from sheepshead.analysis.conventions import would_be_alone
from sheepshead.cards import CARDS_OF, DECK, TRUMP, Cards
from sheepshead.hand.settle import schwanzer_count
from sheepshead.hand.view import SeatView

STRENGTH: Final = {
    **{card: {"A": 1.5, "T": 1.0}.get(card[0], 0.0) for card in DECK},
    **dict(zip(CARDS_OF[TRUMP], (10, 9, 8, 7.5, 6.5, 6, 6, 5.5, 5.5, 5, 4, 4, 4, 4), strict=True)),
}
"""What each card is worth to a hand. A small trump is 4."""


class Marks(NamedTuple):
    """The strength that each bid takes."""

    pick: float
    less_a_pass: float  # each pass says that the trump is spread thin, or in the blind
    crack: float
    recrack: float


_WITH_A_PARTNER: Final = Marks(20, 0, crack=25.5, recrack=28)
_SOLO: Final = Marks(31, 2, crack=30, recrack=38)
_ALONE: Final = {
    3: Marks(34.5, 0.75, 34, 48),
    4: Marks(23.5, 1.25, 27, 39),
    5: Marks(30, 1, 20, 38),
}
"""With no partner in the game, by how many play."""

_DUCKS_UP_TO: Final = {3: 28, 4: 19, 5: 16}
_TAKES_A_TRICK_FROM: Final = {4: 8, 5: 12}
"""For a leaster, by how many play. Of three, each can count on a trick."""

_PARTNER_RECRACKS: Final = 17
_A_CLEAR_MARGIN: Final = 3
_BAD_SCHWANZER: Final = 7


def strength(cards: Cards) -> float:
    return sum(map(STRENGTH.__getitem__, cards))


def pick(view: SeatView) -> Action:
    hand, rules = view.hand, view.rules
    marks = _marks(view, alone=would_be_alone(view))
    mark = marks.pick - marks.less_a_pass * len(hand.passed) + 2 * rules.double_on_the_bump
    if rules.no_pick == "schwanzer" and schwanzer_count(hand.cards) >= _BAD_SCHWANZER:
        mark -= 0.5 * len(hand.passed)
    margin = strength(hand.cards) - mark
    if margin < 0 and PASS in view.legal_actions:
        return PASS
    return _with_blitz_if_clear(view, [a for a in view.legal_actions if a.type == "pick"], margin)


def choose(view: SeatView) -> Action:
    """A leaster with cards that can duck or, where the winner needs a trick, can take one."""
    held, seats = strength(view.hand.cards), len(view.hand.order)
    if view.rules.leaster_needs_trick and seats in _TAKES_A_TRICK_FROM:
        return CHOOSE_LEASTER if held >= _TAKES_A_TRICK_FROM[seats] else CHOOSE_DOUBLER
    return CHOOSE_LEASTER if held <= _DUCKS_UP_TO[seats] else CHOOSE_DOUBLER


def crack(view: SeatView) -> Action | None:
    """A crack or a recrack, if one is open to the seat and its hand is worth it."""
    hand = view.hand
    raises = [action for action in view.legal_actions if action.type in ("crack", "recrack")]
    if not raises or hand.multiplier >= view.rules.max_multiplier:
        return None
    marks = _marks(view, alone=hand.partner_status == "none")
    if raises[0].type == "crack":
        mark = marks.crack
    else:
        mark = marks.recrack if view.you == hand.picker else _PARTNER_RECRACKS
    against = hand.picker if raises[0].type == "crack" else hand.cracker
    mark += _A_CLEAR_MARGIN * any(blitz.seat == against for blitz in hand.blitzes)
    margin = strength(tuple(card for card in hand.cards if card != hand.under_card)) - mark
    return _with_blitz_if_clear(view, raises, margin) if margin >= 0 else None


def _marks(view: SeatView, *, alone: bool) -> Marks:
    if view.rules.partner == "none":
        return _ALONE[len(view.hand.order)]
    return _SOLO if alone else _WITH_A_PARTNER


def _with_blitz_if_clear(view: SeatView, actions: list[Action], margin: float) -> Action:
    """A blitz doubles a loss too and shows cards, so it wants something in hand."""
    pays = view.hand.multiplier < view.rules.max_multiplier
    wanted = pays and margin >= _A_CLEAR_MARGIN
    return max(actions, key=lambda action: bool(action.blitz) == wanted)
