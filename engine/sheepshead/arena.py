"""Duplicate matches: a bot plays each deal from every seat, so the luck of the cards cancels."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from sheepshead.actions import Action
from sheepshead.bots import Bot
from sheepshead.deal import speaking_order
from sheepshead.hand.doublers import dealt_after
from sheepshead.hand.payment import picks_won
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import Hand
from sheepshead.hand.view import SeatView
from sheepshead.records.record import Record
from sheepshead.records.retelling import record_of
from sheepshead.rules import Rules
from sheepshead.selfplay import play_out

Keeper: TypeAlias = Callable[[Record], object]
"""Is given each hand that is played, thrown-in deals too."""

_STUDENTS_T: Final = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
"""Two-sided 95% points by degrees of freedom, where the series in `_students_t` is too rough."""


class DealScore(Struct, frozen=True):
    """What the bot made of one deal, over all the seats."""

    hands: int
    units: int
    picks: int
    picks_won: int


class MatchScore(Struct, frozen=True):
    """`gain` is in units a hand, and `interval` is the half-width of its 95% interval."""

    gain: float
    interval: float
    deals: int
    hands: int
    picks: int
    picks_won: int


def play_deal(
    rules: Rules, bot: Bot, field: Bot, seed: int, number: int, keep: Keeper | None = None
) -> DealScore:
    """Deal `number` of the match. It depends on no other, so deals can be shared out freely."""
    dealer = number % rules.players
    order = speaking_order(rules.players, dealer)
    units = picks = won = 0
    for seat in order:
        bots = [
            _with_own_luck(bot if each == seat else field, f"seat {each} of {seed}/{number}")
            for each in range(rules.players)
        ]
        for hand in _play(rules, dealer, bots, Random(f"cards of {seed}/{number}")):
            if keep:
                names = tuple(["bot" if each == seat else "field" for each in range(rules.players)])
                keep(replace(record_of(hand), number=number, names=names))
        result = settlement_of(hand)
        units += result.payments[seat]
        picks += result.outcome.picker == seat
        won += picks_won(result.outcome.picker, result.payments)[seat]
    return DealScore(len(order), units, picks, won)


def match_score(scores: Sequence[DealScore]) -> MatchScore:
    """Hands of one deal are not independent, so the interval goes by deals: two or more."""
    gains = [score.units / score.hands for score in scores]
    return MatchScore(
        gain=fmean(gains),
        interval=_students_t(len(gains) - 1) * stdev(gains) / sqrt(len(gains)),
        deals=len(scores),
        hands=sum(score.hands for score in scores),
        picks=sum(score.picks for score in scores),
        picks_won=sum(score.picks_won for score in scores),
    )


def noisy(bot: Bot) -> Bot:
    """The bot, with one card in five played at random."""

    def play(view: SeatView, rng: Random) -> Action | None:
        action = bot(view, rng)
        if action and action.type == "play" and rng.random() < 1 / 5:
            return rng.choice([each for each in view.legal_actions if each.type == "play"])
        return action

    return play


def _with_own_luck(bot: Bot, seed: str) -> Bot:
    """A seat draws the same numbers in every replay, however many the other seats use."""
    rng = Random(seed)
    return lambda view, _: bot(view, rng)


def _play(rules: Rules, dealer: int, bots: Sequence[Bot], cards: Random) -> Iterator[Hand]:
    """Any deals that are thrown in, then one hand. Doublers still queued after it lapse."""
    doublers = 0
    while True:
        hand = play_out(dealt_after(doublers, rules, dealer, cards), bots, Random(0))
        yield hand
        if not hand.thrown_in:
            return
        doublers += not hand.misdealt


def _students_t(freedom: int) -> float:
    return _STUDENTS_T.get(freedom) or 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 3 / freedom**3
