"""Each player's lists of tournaments: the live ones, and all that they hosted or entered."""

from collections.abc import Sequence
from typing import Any, Final

from sheepshead.event import Entry
from sheepshead.tournament import events as ev
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead_service import keys
from sheepshead_service.followers.follower import Follower, for_each
from sheepshead_service.followers.table_lists import listing, page_of
from sheepshead_service.kinds.tournament_log import TournamentLog

_COMING_OR_GOING: Final = ev.EntrantAdded | ev.EntrantWithdrawn | ev.EntrantReturned


class TournamentLists(Follower[Tournament, ev.TournamentEvent]):
    name = "tournament_lists"
    follows = TournamentLog
    events = ev.TournamentOpened | _COMING_OR_GOING | ev.TournamentFinished
    at_once = True

    def apply(self, entries: Sequence[Entry[ev.TournamentEvent]], state: Tournament) -> None:
        entrants: list[Entrant] = []
        for _, _, event in entries:
            if isinstance(event, _COMING_OR_GOING):
                entrants.append(state.entrant(event.entrant))
            elif isinstance(event, ev.TournamentFinished):
                entrants += state.entrants
        concerned = {state.host_id, *(each.player_id for each in entrants if not each.bot)}
        taking_part = {state.host_id, *(entrant.player_id for entrant in state.field)}
        # A pipeline runs every command before it raises, so one bad key costs the others nothing.
        with self.redis.pipeline(transaction=False) as pipe:
            for player_id in concerned - dict(state.erasures).keys():
                pipe.zadd(_all(player_id), {listing(state): 0})
                if player_id in taking_part and state.status != "finished":
                    pipe.zadd(_list(player_id), {state.id: state.opened_at})
                else:
                    pipe.zrem(_list(player_id), state.id)
            pipe.execute()

    def forget(self, state: Tournament) -> None:
        for_each(state.player_ids, lambda id: self.redis.zrem(_all(id), listing(state)))

    def page(self, player_id: str, cursor: str | None, most: int) -> list[str]:
        return page_of(self.redis, _all(player_id), cursor, most)

    def mend_player(self, player_id: str) -> None:
        self.mend_list(_all(player_id))
        self.mend_list(_list(player_id))

    def ids(self, player_id: str, most: int) -> list[str]:
        """Newest first."""
        found: Any = self.redis.zrevrange(_list(player_id), 0, most - 1)
        return [id.decode() for id in found]


def _all(player_id: str) -> str:
    return keys.of_player(player_id, "all_tournaments")


def _list(player_id: str) -> str:
    return keys.of_player(player_id, "tournaments")
