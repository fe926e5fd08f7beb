"""What a follower is."""

from collections.abc import Callable, Iterable, Sequence
from types import UnionType
from typing import ClassVar, Generic, TypeVar

from redis import RedisError

from sheepshead.event import Entry
from sheepshead_service.kinds import Logs
from sheepshead_service.log.event_log import EventLog

S = TypeVar("S")
E = TypeVar("E")
T = TypeVar("T")


class Follower(Generic[S, E]):
    """Keeps something up to date with every log of one kind."""

    name: ClassVar[str]  # stored with its cursors, and shown in metrics
    follows: type[EventLog[S, E]]
    events: ClassVar[type | UnionType]  # those that it wants

    at_once: ClassVar[bool] = False
    """Whether a request runs it too, so that the caller sees their own change straight away."""

    from_1_0_0: ClassVar[bool] = False
    """Whether that release did this work, so that the follower can carry on from its cursor."""

    replayed: ClassVar[bool] = True
    """Whether a rebuild gives it each log from the start. If not, an export keeps its place."""

    def __init__(self, logs: Logs) -> None:
        self.logs = logs
        self.redis = logs.redis

    def wants(self, event: E, state: S) -> bool:
        """Asked at each commit, to decide whether to wake a worker, so it must be quick."""
        return isinstance(event, self.events)

    def apply(self, entries: Sequence[Entry[E]], state: S) -> None:
        """Take the wanted entries that are new in one log, in order. `state` follows them all.

        Entries come again after a crash or a failure, and all of them do in a rebuild. Applying
        them again must change nothing. Two runs can overlap, and the one with the older state can
        write last. The later entries then come again, with the newer state.
        """
        raise NotImplementedError

    def forget(self, state: S) -> None:
        """The log has been deleted."""

    def mend(self) -> None:
        """Before a rebuild, clear away what is damaged or belongs to no log."""

    def mend_player(self, player_id: str) -> None:
        """The same, for what is kept for one player."""

    def drop_unless(self, key: str, redis_type: bytes) -> None:
        if self.redis.type(key) not in (redis_type, b"none"):
            self.redis.delete(key)

    def mend_list(self, key: str) -> None:
        """For a sorted set whose entries each end with the id of a log."""
        self.drop_unless(key, b"zset")
        log = self.logs.by_kind[self.follows.kind.name]
        for entry, _ in self.redis.zscan_iter(key, count=1000):
            id = entry.decode(errors="replace").rpartition("-")[2]
            if not self.redis.exists(log.key(id, "log")):
                self.redis.zrem(key, entry)


def for_each(items: Iterable[T], write: Callable[[T], object]) -> None:
    """Try them all before failing, so that one player's bad key costs the others nothing."""
    first_error = None
    for item in items:
        try:
            write(item)
        except RedisError as error:
            first_error = first_error or error
    if first_error:
        raise first_error
