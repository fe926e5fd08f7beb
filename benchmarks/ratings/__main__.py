"""Ladders of 25 players, whose tables are drawn from the bank, each rated by every method.

Bots play 500 `standard` tables of 20 hands for each field, and 100 ladders are drawn from those. It
is seeded, so the hardware does not matter. The true gaps are those of the 500 tables, and have luck
in them too. With release 1.0.0's bots, `expert` led `club` by 0.76 in the careful field and 0.94 in
the wild one, where one hand's spread was 6.1 and 12.8. `random` doubles everyone's luck, which is
why no default pool is filled with it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random
from statistics import fmean

from benchmarks.ratings.bank import FIELDS, HANDS, Played, bank
from benchmarks.ratings.methods import METHODS, Units
from sheepshead.pool.events import TableCounted
from sheepshead.pool.rating import interval

LADDERS, TABLES, STEP = 100, 1000, 5
"""Five tables deal 20 hands to each of 25 players, on average."""

COVER_AT = (100, 1000, 4000)


def players_in(field: str) -> dict[str, list[str]]:
    """Five for each entry in the field's list."""
    kinds = Counter(FIELDS[field])
    return {kind: [f"{kind} {n}" for n in range(5 * count)] for kind, count in kinds.items()}


def ladder(
    tables: list[Played], players: dict[str, list[str]], seed: int
) -> Iterator[TableCounted]:
    rng = Random(seed)
    for kinds, hands in rng.choices(tables, k=TABLES):
        free = {kind: rng.sample(names, len(kinds)) for kind, names in players.items()}
        seats, scores = [free[kind].pop() for kind in kinds], map(sum, zip(*hands, strict=True))
        squares = sum(paid**2 for hand in hands for paid in hand)
        yield TableCounted("", tuple(seats), tuple(scores), (HANDS,) * len(seats), squares)


def true_gains(tables: list[Played]) -> dict[str, float]:
    """Each kind's lead over `club` in the whole bank, by least squares."""
    gains = dict.fromkeys(sorted({kind for kinds, _ in tables for kind in kinds}), 0.0)
    for _ in range(50):
        misses = defaultdict(list)
        for kinds, hands in tables:
            for seat, kind in enumerate(kinds):
                others = fmean(gains[each] for each in kinds[:seat] + kinds[seat + 1 :])
                misses[kind].append(fmean(hand[seat] for hand in hands) - gains[kind] + others)
        gains = {kind: gain + fmean(misses[kind]) / 2 for kind, gain in gains.items()}
    return {kind: gain - gains["club"] for kind, gain in gains.items()}


def report(field: str) -> None:
    tables, players = bank(field), players_in(field)
    gains = true_gains(tables)
    spread = fmean(paid**2 for _, hands in tables for hand in hands for paid in hand) ** 0.5
    leads = ", ".join(f"{kind} {gain:+.2f}" for kind, gain in gains.items())
    print(f"The {field} field: a hand's spread is {spread:.1f}. {leads}")
    pairs = list(product(players["expert"], players["club"]))
    covered = defaultdict(list)
    for name, make in METHODS.items():
        right = defaultdict(list)
        for seed in range(LADDERS):
            method = make()
            for number, result in enumerate(ladder(tables, players, seed), 1):
                method.add(result)
                hands = number * HANDS // STEP
                if number % STEP == 0:
                    right[hands].append(fmean(method.skill(a) > method.skill(b) for a, b in pairs))
                if isinstance(method, Units) and hands in COVER_AT:
                    covered[hands] += _covers(method, players, gains)
        needed = [
            next((f"{n:,}" for n, shares in right.items() if fmean(shares) >= share), "more")
            for share in (0.9, 0.95)
        ]
        print(f"  {name}: 90% in order after {needed[0]} hands each, and 95% after {needed[1]}")
    shares = ", ".join(f"{fmean(each):.0%} after {hands:,}" for hands, each in covered.items())
    print(f"  Our intervals hold the truth: {shares}")


def _covers(method: Units, players: dict[str, list[str]], gains: dict[str, float]) -> list[bool]:
    """Only differences mean anything, so the error that all share is taken away."""
    errors = {who: method.skill(who) - gains[kind] for kind in players for who in players[kind]}
    shared = fmean(errors.values())
    return [
        abs(error - shared) <= interval(method.ratings[who], method.luck)
        for who, error in errors.items()
    ]


if __name__ == "__main__":
    print(f"Pairs of an expert and a club, up to {TABLES * HANDS // STEP:,} hands each")
    for each in FIELDS:
        report(each)
