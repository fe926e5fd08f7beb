"""The job that takes an erased player out of the logs."""

import logging
import time
from typing import Final

from sheepshead_service.clock import now
from sheepshead_service.errors import CorruptLog
from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service
from sheepshead_workers.retention import keeper

SLICE_SECONDS: Final = 0.2
"""A job starts on no new log after this long, so that other work gets its turn."""

RETRY_MS: Final = 1000
DAMAGED_MS: Final = 60 * 60 * 1000

_log = logging.getLogger(__name__)


def erase_player(service: Service, lease: Lease, player_id: str) -> int | None:
    """Gives when to go on, if any log is left."""
    ends_at, waits = time.monotonic() + SLICE_SECONDS, []
    for error in service.erasures.scrub(player_id, keeper(service, lease)):
        if error:
            _log.warning("%s It may still name an erased player, and will be tried again.", error)
            waits.append(DAMAGED_MS if isinstance(error, CorruptLog) else RETRY_MS)
        elif time.monotonic() >= ends_at:
            return now()
    return now() + min(waits) if waits else None
