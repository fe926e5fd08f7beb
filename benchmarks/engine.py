"""How many random hands the engine plays a second. Run: python -m benchmarks.engine

A hand is dealt, played to the end by choosing among the legal actions, and settled.
Times are CPU time on one core, and the median of five runs.
"""

from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from sheepshead.bots import BOTS
from sheepshead.deal import random_deal
from sheepshead.hand.decide import act, legal_actions
from sheepshead.hand.settle import settle
from sheepshead.hand.state import Hand, new_hand
from sheepshead.options import make_rules
from sheepshead.rules import PRESETS, Rules
from sheepshead.selfplay import play_out

HANDS = 1000
Play = Callable[[Hand, Random], Hand]


def at_random(hand: Hand, rng: Random) -> Hand:
    while hand.turn is not None:
        hand = act(hand, hand.turn, rng.choice(legal_actions(hand, hand.turn)))
    return hand


def by_bots(name: str) -> Play:
    return lambda hand, rng: play_out(hand, [BOTS[name]] * hand.rules.players, rng)


def hands_a_second(rules: Rules, play: Play, seed: int) -> float:
    rng, start = Random(seed), process_time()
    for number in range(HANDS):
        settle(play(new_hand(rules, random_deal(rules, number % rules.players, rng)), rng))
    return HANDS / (process_time() - start)


def main() -> None:
    cases: list[tuple[str, str, Play]] = [(p, "random actions", at_random) for p in PRESETS]
    cases += [("standard", f"{bot} bots, with views", by_bots(bot)) for bot in ("random", "club")]
    for preset, how, play in cases:
        speed = median(hands_a_second(make_rules(preset), play, seed) for seed in range(5))
        print(f"{preset:<14}{how:<26}{speed:>7,.0f} hands a second")


if __name__ == "__main__":
    main()
