"""The numbers while they are being fitted, and the file that they end in."""

import json
import re
from dataclasses import dataclass, field

import msgspec
import numpy as np

from benchmarks.fit_styles.field import BIDDERS, PLAYERS
from benchmarks.fit_styles.regression import CUES
from benchmarks.fit_styles.watching import fingerprint
from sheepshead.analysis.styles import COLUMNS, EDGES, Fitted, cue_names
from sheepshead.kernel import Styles

IS_BID = np.array([decision == "bidding" for decision, _, _ in cue_names()])


@dataclass
class Model:
    weights: np.ndarray = field(default_factory=lambda: np.zeros((3, CUES)))
    edges: np.ndarray = field(default_factory=lambda: np.zeros(len(EDGES)))

    @staticmethod
    def of(fitted: Fitted) -> "Model":
        rows = [fitted.weights[a].get(b, {}).get(c, (0, 0, 0)) for a, b, c in cue_names()]
        return Model(np.array(rows, float).T, np.array([fitted.edges[name] for name in EDGES]))

    def get(self, of: str, style: str) -> np.ndarray:
        column, cues = self._place(of, style)
        return self.weights[column] * cues

    def set(self, of: str, style: str, weights: np.ndarray) -> "Model":
        column, cues = self._place(of, style)
        self.weights[column, cues] = weights[cues]
        return self

    def styles(self) -> Styles:
        odds = [dict(enumerate(column)) for column in np.exp(self.weights).tolist()]
        return Styles(odds, [*BIDDERS.values(), *PLAYERS.values()], self.edges.tolist())

    def text(self, seen: np.ndarray) -> str:
        """With a line for each cue that was `seen` and has any weight to speak of."""
        weights: dict[str, dict[str, dict[str, tuple[float, ...]]]] = {}
        for number, (decision, family, values) in enumerate(cue_names()):
            digits = 2 if IS_BID[number] else 1  # a bid adds up twice as many, each smaller
            row = tuple(round(each, digits) + 0.0 for each in self.weights[:, number].tolist())
            if seen[number] and any(row):
                weights.setdefault(decision, {}).setdefault(family, {})[values] = row
        edges = dict(zip(EDGES, (self.edges.round(2) + 0.0).tolist(), strict=True))
        fitted = Fitted(fingerprint(), BIDDERS, PLAYERS, edges, COLUMNS, weights)
        text = json.dumps(msgspec.to_builtins(fitted), indent=1)
        return re.sub(r"\[[^]]*]", lambda row: json.dumps(json.loads(row[0])), text) + "\n"

    @staticmethod
    def _place(of: str, style: str) -> tuple[int, np.ndarray]:
        if of == "bids":
            return COLUMNS["bidding"].index(style), IS_BID
        return COLUMNS["leading"].index(style), ~IS_BID
