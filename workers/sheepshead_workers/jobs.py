"""The RQ job. It runs at least once for each lease, and a repeat does nothing."""

import logging
from collections.abc import Sequence
from functools import cache
from typing import Any

from redis import RedisError

from sheepshead_service.config import Config
from sheepshead_service.errors import CorruptLog
from sheepshead_service.service import Service
from sheepshead_service.store.outbox import Lease
from sheepshead_workers.tenders import TENDERS

_log = logging.getLogger(__name__)


@cache
def worker_service() -> Service:
    """One for the process, so that folded state is cached from job to job."""
    return Service(Config.from_env())


def tend(leases: Sequence[Sequence[Any]]) -> None:
    service = worker_service()
    try:
        for lease in leases:
            _tend_one(service, Lease(*lease))
    except RedisError as error:
        _log.warning("A job lost Redis, and will be run again when its lease ends: %s", error)


def _tend_one(service: Service, lease: Lease) -> None:
    kind, _, id = lease.subject.partition(":")
    try:
        next_at = TENDERS[kind](service, lease, id)
    except RedisError:
        raise
    except CorruptLog as error:
        _log.error("%s It is set aside.", error)
        service.outbox.fail(lease, for_good=True)
    except Exception:
        _log.exception("The job for %s failed.", lease.subject)
        service.outbox.fail(lease)
    else:
        service.outbox.release(lease, next_at)
