"""Why someone cannot play, and what they can do about it."""

from sheepshead.tournament.state import Tournament


def cannot_play(tournament: Tournament, player_id: str | None) -> str | None:
    """None before the start and after the finish, and for a host who never entered."""
    if tournament.status != "playing":
        return None
    entry, coming = tournament.entry_of(player_id), len(tournament.rounds) + 1
    if entry is None:
        return None if player_id == tournament.host_id else too_late(tournament)
    if entry.withdrawn:
        why = "The host withdrew you" if entry.by_host else "You withdrew"
        if not tournament.rounds_to_come:
            return f"{why} from this tournament, and no round is still to come."
        how = "bring you back, with your score," if entry.listed else "enter you again"
        return f"{why} from this tournament. Ask the host to {how} before round {coming}."
    if tournament.rounds[-1].table_of(entry.number):
        return None
    then = f"You play from round {coming}." if tournament.rounds_to_come else "It is the last."
    return f"You were entered after the draw for round {coming - 1}. {then}"


def too_late(tournament: Tournament) -> str:
    """For someone who would enter themselves after the start."""
    if tournament.can_draw:
        return (
            "Entries are closed: this tournament has started. "
            f"Ask the host, who can still enter you before round {len(tournament.rounds) + 1}."
        )
    return entries_closed(tournament, "Ask the host to enter you once it ends.")


def entries_closed(tournament: Tournament, advice: str) -> str:
    """While not even the host can enter anyone. `advice` is given if another round will come."""
    if tournament.status == "finished":
        return "Entries are closed: this tournament has finished."
    if not tournament.rounds_to_come:
        return "Entries are closed: this tournament is in its last round."
    return f"Entries are closed while round {len(tournament.rounds)} is being played. {advice}"
