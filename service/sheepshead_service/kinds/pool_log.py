"""A pool's log. It never finishes, so it is never packed or deleted."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import msgspec

from sheepshead.pool import events as ev
from sheepshead.pool.state import Pool, fold
from sheepshead_service.clock import now
from sheepshead_service.keys import Lane
from sheepshead_service.log.event_log import KEY_SECONDS, EventLog
from sheepshead_service.log.kind import Kind
from sheepshead_service.request_keys import REQUEST_SIZE


def _chores_due(pool: Pool, events: Sequence[ev.PoolEvent]) -> dict[Lane, int]:
    return {"people": now()} if pool.seekers or pool.matches else {}


class PoolLog(EventLog[Pool, ev.PoolEvent]):
    kind = Kind(
        name="pool",
        state_type=Pool,
        event_type=ev.PoolEvent,
        fold=fold,
        format=ev.LOG_FORMAT,
        format_of=ev.format_of,
        read_event=msgspec.json.Decoder(ev.PoolEvent).decode,
        is_checkpoint=lambda event: isinstance(event, ev.Seated | ev.SeekEnded),
        lane=lambda pool: "people",
        chores_due=_chores_due,
        is_finished=lambda pool: False,
        was_played=lambda pool: True,
    )

    def drop_old_receipts(self, id: str) -> Iterator[None]:
        """They expire a day after the last, and a busy pool has no last. A step for each."""
        since, receipts = now() - 1000 * KEY_SECONDS, self.key(id, "keys")
        found = self.find(id)
        versions = range(1, found.version + 1 if found else 1)
        last_old = bisect_left(versions, since, key=lambda seq: self.between(id, seq, seq)[0].at)
        for key, receipt in self.redis.hscan_iter(receipts, count=100):
            # Not at `last_old`: a request that added no event has it too, and may be recent.
            if int(receipt[REQUEST_SIZE:]) < last_old:
                self.redis.hdel(receipts, key)
            yield
