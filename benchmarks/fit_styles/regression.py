"""Finding the weights under which the choices that were made are likeliest."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Final, NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from sheepshead.analysis.styles import cue_names

CUES: Final = len(cue_names())


class Examples(NamedTuple):
    """Choices among options. An option's odds are the product of its cues'."""

    cues: sparse.csr_array  # a row for each option
    sizes: np.ndarray  # how many options each choice had
    chosen: np.ndarray  # which of them was taken, from 0

    @staticmethod
    def of(choices: Sequence[tuple[list[list[int]], int]]) -> Examples:
        rows = [cues for options, _ in choices for cues in options]
        ends = np.cumsum([0, *map(len, rows)])
        numbers = np.fromiter(chain.from_iterable(rows), np.int32)
        cues = sparse.csr_array((np.ones(len(numbers)), numbers, ends), (len(rows), CUES))
        sizes, chosen = np.array([(len(options), taken) for options, taken in choices]).T
        return Examples(cues, sizes, chosen)

    @staticmethod
    def joined(parts: Sequence[Examples]) -> Examples:
        cues, sizes, chosen = zip(*parts, strict=True)
        return Examples(sparse.vstack(cues, "csr"), np.concatenate(sizes), np.concatenate(chosen))

    @property
    def taken(self) -> np.ndarray:
        """The rows of the options that were taken."""
        return np.cumsum(self.sizes) - self.sizes + self.chosen

    def log_loss(self, weights: np.ndarray) -> float:
        return -float(np.log(chances(self.cues @ weights, self.sizes)[self.taken]).mean())


def chances(log_odds: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    odds = np.exp(np.clip(log_odds, -200, 200))
    return odds / sums(odds, sizes)


def sums(values: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """For each option, the sum over its whole choice."""
    return np.repeat(np.add.reduceat(values, np.cumsum(sizes) - sizes), sizes)


def imitate(examples: Examples, basis: sparse.csr_array, penalty: float, steps: int) -> np.ndarray:
    """The weights are a mix of the columns of `basis`, each held towards 0 by the `penalty`."""
    taken, backward = examples.taken, examples.cues.T
    # Steps are scaled by how often each column counts, or the rare ones would never settle.
    scale = (penalty + 0.1 * basis.power(2).T @ examples.cues.sum(axis=0)) ** -0.5

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        mix = scale * scaled
        errors = chances(examples.cues @ (basis @ mix), examples.sizes)
        total = penalty * mix @ mix / 2 - np.log(errors[taken]).sum()
        errors[taken] -= 1
        return total, scale * (basis.T @ (backward @ errors) + penalty * mix)

    start = np.zeros(basis.shape[1])
    return basis @ (
        scale * minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": steps}).x
    )


def basis(*, pooled: bool = False, like: np.ndarray | None = None) -> sparse.csr_array:
    """A column for each cue, and one for the weights of a style that this one is `like`.

    With `pooled`, a rare game borrows from the others, and a rare bid from the other bids.
    """
    parts = [sparse.eye_array(CUES)]
    parts += [_pool("game"), _pool("game", "bid")] if pooled else []
    parts += [] if like is None else [sparse.csr_array(like[:, None])]
    return sparse.hstack(parts, "csr")


@cache
def _pool(*dropped: str) -> sparse.csr_array:
    """A column for each group of cues that differ only in these features."""
    groups: dict[tuple[object, ...], int] = {}
    columns = []
    for decision, family, values in cue_names():
        pairs = zip(family.split(", "), values.split(", "), strict=True)
        key = (decision, family, *[value for name, value in pairs if name not in dropped])
        columns.append(groups.setdefault(key, len(groups)))
    bids = np.array([decision == "bidding" for decision, _, _ in cue_names()], float)
    return sparse.csr_array((bids, (np.arange(CUES), columns)))
