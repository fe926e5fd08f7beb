"""Taking units off one entrant's score, and giving them back. Both can follow the finish."""

from typing import Final

from sheepshead.errors import Refusal
from sheepshead.tournament import events as ev
from sheepshead.tournament.permissions import require_host, require_listed
from sheepshead.tournament.state import Tournament

MAX_UNITS: Final = 100_000
MAX_PENALTIES: Final = 1000
MAX_PENALTIES_EACH: Final = 20
"""Those that were lifted count too."""


def give(
    tournament: Tournament, asker_id: str, number: int, units: int, reason: str
) -> list[ev.TournamentEvent]:
    require_host(tournament, asker_id, "give a penalty")
    entrant = require_listed(tournament, number)
    given = sum(len(each.penalties) for each in tournament.entrants)
    if given >= MAX_PENALTIES or len(entrant.penalties) >= MAX_PENALTIES_EACH:
        raise Refusal(
            "too_many_changes",
            f"A tournament takes {MAX_PENALTIES:,} penalties, "
            f"and {MAX_PENALTIES_EACH} for one entrant.",
        )
    return [ev.PenaltyGiven(number, units, reason)]


def lift(
    tournament: Tournament, asker_id: str, number: int, penalty: int
) -> list[ev.TournamentEvent]:
    require_host(tournament, asker_id, "lift a penalty")
    had = tournament.entrant(number).penalties
    if not 1 <= penalty <= len(had):
        raise Refusal("no_such_penalty", f"Entrant {number} has no penalty {penalty}.")
    return [] if had[penalty - 1].lifted else [ev.PenaltyLifted(number, penalty)]
