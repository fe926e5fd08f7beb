"""Each player's list of live tournaments. It can be rebuilt from their logs."""

from contextlib import suppress
from typing import Any, Final

from sheepshead.tournament.state import Tournament
from sheepshead_service import keys
from sheepshead_service.errors import CorruptLog
from sheepshead_service.kinds.tournament_log import TournamentLog

MAX_LISTED: Final = 200


class Rosters:
    def __init__(self, log: TournamentLog) -> None:
        self._log = log
        self._redis = log.redis

    def update(self, tournament: Tournament, since: int = 0) -> None:
        """Catch up with the tournament, given that all up to version `since` has been told."""
        over = tournament.status == "finished"
        news = [each for each in tournament.entrants if over or each.seq > since]
        taking_part = {tournament.host_id, *(entrant.player_id for entrant in tournament.field)}
        with self._redis.pipeline(transaction=False) as pipe:
            for player_id in {tournament.host_id, *(e.player_id for e in news if not e.bot)}:
                if player_id in taking_part and not over:
                    pipe.zadd(_roster(player_id), {tournament.id: tournament.opened_at})
                else:
                    pipe.zrem(_roster(player_id), tournament.id)
            pipe.execute()

    def live(self, player_id: str) -> list[Tournament]:
        """Newest first. A late update can leave a stale entry, so each is checked."""
        ids: Any = self._redis.zrevrange(_roster(player_id), 0, MAX_LISTED - 1)
        live = []
        for id in ids:
            with suppress(CorruptLog):
                found = self._log.find(id.decode())
                if found and found.state.status != "finished" and found.state.takes_part(player_id):
                    live.append(found.state)
        return live


def _roster(player_id: str) -> str:
    return keys.of_player(player_id, "tournaments")
