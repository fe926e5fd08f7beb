"""Who may ask for what, and when."""

from sheepshead.errors import Refusal
from sheepshead.tournament.state import Entrant, Tournament


def require_host(tournament: Tournament, player_id: str, deed: str) -> None:
    if player_id != tournament.host_id:
        raise Refusal("not_host", f"Only the tournament's host can {deed}.")


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status == "finished":
        raise Refusal("tournament_finished", "This tournament has finished.")


def require_listed(tournament: Tournament, number: int) -> Entrant:
    entrant = tournament.entrant(number)
    if not entrant.listed:
        detail = f"Entrant {number} withdrew before they had a seat, and is not in the standings."
        raise Refusal("no_such_entrant", detail)
    return entrant
