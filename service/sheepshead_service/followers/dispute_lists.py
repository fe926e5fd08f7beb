"""Each player's latest disputes. A feed would not do: a busy evening's turns push its news out."""

from collections.abc import Sequence
from typing import Any, Final

from sheepshead.event import Entry
from sheepshead.table import events as ev
from sheepshead.table.notices import concerned
from sheepshead.table.state import Table
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.followers.follower import Follower
from sheepshead_service.kinds.table_log import TableLog

DISPUTES_LISTED: Final = 20
LISTED_MS: Final = 30 * 24 * 60 * 60 * 1000
"""How long a dispute is listed after it was raised or last ruled on."""


class DisputeLists(Follower[Table, ev.TableEvent]):
    name = "dispute_lists"
    follows = TableLog
    events = ev.DisputeRaised | ev.DisputeRuled
    at_once = True

    def apply(self, entries: Sequence[Entry[ev.TableEvent]], state: Table) -> None:
        # A pipeline runs every command before it raises, so one bad key costs the others nothing.
        with self.redis.pipeline(transaction=False) as pipe:
            for seq, at, event in entries:
                assert isinstance(event, ev.DisputeRaised | ev.DisputeRuled)
                for key in map(_list, concerned(state, event, seq)):
                    pipe.zadd(key, {f"{event.dispute}-{state.id}": at}, gt=True)
                    pipe.zremrangebyrank(key, 0, -DISPUTES_LISTED - 1)
            pipe.execute()

    def forget(self, state: Table) -> None:
        entries = [f"{dispute.number}-{state.id}" for dispute in state.disputes]
        with self.redis.pipeline(transaction=False) as pipe:
            for player_id in state.player_ids if entries else ():
                pipe.zrem(_list(player_id), *entries)
            pipe.execute()

    def mend_player(self, player_id: str) -> None:
        self.mend_list(_list(player_id))

    def latest(self, player_id: str) -> list[str]:
        """Newest first, each as the dispute's number, a dash and the table's id."""
        found: Any = self.redis.zrevrangebyscore(_list(player_id), "+inf", now() - LISTED_MS)
        return [entry.decode(errors="replace") for entry in found]


def _list(player_id: str) -> str:
    return keys.of_player(player_id, "disputes")
