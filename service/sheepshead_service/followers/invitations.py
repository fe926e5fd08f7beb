"""The tables that have a seat reserved for each player.

Anyone can invite anyone, so these are kept apart from a player's own tables and their quota.
"""

from collections.abc import Sequence
from typing import Any, Final

from sheepshead.event import Entry
from sheepshead.table import events as ev
from sheepshead.table.state import Table
from sheepshead_service import keys
from sheepshead_service.followers.follower import Follower, for_each
from sheepshead_service.kinds import Logs
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.redis.scripts import script

INVITATIONS_LISTED: Final = 50

_AtOneSeat = ev.SeatReserved | ev.SeatTaken | ev.SeatClaimed | ev.SeatLeft


class Invitations(Follower[Table, ev.TableEvent]):
    name = "invitations"
    follows = TableLog
    events = ev.TableOpened | ev.TableFinished | _AtOneSeat
    at_once = True

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._invite = script(self.redis, "followers/invite")

    def wants(self, event: ev.TableEvent, state: Table) -> bool:
        return bool(state.reservations) and super().wants(event, state)

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        concerned = set[str]()
        for seq, _, event in entries:
            seats = [event.seat] if isinstance(event, _AtOneSeat) else range(len(state.seats))
            concerned |= _last_invited(state, seats, seq)
        for_each(concerned, lambda player_id: self._place(state, player_id))

    def forget(self, state: Table) -> None:
        invited = {each.player_id for each in state.reservations}
        for_each(invited, lambda player_id: self.redis.zrem(_list(player_id), _entry(state)))

    def mend_player(self, player_id: str) -> None:
        self.mend_list(_list(player_id))

    def latest(self, player_id: str) -> list[str]:
        """Newest first, each as the host's id, a dash and the table's id."""
        found: Any = self.redis.zrevrange(_list(player_id), 0, INVITATIONS_LISTED - 1)
        return [entry.decode(errors="replace") for entry in found]

    def _place(self, table: Table, player_id: str) -> None:
        if made := table.reservation_for(player_id):
            self._invite([_list(player_id)], [_entry(table), made.at, INVITATIONS_LISTED])
        else:
            self.redis.zrem(_list(player_id), _entry(table))


def _last_invited(table: Table, seats: Sequence[int], seq: int) -> set[str]:
    """Not the host, who has the table in their own list."""
    made = (table.last_reservation(seat, seq) for seat in seats)
    return {each.player_id for each in made if each} - {table.host_id}


def _entry(table: Table) -> str:
    return f"{table.host_id}-{table.id}"


def _list(player_id: str) -> str:
    return keys.of_player(player_id, "invitations")
