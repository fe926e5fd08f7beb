"""What following the conventions costs `expert`.

python -m benchmarks.conventions --hands 1500

Wherever a convention changes its choice, the hand is played out both ways by a table of experts.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

import click

from sheepshead.analysis.conventions import customary
from sheepshead.bots.expert import expert_bot
from sheepshead.deal import random_deal
from sheepshead.hand.decide import act
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import seat_view
from sheepshead.options import make_rules
from sheepshead.selfplay import moves, play_out


def _costs(preset: str, seed: str) -> list[int]:
    """Of each choice that a convention changed in one hand, to the seat that made it."""
    rng, rules, costs = Random(seed), make_rules(preset), []
    hand, table = new_hand(rules, random_deal(rules, 0, rng)), [expert_bot] * rules.players
    for seat, _, after in moves(hand, table, rng):
        if customary(view := seat_view(hand, seat)):
            luck = rng.getrandbits(60)
            usual = expert_bot(view, Random(luck))
            with patch("sheepshead.analysis.estimate.customary", return_value=[]):
                free = expert_bot(view, Random(luck))
            if usual and free and usual != free:
                ends = [
                    play_out(act(hand, seat, a), table, Random(luck + 1)) for a in (free, usual)
                ]
                without, with_it = (settlement_of(end).payments[seat] for end in ends)
                costs.append(without - with_it)
        hand = after
    return costs


@click.command()
@click.option("--hands", default=1500)
@click.option("--preset", default="standard")
@click.option("--seed", default="2027")
def main(hands: int, preset: str, seed: str) -> None:
    with ProcessPoolExecutor() as pool:
        seeds = [f"{seed} {number}" for number in range(hands)]
        found = list(pool.map(partial(_costs, preset), seeds, chunksize=20))
    each = [sum(costs) / make_rules(preset).players for costs in found]
    print(f"A convention changed {sum(map(len, found)):,} choices in {hands:,} hands.")
    print(f"That cost a seat {fmean(each):+.3f} ± {1.96 * stdev(each) / sqrt(hands):.3f} a hand.")


if __name__ == "__main__":
    main()
