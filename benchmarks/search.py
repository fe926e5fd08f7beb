"""Time the solver, the expert, the coach and the review, in CPU time.

python -m benchmarks.search
"""

from collections import defaultdict
from random import Random
from statistics import mean
from time import process_time

import click

from sheepshead.analysis.coach import advise
from sheepshead.analysis.hindsight import open_search
from sheepshead.analysis.review import review
from sheepshead.bots import BOTS
from sheepshead.deal import random_deal
from sheepshead.hand.state import new_hand
from sheepshead.kernel import COMPILED, Solver
from sheepshead.kernel.situation import Plan
from sheepshead.options import make_rules
from sheepshead.records.record import Record, recorded
from sheepshead.rules import PRESETS
from sheepshead.selfplay import moves


def timed(times, work, *arguments):
    start = process_time()
    result = work(*arguments)
    times.append(1000 * (process_time() - start))
    return result


def report(name, times, note=""):
    times = sorted(times)
    p99 = times[(99 * len(times) - 1) // 100]
    figures = f"mean {mean(times):7.2f}  p99 {p99:7.1f}  worst {times[-1]:7.1f} ms"
    print(f"{name:26}{len(times):6}  {figures}  {note}".rstrip())


def hands_of(preset, count, bot):
    rules, rng = make_rules(preset), Random(preset)
    for number in range(count):
        start = new_hand(rules, random_deal(rules, number % rules.players, rng))
        yield start, moves(start, [bot] * rules.players, rng)


def record_of(start, steps):
    deal, actions = start.deal, tuple(recorded(seat, action) for seat, action, _ in steps)
    return Record(
        rules=start.rules, dealer=deal.dealer, hands=deal.hands, blind=deal.blind, actions=actions
    )


def solve_afresh(hand):
    solver = Solver(10**12)
    open_search(hand, hand.turn).solve(Plan(), solver)
    return solver.nodes


def time_solver(preset, count):
    times, nodes = [], []
    for _, steps in hands_of(preset, count, BOTS["club"]):
        hand = next(hand for _, _, hand in steps if hand.phase == "play")
        if hand.picker is not None:
            nodes.append(timed(times, solve_afresh, hand))
    report(f"solver, {preset}", times, f"{mean(nodes):,.0f} nodes")


def time_expert(preset, count):
    """Choices only: a forced move takes no time, and would flatter the figures."""
    times = defaultdict(list)

    def expert(view, rng):
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        if not len(times["expert"]) % 10:
            timed(times["coach"], advise, view, Random(0))
        return timed(times["expert"], BOTS["expert"], view, rng)

    records = [record_of(start, steps) for start, steps in hands_of(preset, count, expert)]
    reviews = [timed(times["review"], review, record) for record in records]
    report(f"expert, {preset}", times["expert"])
    report(f"coach, {preset}", times["coach"])
    report(f"review, {preset}", times["review"])
    return reviews


def report_findings(bot, reviews):
    decisions = [decision for each in reviews for decision in each.decisions]
    mistakes = mean(decision.mistake for decision in decisions)
    flagged = mean(any(d.mistake for d in each.decisions) for each in reviews)
    costly = mean(any(d.cost and d.exact for d in each.decisions) for each in reviews)
    print(
        f"{len(reviews)} hands of {bot}: a mistake in {flagged:.1%} of hands and {mistakes:.2%} "
        f"of decisions; a card that cost in hindsight in {costly:.0%} of hands"
    )


@click.command()
@click.option("--deals", default=500, help="To solve, for each preset.")
@click.option("--hands", default=60, help="To play and review, for each preset.")
def main(deals, hands):
    print("The kernel is", "compiled." if COMPILED else "not compiled.")
    for preset in ("standard", "called_ace", "four_handed", "three_handed") if deals else ():
        time_solver(preset, deals)
    if hands:
        report_findings("expert", [each for p in PRESETS for each in time_expert(p, hands)])
        games = [game for p in PRESETS for game in hands_of(p, hands // 3 + 1, BOTS["club"])]
        report_findings("club", [review(record_of(*game)) for game in games])


if __name__ == "__main__":
    main()
