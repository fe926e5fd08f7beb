"""Each player's list of live tournaments."""

from collections.abc import Sequence
from typing import Any

from sheepshead.event import Entry
from sheepshead.tournament import events as ev
from sheepshead.tournament.state import Entrant, Tournament
from sheepshead_service import keys
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds.tournament_log import TournamentLog


class TournamentLists(Follower[Tournament, ev.TournamentEvent]):
    name = "tournament_lists"
    follows = TournamentLog
    events = ev.TournamentOpened | ev.EntrantAdded | ev.EntrantWithdrawn | ev.TournamentFinished
    at_once = True

    def apply(self, entries: Sequence[Entry[ev.TournamentEvent]], state: Tournament) -> None:
        entrants: list[Entrant] = []
        for _, _, event in entries:
            if isinstance(event, ev.EntrantAdded | ev.EntrantWithdrawn):
                entrants.append(state.entrant(event.entrant))
            elif isinstance(event, ev.TournamentFinished):
                entrants += state.entrants
        taking_part = {state.host_id, *(entrant.player_id for entrant in state.field)}
        # A pipeline runs every command before it raises, so one bad key costs the others nothing.
        with self.redis.pipeline(transaction=False) as pipe:
            for player_id in {state.host_id, *(e.player_id for e in entrants if not e.bot)}:
                if player_id in taking_part and state.status != "finished":
                    pipe.zadd(_list(player_id), {state.id: state.opened_at})
                else:
                    pipe.zrem(_list(player_id), state.id)
            pipe.execute()

    def mend_player(self, player_id: str) -> None:
        self.mend_list(_list(player_id))

    def ids(self, player_id: str, most: int) -> list[str]:
        """Newest first."""
        found: Any = self.redis.zrevrange(_list(player_id), 0, most - 1)
        return [id.decode() for id in found]


def _list(player_id: str) -> str:
    return keys.of_player(player_id, "tournaments")
