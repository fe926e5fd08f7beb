"""Who may ask for what, and when."""

from sheepshead.errors import Refusal
from sheepshead.table.state import Table


def require_host(table: Table, player_id: str, deed: str) -> None:
    if player_id != table.host_id:
        raise Refusal("not_host", f"Only the host can {deed}.")


def require_seat(table: Table, player_id: str) -> int:
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("not_seated", "You have no seat at this table.")
    return seat


def require_unfinished(table: Table) -> None:
    if table.status == "finished":
        raise Refusal("table_finished", "This table has finished.")


def require_casual(table: Table, done: str) -> None:
    if table.settings.tournament_id:
        raise Refusal("tournament_table", f"A tournament's table cannot be {done}.")
