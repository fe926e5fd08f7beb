"""Who tends each kind of subject in the outbox."""

from collections.abc import Callable
from typing import Final

from sheepshead_service.log.outbox import Lease
from sheepshead_service.service import Service
from sheepshead_workers import analyses, tables, tournaments

Tender = Callable[[Service, Lease, str], int | None]
"""Does what is due for the subject with this id, and says when more will be."""

TENDERS: Final[dict[str, Tender]] = {
    "table": tables.tend,
    "tournament": tournaments.tend,
    "hint": analyses.give_hint,
    "review": analyses.write_review,
}
