"""The RQ job. It runs at least once for each lease, and a repeat does nothing."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Final

from redis import RedisError

from sheepshead_service import job_times, logs
from sheepshead_service.clock import now
from sheepshead_service.config import Config
from sheepshead_service.errors import CorruptLog
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.outbox import Lease
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service
from sheepshead_workers.tenders import TENDERS

RETRY_MS: Final = 1000

_log = logging.getLogger(__name__)


@cache
def worker_service() -> Service:
    """One for the process, so that folded state is cached from job to job."""
    return Service(Config.from_env())


def tend(leases: Sequence[Sequence[Any]]) -> None:
    for terms in leases:
        lease = Lease(*terms)
        outer = logs.context.set({"subject": lease.subject, "lane": lease.lane})
        try:
            _Job(worker_service(), lease).run()
        except RedisError as error:
            # On a Cluster, the next subject may be on a node that is well.
            _log.warning("A job lost Redis, and will be redone: %s", reason(error))
            # The first command after a failover fails, and a lease can take 30 s to lapse.
            with suppress(RedisError):
                worker_service().outbox.release(lease, now() + RETRY_MS, went_well=False)
        finally:
            logs.context.reset(outer)


class _Job:
    def __init__(self, service: Service, lease: Lease) -> None:
        self._service, self._lease = service, lease
        self._began, self._conflicts = time.perf_counter(), 0

    def run(self) -> None:
        lease, outbox = self._lease, self._service.outbox
        kind, _, id = lease.subject.partition(":")
        EventLog.on_conflict = self._count_conflict
        try:
            next_at = TENDERS[kind](self._service, lease, id)
        except CorruptLog as error:
            _log.error("%s It is set aside.", error)
            outbox.fail(lease, self._tally("failed"), for_good=True)
        except RedisError:
            raise
        except Exception:
            _log.exception("A job failed.")
            outbox.fail(lease, self._tally("failed"))
        else:
            outbox.release(lease, next_at, self._tally("done"))

    def _count_conflict(self) -> None:
        self._conflicts += 1

    def _tally(self, outcome: job_times.Outcome) -> dict[str, int]:
        seconds = time.perf_counter() - self._began
        return job_times.tally(self._lease.lane, outcome, seconds, self._conflicts)
