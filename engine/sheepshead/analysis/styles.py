"""The two styles of card play that the search expects at a table, loaded into the kernel."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from sheepshead.analysis import plain_odds, sharp_odds
from sheepshead.kernel import Styles

STEP: Final = 1.25
"""A stored weight of n stands for odds of this to the power of n."""


def weights_in(text: str) -> Iterator[tuple[int, int]]:
    """Each cue and its weight. `@n` moves on to cue n, and each number is the next cue's weight."""
    cue = 0
    for word in text.split():
        if word[0] == "@":
            cue = int(word[1:])
        else:
            yield cue, int(word)
            cue += 1


def load_into(styles: Styles) -> Styles:
    for style, text in enumerate((plain_odds.WEIGHTS, sharp_odds.WEIGHTS)):
        for cue, weight in weights_in(text):
            styles.set_odds(style, cue, STEP**weight)
    return styles


@cache
def fitted_styles() -> Styles:
    return load_into(Styles())
