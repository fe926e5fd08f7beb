"""Whom a tournament's events name, and what an erasure does to the tournament."""

from msgspec.structs import replace

from sheepshead.erasure import ERASED_REASON, PlayerErased, without_words_of
from sheepshead.tournament import events as ev
from sheepshead.tournament.entries import withdraw
from sheepshead.tournament.rounds import end
from sheepshead.tournament.state import Tournament


def named_in(event: ev.TournamentEvent, tournament: Tournament) -> list[str]:
    """The players whose erasure must reach this event."""
    if isinstance(event, ev.TournamentOpened):
        return [event.host_id]
    if isinstance(event, ev.PenaltyGiven):
        entrant = tournament.entrant(event.entrant)
        return [tournament.host_id, *([] if entrant.bot else [entrant.player_id])]
    return [event.player_id] if isinstance(event, ev.EntrantAdded) and not event.bot else []


def scrubbed(
    event: ev.TournamentEvent, tournament: Tournament, player_id: str
) -> ev.TournamentEvent:
    if isinstance(event, ev.PenaltyGiven) and player_id in named_in(event, tournament):
        return replace(event, reason=ERASED_REASON)
    return without_words_of(player_id, event) if isinstance(event, ev.EntrantAdded) else event


def erase(tournament: Tournament, player_id: str) -> list[ev.TournamentEvent]:
    """They withdraw. A tournament that would wait for its erased host's word ends."""
    events: list[ev.TournamentEvent] = []
    if tournament.status != "finished":
        if entry := tournament.entry_of(player_id):
            events += withdraw(tournament, player_id, entry.number)
        needs_host = tournament.status == "waiting" or tournament.terms.manual_rounds
        if player_id == tournament.host_id and needs_host:
            events += end(tournament, player_id)
    return [*events, PlayerErased(player_id)]
