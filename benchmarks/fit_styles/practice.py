"""Learning the habits that hands are played out with, from what each card would have paid."""

from collections.abc import Callable
from random import Random
from typing import Final

import numpy as np
from rich.progress import track

from benchmarks.fit_styles.field import play
from benchmarks.fit_styles.regression import CUES, chances, sums
from benchmarks.fit_styles.watching import CARD_FAMILIES
from sheepshead.analysis.knowledge import situation_of
from sheepshead.hand.decide import act
from sheepshead.hand.view import seat_view
from sheepshead.kernel import Search, Styles, rehearse
from sheepshead.kernel.situation import Choices, Situation
from sheepshead.rules import Rules

_ALIKE: Final = {"solo_doubles": False, "blitz": False, "max_multiplier": 1}  # so each hand counts
_PICKED = [Rules(**_ALIKE)] * 5 + [Rules(partner="called_ace", **_ALIKE)] * 4
_PICKED += [Rules(players, "none", **_ALIKE) for players in (3, 4)]
_UNPICKED = [Rules(), Rules(), Rules(3, "none"), Rules(4, "none"), Rules(no_pick="moster")]
_UNPICKED += [Rules(leaster_needs_trick=False)]

_LEADS, _DEALS = 24, 12  # in one step
_RATE: Final = 0.16
_DOUBT: Final = 0.012  # keeps close cards close, so that it goes on learning about both


def practise(
    habits: np.ndarray, styles_with: Callable[[np.ndarray], Styles], hands: int, rng: Random
) -> np.ndarray:
    """A policy gradient, by AdaGrad."""
    habits, squares = habits.copy(), np.ones(CUES)
    leads = [_first_lead(rng) for _ in range(max(hands // 60, _LEADS))]
    for step in track(range(hands // (_LEADS * _DEALS)), "Practising"):
        if step % 25 == 0:
            styles = styles_with(habits)
        choices = Choices()
        for lead in rng.sample(leads, _LEADS):
            rehearse(Search(lead, styles, rng.getrandbits(60)), _DEALS, choices)
        cues, sizes = np.array(choices.cues), np.array(choices.sizes)
        odds = chances(habits[cues].reshape(-1, CARD_FAMILIES).sum(axis=1), sizes)
        worth = np.array(choices.payments) - _DOUBT * np.log(odds)
        slopes = odds * (worth - sums(odds * worth, sizes))
        slope = np.bincount(cues, np.repeat(slopes, CARD_FAMILIES), CUES)
        squares += slope**2
        habits += _RATE * slope / np.sqrt(squares)
    return habits


def _first_lead(rng: Random) -> Situation:
    """A hand about to be played, as its picker sees it. One in eight is passed out."""
    if rng.random() < 1 / 8:
        rules, styles = rng.choice(_UNPICKED), ["passing"] * 5
    else:
        rules = rng.choice(_PICKED)
        styles = rng.choices(["plain", "reckless"], [3, 1], k=5)
    hand, _, actions = play(rules, styles, None, rng, cards=False)
    for seat, action in actions:
        hand = act(hand, seat, action)
    return situation_of(seat_view(hand, hand.order[0] if hand.picker is None else hand.picker))
