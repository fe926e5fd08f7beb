"""The styles of play that the search expects at a table, from `styles.json`.

`python -m benchmarks.fit_styles` writes that file, and `kernel/features.py` explains its names.

A seat's bids and its cards are judged apart, and afresh in every hand. The sharp style is fitted
to `expert`, the plain one to `club` and to players who slip, and the reckless one to players who
bid too high or on a whim. The careless one plays any card. Their shares are set, not fitted.
"""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from itertools import product
from math import exp
from typing import Final, TypeAlias, TypeVar

import msgspec

from sheepshead.kernel import FAMILIES, FEATURES, Styles
from sheepshead.kernel.situation import GAMES, STAGES

S = TypeVar("S")

CueName: TypeAlias = tuple[str, str, str]
"""The kind of decision, the family, and the values of its features."""

COLUMNS: Final = {
    "leading": ("plain", "sharp", "habit"),
    "following": ("plain", "sharp", "habit"),
    "bidding": ("plain", "sharp", "reckless"),
}
EDGES: Final = [f"{stage}, {game}" for stage in STAGES for game in GAMES]


class Fitted(msgspec.Struct, forbid_unknown_fields=True):
    fingerprint: str
    """Of the cues that the code raised in some fixed hands. A test holds the code to it."""

    bidders: dict[str, float]
    players: dict[str, float]
    """How common each style of bidding is, and each style of card play."""

    edges: dict[str, float]
    """Card points to credit a side with, so that forecasts match what experts are paid."""

    columns: dict[str, tuple[str, str, str]]
    weights: dict[str, dict[str, dict[str, tuple[float, float, float]]]]
    """Log odds, by the three parts of a cue's name and then by column. Those left out are 0."""


def cue_names() -> list[CueName]:
    """In the order of the kernel's numbers."""
    return [
        (decision, family, ", ".join(values))
        for decision, families in FAMILIES.items()
        for family in families
        for values in product(*[FEATURES[name] for name in family.split(", ")])
    ]


def read_fitted() -> Fitted:
    return msgspec.json.decode((files(__package__) / "styles.json").read_bytes(), type=Fitted)


def styles_of(fitted: Fitted, make: Callable[..., S]) -> S:
    """Raises `ValueError` if it names anything that the code does not know."""
    numbers = {name: number for number, name in enumerate(cue_names())}
    weights = {
        (decision, family, values): row
        for decision, families in fitted.weights.items()
        for family, rows in families.items()
        for values, row in rows.items()
    }
    if odd := sorted(weights.keys() - numbers.keys()) or set(EDGES) ^ fitted.edges.keys():
        raise ValueError(f"The styles were fitted for features that have changed: {min(odd)}.")
    odds = [{numbers[name]: exp(row[n]) for name, row in weights.items()} for n in range(3)]
    shares = [*fitted.bidders.values(), *fitted.players.values()]
    return make(odds, shares, [fitted.edges[name] for name in EDGES])


@cache
def fitted_styles() -> Styles:
    return styles_of(read_fitted(), Styles)


@cache
def even_styles() -> Styles:
    """They take everyone for reckless and careless, and so favour no deal and no card."""
    return Styles([{}] * 3, [0, 0, 1] * 2, [0] * len(EDGES))
