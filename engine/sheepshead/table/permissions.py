"""Who may ask for what, and when."""

from sheepshead.errors import Refusal
from sheepshead.table.real_cards.state import RealCards
from sheepshead.table.state import Table


def require_host(table: Table, player_id: str, deed: str) -> None:
    if not table.hosts:
        raise Refusal("not_host", f"A pool's table has no host, so nobody can {deed}.")
    if player_id != table.host_id:
        raise Refusal("not_host", f"Only the host can {deed}.")


def may_end(table: Table, player_id: str | None) -> bool:
    """The host may, there or not. Once the host has left, so may those who stay."""
    if player_id == table.host_id:
        return True
    return table.seat_of(player_id) is not None and _host_has_left(table)


def may_dispute(table: Table, player_id: str | None) -> bool:
    return player_id == table.host_id or player_id in table.have_sat


def _host_has_left(table: Table) -> bool:
    """A host who never sat down has not, and nor has one who waits for the next deal."""
    if table.is_erased(table.host_id):
        return True
    seat = table.seat_for(table.host_id)
    is_there = seat is not None and not table.seats[seat].invitee
    return not is_there and table.host_id in table.have_sat


def require_seat(table: Table, player_id: str) -> int:
    seat = table.seat_of(player_id)
    if seat is None:
        require_virtual(table, "only its score is kept here")
        raise Refusal("not_seated", "You have no seat at this table.")
    return seat


def require_such_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.seats):
        raise Refusal("no_such_seat", f"This table's seats are 0 to {len(table.seats) - 1}.")


def require_real_cards(table: Table) -> RealCards:
    if table.real_cards is None:
        raise Refusal("virtual_cards", "The server deals and scores this table's hands itself.")
    return table.real_cards


def require_virtual(table: Table, instead: str) -> None:
    if table.real_cards:
        raise Refusal("real_cards", f"This table plays with real cards: {instead}.")


def require_unfinished(table: Table) -> None:
    if table.status == "finished":
        raise Refusal("table_finished", "This table has finished.")


def require_casual(table: Table, done: str) -> None:
    require_no_tournament(table, done)
    if table.settings.pool_id:
        raise Refusal("pool_table", f"A pool's table is rated, and cannot be {done}.")


def require_no_tournament(table: Table, done: str) -> None:
    if table.settings.tournament_id:
        raise Refusal("tournament_table", f"A tournament's table cannot be {done}.")


def require_version(table: Table, version: int | None) -> None:
    """For a request that was made in view of the table as it then stood."""
    if version not in (None, table.version):
        raise Refusal("stale_version", f"The table is at version {table.version}, not {version}.")
