"""The RQ job. It runs at least once for each lease, and a repeat does nothing."""

import logging
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Final

from redis import RedisError

from sheepshead_service import job_times, logs
from sheepshead_service.clock import now
from sheepshead_service.config import Config
from sheepshead_service.errors import CorruptLog, LaterFormat
from sheepshead_service.log.outbox import Lease
from sheepshead_service.redis.health import reason
from sheepshead_service.service import Service
from sheepshead_workers.work import work_on

RETRY_MS: Final = 1000

_log = logging.getLogger(__name__)


_conflicts: Final = Counter[str]()


@cache
def worker_service() -> Service:
    """One for the process, so that folded state is cached from job to job."""
    return Service(Config.from_env(), lambda: _conflicts.update(["conflicts"]))


def tend(leases: Sequence[Sequence[Any]]) -> None:
    for terms in leases:
        lease = Lease(*terms)
        outer = logs.context.set({"subject": lease.subject, "lane": lease.lane})
        try:
            _run(worker_service(), lease)
        except RedisError as error:
            # On a Cluster, the next subject may be on a node that is well.
            _log.warning("A job lost Redis, and will be redone: %s", reason(error))
            # The first command after a failover fails, and a lease can take 30 s to lapse.
            with suppress(RedisError):
                worker_service().outbox.release(lease, now() + RETRY_MS, ending="retry")
        finally:
            logs.context.reset(outer)


def _run(service: Service, lease: Lease) -> None:
    outbox, began = service.outbox, time.perf_counter()

    def tally(outcome: job_times.Outcome) -> dict[str, int]:
        seconds = time.perf_counter() - began
        return job_times.tally(lease.lane, outcome, seconds, _conflicts.pop("conflicts", 0))

    if outbox.keeps_dying(lease):
        _log.error("Its jobs keep killing or hanging their workers. It is set aside.")
        outbox.fail(lease, tally("failed"), for_good=True)
        return
    try:
        next_at = work_on(service, lease)
    except LaterFormat as error:
        _log.warning("%s It is left for a newer worker.", error)
        outbox.release(lease, now() + RETRY_MS, tally("later_format"), ending="retry")
    except CorruptLog as error:
        _log.error("%s It is set aside.", error)
        outbox.fail(lease, tally("failed"), for_good=True)
    except RedisError:
        raise
    except Exception:
        _log.exception("A job failed.")
        outbox.fail(lease, tally("failed"))
    else:
        outbox.release(lease, next_at, tally("done"))
