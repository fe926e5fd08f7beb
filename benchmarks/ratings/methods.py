"""The methods that are compared. Each takes tables one at a time."""

from collections import defaultdict

from openskill.models import BradleyTerryFull, PlackettLuce

from sheepshead.pool.events import TableCounted
from sheepshead.pool.rating import Luck, Rating, rate


class Units:
    """Ours."""

    def __init__(self) -> None:
        self.ratings: dict[str, Rating] = defaultdict(Rating)
        self.luck = Luck()

    def add(self, result: TableCounted) -> None:
        new, self.luck = rate(self.ratings, self.luck, result)
        self.ratings |= new

    def skill(self, who: str) -> float:
        return self.ratings[who].units


class OpenSkill:
    def __init__(self, model: PlackettLuce | BradleyTerryFull) -> None:
        self._model, self._ratings = model, defaultdict(model.rating)

    def add(self, result: TableCounted) -> None:
        teams = [[self._ratings[who]] for who in result.seats]
        rated = self._model.rate(teams, scores=list(result.scores))
        self._ratings |= {who: new for who, [new] in zip(result.seats, rated, strict=True)}

    def skill(self, who: str) -> float:
        return self._ratings[who].mu


METHODS = {
    "units a hand": Units,
    "OpenSkill as it comes": lambda: OpenSkill(PlackettLuce()),
    # Told that luck is large and that nobody's skill moves.
    "OpenSkill, tuned": lambda: OpenSkill(BradleyTerryFull(beta=20, tau=1e-9)),
}
