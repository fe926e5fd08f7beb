"""For each player, every log that names them. Their lists would not do: those drop what they left.

The index shares a slot with the account. So either an erasure finds a log here, or this follower
finds the erasure and asks for it to go on.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from sheepshead.event import Entry
from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.followers.follower import Follower, for_each
from sheepshead_service.kinds import Logs
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.outbox import Outbox
from sheepshead_service.redis.scripts import script

ERASURE_LANE: Final[keys.Lane] = "bots"
"""So that it delays no person's turn."""


def erasure_subject(player_id: str) -> str:
    return f"erasure:{player_id}"


class NameIndex(Follower[Any, Any]):
    name = "name_index"
    follows = EventLog  # of every kind
    at_once = True

    def __init__(self, logs: Logs) -> None:
        super().__init__(logs)
        self._logs = {log.kind.state_type: log for log in logs.by_kind.values()}
        self._outbox = Outbox(self.redis)
        self._note = script(self.redis, "followers/note_name")
        self._drop = script(self.redis, "followers/drop_told")

    def wants(self, event: Any, state: Any) -> bool:
        return bool(self._logs[type(state)].kind.named_in(event, state))

    def apply(self, entries: Sequence[Entry[Any]], state: Any) -> None:
        log = self._logs[type(state)]
        last = {id: seq for seq, _, event in entries for id in log.kind.named_in(event, state)}
        for_each(last, lambda id: self._named(id, log.subject(state.id), last[id]))

    def forget(self, state: Any) -> None:
        log = self._logs[type(state)]
        for_each(
            log.kind.players(state), lambda id: self.redis.hdel(_key(id), log.subject(state.id))
        )

    def mend_player(self, player_id: str) -> None:
        self.drop_unless(_key(player_id), b"hash")
        for subject, _ in self.logs_naming(player_id):
            if not self.redis.exists(keys.of_subject(subject, "log")):
                self.redis.hdel(_key(player_id), subject)

    def add(self, player_id: str, subject: str) -> None:
        """A log that this follower may not have come to yet."""
        self.redis.hsetnx(_key(player_id), subject, "1")

    def logs_naming(self, player_id: str) -> Iterator[tuple[str, int]]:
        """Each with the last `seq` that names them."""
        for subject, seq in self.redis.hscan_iter(_key(player_id), count=100):
            yield subject.decode(errors="replace"), int(seq) if seq.isdigit() else 1

    def cross_off(self, player_id: str, subject: str, seq: int) -> None:
        """Unless the log has named them again since."""
        self._drop([_key(player_id)], [subject, seq])

    def _named(self, player_id: str, subject: str, seq: int) -> None:
        if self._note([_key(player_id), keys.of_player(player_id, "account")], [subject, seq]):
            self._outbox.mark(erasure_subject(player_id), ERASURE_LANE, now())


def _key(player_id: str) -> str:
    return keys.of_player(player_id, "named_in")
