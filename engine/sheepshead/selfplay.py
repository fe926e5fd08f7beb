"""Playing a hand among bots, with no table and no server."""

from collections.abc import Iterator, Sequence
from random import Random

from sheepshead.actions import Action
from sheepshead.bots import Bot
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.state import Hand
from sheepshead.hand.view import seat_view


def moves(hand: Hand, bots: Sequence[Bot], rng: Random) -> Iterator[tuple[int, Action, Hand]]:
    """Each move to the end of the hand: the seat, its action, and the hand after it."""
    while hand.turn is not None:
        off_turn = [s for s in hand.order if s != hand.turn] if hand.window else []
        for seat in [*[s for s in off_turn if legal_actions(hand, s)], hand.turn]:
            if action := bots[seat](seat_view(hand, seat), rng):
                break
        else:
            raise ValueError(f"The bot in seat {hand.turn} must act on its turn.")
        hand = act(hand, seat, action)
        yield seat, action, hand


def play_out(hand: Hand, bots: Sequence[Bot], rng: Random) -> Hand:
    """The hand when `bots`, one for each seat, have finished it."""
    for _, _, hand in moves(hand, bots, rng):  # noqa: B007, B020
        pass
    return hand
