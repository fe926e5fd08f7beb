from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Final

import click
import numpy as np
from rich.progress import track

from benchmarks.fit_styles.edges import edges_from, misses
from benchmarks.fit_styles.field import Played, any_rules, play
from benchmarks.fit_styles.model import IS_BID, Model
from benchmarks.fit_styles.practice import practise
from benchmarks.fit_styles.regression import Examples, basis, imitate
from benchmarks.fit_styles.watching import examples_in
from sheepshead.analysis import styles as stored

_SHARE: Final = 100  # hands in one job
_ROUNDS_KEPT: Final = 2  # an expert that chased only its latest self could go round in circles

_TABLES: Final = {
    "others": {"plain": 5, "reckless": 2},
    "passed out": {"passing": 1},
    "mixed": {"sharp": 7, "plain": 1, "reckless": 2},
    "experts": {"sharp": 1},
}
"""How often each style gets a seat. At a mixed table only the bidding is played."""

Seen = dict[tuple[str, str], list[Examples]]


def _play(
    model: Model, table: str, seed: str
) -> tuple[list[Played], dict[tuple[str, str], Examples]]:
    rng, styles, seating = Random(seed), model.styles(), _TABLES[table]
    hands = []
    for _ in range(_SHARE):
        seats = rng.choices(list(seating), list(seating.values()), k=5)
        hands.append(play(any_rules(rng), seats, styles, rng, cards=table != "mixed"))
    return hands if table == "experts" else [], examples_in(hands)


def _misses(model: Model, hands: list[Played]) -> list[list[float]]:
    return misses(hands, model.styles(), Random(0))


def _watch(
    pool: ProcessPoolExecutor, model: Model, table: str, hands: int, seed: str, seen: Seen
) -> list[list[Played]]:
    seeds = [f"{seed} {table} {n}" for n in range(-(-hands // _SHARE))]
    jobs, played = pool.map(partial(_play, model, table), seeds), []
    for some, examples in track(jobs, f"Watching: {table}", len(seeds)):
        played.append(some)
        for key, each in examples.items():
            seen[key].append(each)
    return played


def _fit_bids(model: Model, style: str, parts: list[Examples]) -> None:
    like = None if style == "plain" else model.get("bids", "plain")
    examples = Examples.joined(parts)
    model.set("bids", style, imitate(examples, basis(pooled=True, like=like), 1.5, 300))


def _report(model: Model, seen: Seen) -> None:
    """On choices that it has not been fitted to."""
    for of in ("bids", "cards"):
        fresh = Examples.joined(seen[of, "sharp"])
        loss, blind = fresh.log_loss(model.get(of, "sharp")), np.log(fresh.sizes).mean()
        click.echo(f"Log loss on {len(fresh.sizes):,} expert {of}: {loss:.3f}. Blind: {blind:.3f}.")


@click.command()
@click.option("--watch", default=24_000, help="Hands of the other players.")
@click.option("--practice", default=800_000, help="Hands to learn the habits from.")
@click.option("--rounds", default=4)
@click.option("--hands", default=3_000, help="In the last round. The earlier ones are smaller.")
@click.option("--seed", default="1")
@click.option("--to", type=Path, default=Path(stored.__file__).with_suffix(".json"))
def main(watch: int, practice: int, rounds: int, hands: int, seed: str, to: Path) -> None:
    model, others, history = Model(), defaultdict(list), []
    with ProcessPoolExecutor() as pool:
        _watch(pool, model, "others", watch, seed, others)
        _watch(pool, model, "passed out", watch // 8, seed, others)
        cards = Examples.joined(others["cards", "plain"] + others["cards", "passing"])
        plain = imitate(cards, basis(), 2.0, 60)
        model.set("cards", "plain", plain).set("cards", "sharp", plain / 2)
        for style in ("plain", "reckless"):
            _fit_bids(model, style, others["bids", style])
        model.set("bids", "sharp", model.get("bids", "plain") / 2)

        def with_habits(habits: np.ndarray) -> stored.Styles:
            return model.set("cards", "habit", habits).styles()

        model.set("cards", "habit", practise(plain / 4, with_habits, practice, Random(seed)))
        for number in range(1, rounds + 1):
            seen: Seen = defaultdict(list)
            size = -(-hands * number // rounds)
            _watch(pool, model, "mixed", 3 * size // 2, f"{seed} {number}", seen)
            played = _watch(pool, model, "experts", size, f"{seed} {number}", seen)
            click.echo(f"Round {number}")
            _report(model, seen)
            history = [*history, (seen, played)][-min(_ROUNDS_KEPT, max(number - 1, 1)) :]
            _fit_bids(model, "sharp", [e for each, _ in history for e in each["bids", "sharp"]])
            own = Examples.joined([e for each, _ in history for e in each["cards", "sharp"]])
            like = basis(like=model.get("cards", "habit"))
            model.set("cards", "sharp", imitate(own, like, 12.0, 60))
            found = pool.map(
                partial(_misses, model), [some for _, each in history for some in each]
            )
            model.edges = edges_from([row for rows in found for row in rows])
            click.echo(f"Edges: {model.edges.round(1).tolist()}")
            bids = Examples.joined(others["bids", "plain"] + others["bids", "reckless"])
            to.write_text(model.text(~IS_BID | (bids.cues.sum(axis=0) > 0)))


if __name__ == "__main__":
    main()
