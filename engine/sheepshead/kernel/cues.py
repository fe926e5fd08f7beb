"""From features to the numbers of their cues, and the odds that the styles put on those."""

import cython as cy

from sheepshead.kernel.features import FAMILIES, FEATURES

# The styles. A seat has one for its cards and one for its bids.
PLAIN = cy.declare(cy.int, 0)
SHARP = cy.declare(cy.int, 1)
WILD = cy.declare(cy.int, 2)  # reckless with bids, and careless with cards

_ROOM = cy.declare(cy.int, 24576)  # for cues

# A cue's number is its family's first, plus a step for each feature times its value. For speed
# four families share a word, 16 bits each, so one product moves all four.
_FIRST_CUES = cy.declare(cy.slonglong[9])  # by kind of decision × 3 + word
_STEPS = cy.declare(cy.slonglong[576])  # by (kind of decision × 64 + feature) × 3 + word


def _lay_out() -> tuple[list[int], list[int]]:
    firsts, steps, total, names = [0] * 9, [0] * 576, 0, list(FEATURES)
    for kind, families in enumerate(FAMILIES.values()):
        for place, family in enumerate(families):
            (word, lane), step = divmod(place, 4), 1
            firsts[kind * 3 + word] += total << 16 * lane
            for name in reversed(family.split(", ")):
                steps[(kind * 64 + names.index(name)) * 3 + word] += step << 16 * lane
                step *= len(FEATURES[name])
            total += step
    if total > _ROOM or len(names) > 64 or max(map(len, FAMILIES.values())) > 12:
        raise ValueError("There are more features, families or cues than there is room for.")
    return firsts, steps


_FIRST_CUES = _lay_out()[0]
_STEPS = _lay_out()[1]
_SIZES = [len(values) for values in FEATURES.values()]


@cy.final
@cy.cclass
class Styles:
    """All that is fitted."""

    odds = cy.declare(cy.double[73728])  # type: ignore[misc, valid-type]
    # how common each style is: of bidding, and then of cards
    shares = cy.declare(cy.double[6])  # type: ignore[misc, valid-type]
    edges = cy.declare(cy.double[15])  # type: ignore[misc, valid-type]

    def __init__(self, odds: list[dict[int, float]], shares: list[float], edges: list[float]):
        """`odds` has three columns, by cue. One that is left out is even."""
        self.odds = [column.get(cue, 1.0) for cue in range(_ROOM) for column in odds]
        self.shares, self.edges = list(shares), list(edges)

    @cy.cfunc
    @cy.inline
    def odds_of(self, cue: cy.int, column: cy.int) -> cy.double:
        return self.odds[cue * 3 + column]


@cy.final
@cy.cclass
class Cues:
    """One cue from each family, for each choice in a decision."""

    size: cy.int  # choices so far
    steps: cy.int
    words = cy.declare(cy.slonglong[3])
    shared = cy.declare(cy.slonglong[3])
    kept = cy.declare(cy.slonglong[30])

    def __init__(self) -> None:
        self.size = self.steps = 0
        if not cy.compiled:
            self.words, self.shared, self.kept = [0] * 3, [0] * 3, [0] * 30

    @cy.cfunc
    @cy.inline
    def begin(self, decision: cy.int) -> cy.void:
        word: cy.int
        self.size, self.steps = 0, decision * 192
        for word in range(3):
            self.words[word] = _FIRST_CUES[decision * 3 + word]

    @cy.cfunc
    @cy.inline
    def note(self, feature: cy.int, value: cy.int) -> cy.void:
        if not cy.compiled:
            assert 0 <= value < _SIZES[feature]
        step: cy.int = self.steps + feature * 3
        self.words[0] += value * _STEPS[step]
        self.words[1] += value * _STEPS[step + 1]
        self.words[2] += value * _STEPS[step + 2]

    @cy.cfunc
    @cy.inline
    def share(self) -> cy.void:
        """What has been noted so far holds for every choice."""
        word: cy.int
        for word in range(3):
            self.shared[word] = self.words[word]

    @cy.cfunc
    @cy.inline
    def keep(self) -> cy.void:
        """That is all for this choice."""
        word: cy.int
        for word in range(3):
            self.kept[self.size * 3 + word] = self.words[word]
            self.words[word] = self.shared[word]
        self.size += 1

    @cy.cfunc
    @cy.inline
    def cue(self, choice: cy.int, family: cy.int) -> cy.int:
        return self.kept[choice * 3 + (family >> 2)] >> 16 * (family & 3) & 0xFFFF
