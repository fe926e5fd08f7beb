"""Chores: what has to happen in a log with no person asking for it."""

from typing import Generic, TypeVar

from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service

S = TypeVar("S")


class Chores(Generic[S]):
    """One job's chores in one log. As it stands, it suits a kind of log that has none."""

    def __init__(self, service: Service, lease: Lease) -> None:
        self.service = service
        self.lease = lease

    def do_due(self, state: S) -> None:
        """Commit what is due now."""

    def look_ahead(self, state: S) -> int | None:
        """Do what can wait until the followers have run. Gives when the next chore is due."""
        return None
