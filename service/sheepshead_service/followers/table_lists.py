"""Lists of tables: the lobby, and each player's live and finished ones."""

from collections.abc import Sequence
from typing import Any, Final, Literal, get_args

from redis import Redis

from sheepshead.event import Entry
from sheepshead.table import events as ev
from sheepshead.table.state import Table
from sheepshead.tournament.state import Tournament
from sheepshead_service import keys
from sheepshead_service.followers.follower import Follower, for_each
from sheepshead_service.ids import ID_PATTERN
from sheepshead_service.keys import LobbyList
from sheepshead_service.kinds import Logs
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.redis.scripts import script

LISTING_PATTERN: Final = rf"[0-9]{{13}}-{ID_PATTERN}"

PlayersList = Literal["live", "finished"]


def listing(table: Table | Tournament) -> str:
    """An entry in a list, and so a page's cursor. Entries sort by age."""
    return f"{table.opened_at:013d}-{table.id}"


def id_in(listing: str) -> str:
    return listing.rpartition("-")[2]


def is_in_lobby(table: Table, name: LobbyList) -> bool:
    return table.status == "waiting" if name == "waiting" else table.status != "finished"


def list_for(table: Table, player_id: str) -> PlayersList | None:
    """For its host, or someone who has sat there."""
    if table.is_erased(player_id):
        return None
    if table.status == "finished":
        return "finished"
    if table.settings.pool_id:  # one who leaves still has a score there, and it uses their quota
        return "live"
    return "live" if player_id == table.host_id or table.seat_of(player_id) is not None else None


class Lobby(Follower[Table, ev.TableEvent]):
    name = "lobby"
    follows = TableLog
    events = ev.TableOpened | ev.TableFinished
    at_once = from_1_0_0 = True

    def wants(self, event: ev.TableEvent, state: Table) -> bool:
        return state.settings.public and (
            super().wants(event, state) or (isinstance(event, ev.HandDealt) and event.number == 1)
        )

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        for_each(get_args(LobbyList), lambda name: self._place(state, name))

    def mend(self) -> None:
        for name in get_args(LobbyList):
            self.mend_list(keys.lobby(name))

    def page(self, name: LobbyList, cursor: str | None, most: int) -> list[str]:
        return page_of(self.redis, keys.lobby(name), cursor, most)

    def _place(self, table: Table, name: LobbyList) -> None:
        if is_in_lobby(table, name):
            self.redis.zadd(keys.lobby(name), {listing(table): 0})
        else:
            self.redis.zrem(keys.lobby(name), listing(table))


class TableLists(Follower[Table, ev.TableEvent]):
    name = "table_lists"
    follows = TableLog
    events = ev.TableOpened | ev.SeatTaken | ev.SeatLeft | ev.TableFinished
    at_once = from_1_0_0 = True

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._place = script(self.redis, "followers/place")

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        concerned = set[str | None]()
        for seq, _, event in entries:
            if isinstance(event, ev.SeatTaken | ev.SeatLeft):
                concerned |= {
                    event.holder.player_id,
                    state.holders_at(seq - 1)[event.seat].player_id,
                }
            else:
                concerned |= _listers(state)
        for_each(_listers(state) & concerned, lambda id: self._list(state, id, list_for(state, id)))

    def forget(self, state: Table) -> None:
        for_each(_listers(state), lambda id: self._list(state, id, None))

    def mend_player(self, player_id: str) -> None:
        for name in get_args(PlayersList):
            self.mend_list(keys.of_player(player_id, name))

    def page(self, player_id: str, name: PlayersList, cursor: str | None, most: int) -> list[str]:
        return page_of(self.redis, keys.of_player(player_id, name), cursor, most)

    def _list(self, table: Table, player_id: str, place: PlayersList | None) -> None:
        names = get_args(PlayersList)
        self._place(
            [keys.of_player(player_id, name) for name in names],
            [listing(table), *(int(name == place) for name in names)],
        )


def _listers(table: Table) -> set[str]:
    """Not those who only have a seat reserved, which anyone can do for anyone."""
    return table.have_sat if table.settings.tournament_id else table.have_sat | table.hosts


def page_of(redis: Redis, key: str, cursor: str | None, most: int) -> list[str]:
    """Newest first."""
    found: Any = redis.zrevrangebylex(key, f"({cursor}" if cursor else "+", "-", 0, most)
    return [entry.decode() for entry in found]
