"""Who may ask for what, and when."""

from sheepshead.errors import Refusal
from sheepshead.tournament.state import Tournament


def require_host(tournament: Tournament, player_id: str, deed: str) -> None:
    if player_id != tournament.host_id:
        raise Refusal("not_host", f"Only the tournament's host can {deed}.")


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status == "finished":
        raise Refusal("tournament_finished", "This tournament has finished.")
