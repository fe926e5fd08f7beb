"""Whether the coach's numbers are true, and how a table of one bot bids.

python -m benchmarks.forecasts --hands 5000

At a `standard` table, the coach is asked before each pick, crack and recrack that is made.
"""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log, sqrt
from random import Random
from statistics import fmean, stdev

import click

from benchmarks.fit_styles.field import Played
from benchmarks.fit_styles.model import Model
from benchmarks.fit_styles.watching import examples_in
from sheepshead.actions import Action
from sheepshead.analysis.coach import advise
from sheepshead.analysis.conventions import customary
from sheepshead.analysis.styles import read_fitted
from sheepshead.bots import BOTS
from sheepshead.cards import TRUMP, of_suit
from sheepshead.deal import random_deal
from sheepshead.hand.settle import settlement_of
from sheepshead.hand.state import new_hand
from sheepshead.hand.view import SeatView
from sheepshead.options import make_rules
from sheepshead.selfplay import moves

_BIDS = ("pick", "crack", "recrack")


def _one_hand(name: str, coached: bool, seed: str) -> tuple[Played, dict[str, list[float]]]:
    rng, rules, found, forecasts = Random(seed), make_rules(), defaultdict(list), []

    def bot(view: SeatView, rng: Random) -> Action | None:
        action = BOTS[name](view, rng)
        assert action is not None
        if coached and action.type in _BIDS:
            [option] = [each for each in advise(view, rng).options if each.action == action]
            forecasts.append((action.type, view.you, option.expected_payment))
        if action.type == "pick":
            found["Picks with two trump or fewer"].append(len(of_suit(view.hand.cards, TRUMP)) <= 2)
        if (
            view.you == view.hand.partner
            and (usual := customary(view))
            and not view.hand.tricks[2:]
        ):
            found["Partner's early leads that are trump, if it has any"].append(action in usual)
        return action

    start = new_hand(rules, random_deal(rules, 0, rng))
    steps = list(moves(start, [bot] * rules.players, rng))
    end = steps[-1][2]
    payments = settlement_of(end).payments
    for bid, seat, expected in forecasts:
        found[f"{bid} forecast"].append(expected)
        found[f"{bid} paid"].append(payments[seat])
    found["Deals passed out"].append(end.picker is None)
    found["Hands cracked"].append(end.cracker is not None)
    found["Solos announced"].append(end.went_alone)
    has_jack = end.picker is not None and "JD" in end.deal.hands[end.picker] + end.deal.blind
    found["Solos announced with the jack of diamonds"].append(end.went_alone and has_jack)
    return Played(start, [name] * rules.players, [step[:2] for step in steps]), found


@click.command()
@click.option("--hands", default=5000)
@click.option("--bot", default="expert", type=click.Choice(list(BOTS)))
@click.option("--coach/--no-coach", default=True)
@click.option("--seed", default="2027")
def main(hands: int, bot: str, coach: bool, seed: str) -> None:
    played, figures = [], defaultdict(list)
    with ProcessPoolExecutor() as pool:
        seeds = [f"{seed} {number}" for number in range(hands)]
        for hand, found in pool.map(partial(_one_hand, bot, coach), seeds, chunksize=20):
            played.append(hand)
            for name, values in found.items():
                figures[name] += values
    for bid in _BIDS:
        forecast, paid = figures.pop(f"{bid} forecast", []), figures.pop(f"{bid} paid", [])
        if len(gaps := [a - b for a, b in zip(forecast, paid, strict=True)]) > 1:
            gap = f"{fmean(gaps):+.2f} ± {1.96 * stdev(gaps) / sqrt(len(gaps)):.2f}"
            print(f"{len(gaps):,} {bid}s: {fmean(forecast):+.2f}, paid {fmean(paid):+.2f}, {gap}")
    for name, values in sorted(figures.items()):
        print(f"{name}: {fmean(values):.1%} of {len(values):,}")
    cards = examples_in(played)["cards", bot]
    loss = cards.log_loss(Model.of(read_fitted()).get("cards", "sharp"))
    blind = fmean(map(log, cards.sizes))
    print(f"Log loss on {len(cards.sizes):,} cards: {loss:.3f}. A blind guess: {blind:.3f}.")


if __name__ == "__main__":
    main()
