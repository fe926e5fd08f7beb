"""A tournament's log."""

from typing import Final

from sheepshead.tournament import events as ev
from sheepshead.tournament.fold import fold
from sheepshead.tournament.rounds import due_at
from sheepshead.tournament.state import Tournament
from sheepshead_service.clock import now
from sheepshead_service.keys import Lane
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.reader import Kind

LANE: Final[Lane] = "people"

CHECKPOINT_EVERY: Final = 32
"""About one score in this many stores the state, so that no reader has to fold a whole round."""

TournamentLog = EventLog[Tournament, ev.TournamentEvent]


def _due(before: Tournament | None, tournament: Tournament) -> dict[Lane, int]:
    """A score needs no job, unless it is the one that ends the round."""
    quiet = (
        before is not None
        and before.entrants is tournament.entrants
        and (before.status, len(before.rounds)) == (tournament.status, len(tournament.rounds))
    )
    at = due_at(tournament) if quiet else now()
    return {} if at is None else {LANE: max(at, now())}


def _is_checkpoint(event: ev.TournamentEvent) -> bool:
    if isinstance(event, ev.TableScored):
        return (event.table + event.tally.hands[0]) % CHECKPOINT_EVERY == 0
    return isinstance(event, ev.RoundDrawn | ev.RoundEnded | ev.TournamentFinished)


TOURNAMENTS: Final[Kind[Tournament, ev.TournamentEvent]] = Kind(
    name="tournament",
    state_type=Tournament,
    event_type=ev.TournamentEvent,
    fold=fold,
    due=_due,
    is_checkpoint=_is_checkpoint,
)
