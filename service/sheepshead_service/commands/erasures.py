"""Erasing a player: their account at once, and then every log that names them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, get_args

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.commands.accounts import Accounts
from sheepshead_service.errors import UNREADABLE, CorruptLog
from sheepshead_service.followers.name_index import ERASURE_LANE, NameIndex, erasure_subject
from sheepshead_service.followers.table_lists import id_in
from sheepshead_service.kinds import Logs
from sheepshead_service.log.outbox import Outbox
from sheepshead_service.log.packing import KeepAlive
from sheepshead_service.log.scrubbing import Scrubber

SAFETY_MS: Final = 10_000

_LISTS: Final[dict[keys.PlayerPart, str]] = {
    "live": "table",
    "finished": "table",
    "tournaments": "tournament",
    "all_tournaments": "tournament",
}
_KEPT: Final = ("account", "named_in")


class Erasures:
    def __init__(self, logs: Logs, accounts: Accounts, index: NameIndex, outbox: Outbox) -> None:
        self._logs, self._redis = logs, logs.redis
        self._accounts, self._index, self._outbox = accounts, index, outbox

    def begin(self, player_id: str) -> None:
        """The token is dead when this returns, and a job will do the rest."""
        subject = erasure_subject(player_id)
        # No script can write to both slots, so a job is asked for in case this process dies.
        self._outbox.mark(subject, ERASURE_LANE, now() + SAFETY_MS)
        self._accounts.erase(player_id)
        self._outbox.mark(subject, ERASURE_LANE, now())

    def scrub(self, player_id: str, keep_alive: KeepAlive) -> Iterator[Exception | None]:
        """A step for each log that names an erased player. It gives the error, if that is left."""
        account = self._accounts.find(player_id)
        if account is None or not account.erased:
            return
        self._clear_lists(player_id, keep_alive)
        for subject, named_at in self._index.logs_naming(player_id):
            try:
                self._scrub_log(subject, player_id, named_at, keep_alive)
            except (*UNREADABLE, TimeoutError) as error:
                yield error
            else:
                self._index.cross_off(player_id, subject, named_at)
                yield None
        self._drop_lists(player_id)  # a log kept adding to them until it heard of the erasure

    def _scrub_log(self, subject: str, player_id: str, named_at: int, alive: KeepAlive) -> None:
        log, id = self._logs.holding(subject)
        if (found := log.find(id)) and not log.kind.is_finished(found.state):
            self._logs.raise_parents_format(log.kind.parent(found.state))
        if not Scrubber(log, alive).erase(id, player_id, named_at):
            raise TimeoutError(f"{subject} is changing too fast.")
        if found and log.kind.is_finished(found.state):
            log.uncache(id)  # or years of tables would push out those in play

    def _clear_lists(self, player_id: str, keep_alive: KeepAlive) -> None:
        """Just after an upgrade from release 1.0.0, they know of logs that the index does not."""
        with suppress(CorruptLog):
            for kind, id in self._listed(player_id):
                self._index.add(player_id, f"{kind}:{id}")
                keep_alive()
        self._drop_lists(player_id)

    def _drop_lists(self, player_id: str) -> None:
        parts = [part for part in get_args(keys.PlayerPart) if part not in _KEPT]
        self._redis.unlink(*(keys.of_player(player_id, part) for part in parts))

    def _listed(self, player_id: str) -> Iterator[tuple[str, str]]:
        for part, kind in _LISTS.items():
            for entry, _ in self._redis.zscan_iter(keys.of_player(player_id, part), count=1000):
                yield kind, id_in(entry.decode(errors="replace"))
        for id, _ in self._redis.hscan_iter(keys.of_player(player_id, "told"), count=1000):
            yield "table", id.decode(errors="replace")
