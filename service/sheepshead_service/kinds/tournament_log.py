"""A tournament's log."""

from collections.abc import Sequence
from typing import Final

import msgspec

from sheepshead.tournament import erasure
from sheepshead.tournament import events as ev
from sheepshead.tournament.fold import fold
from sheepshead.tournament.rounds import due_at
from sheepshead.tournament.state import Tournament
from sheepshead_service.clock import now, set_back_since
from sheepshead_service.keys import Lane
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.kind import Kind

CHECKPOINT_EVERY: Final = 32
"""About one score in this many stores the state, so that no reader has to fold a whole round."""

_NEWS_FOR_TABLES: Final = (
    ev.RoundDrawn | ev.EntrantWithdrawn | ev.EntrantReturned | ev.CutShort | ev.RoundExpired
)
"""After these, tables must be made, lose or regain a player, or end."""


def _chores_due(tournament: Tournament, events: Sequence[ev.TournamentEvent]) -> dict[Lane, int]:
    urgent = any(isinstance(event, _NEWS_FOR_TABLES) for event in events)
    at = now() if urgent else due_at(tournament)
    return {} if at is None else {"people": max(at, now())}


def _restart_clocks(tournament: Tournament) -> list[ev.TournamentEvent]:
    timed = tournament.status == "playing"
    return [ev.ClockSetBack()] if timed and set_back_since(tournament.moved_at) else []


def _is_checkpoint(event: ev.TournamentEvent) -> bool:
    if isinstance(event, ev.TableScored):
        return (event.table + event.tally.hands[0]) % CHECKPOINT_EVERY == 0
    return isinstance(event, ev.RoundDrawn | ev.RoundEnded | ev.TournamentFinished)


class TournamentLog(EventLog[Tournament, ev.TournamentEvent]):
    kind = Kind(
        name="tournament",
        state_type=Tournament,
        event_type=ev.TournamentEvent,
        fold=fold,
        format=ev.LOG_FORMAT,
        format_of=ev.format_of,
        read_event=msgspec.json.Decoder(ev.TournamentEvent).decode,
        is_checkpoint=_is_checkpoint,
        lane=lambda tournament: "people",
        chores_due=_chores_due,
        owners=lambda tournament: [] if tournament.status == "finished" else [tournament.host_id],
        restart_clocks=_restart_clocks,
        is_finished=lambda tournament: tournament.status == "finished",
        was_played=lambda tournament: bool(tournament.rounds),
        players=lambda tournament: tournament.player_ids,
        named_in=erasure.named_in,
        scrubbed=erasure.scrubbed,
        erase=erasure.erase,
        erased_at=lambda tournament, player_id: dict(tournament.erasures).get(player_id, 0),
    )

    def raise_format(self, id: str) -> None:
        """Call it before one of the tournament's tables leaves format 1: see `FormatRaised`."""
        known = self.cached(id)
        if not (known and known.format > 1) and (known := self.find(id)) and known.format == 1:
            self.commit(id, lambda _: [ev.FormatRaised(2)])
