"""A table's fixed deals. They are in its first event, and not in its state."""

from functools import lru_cache
from typing import Final

import msgspec

from sheepshead.deal import Deal
from sheepshead.table.events import TableOpened
from sheepshead.table.state import Table
from sheepshead_service.errors import CorruptLog
from sheepshead_service.kinds.table_log import TableLog

BATCH: Final = 25
"""That event can be 250 KB, so whoever deals keeps this many from each reading: about 5 KB."""


def all_deals(log: TableLog, table_id: str) -> tuple[Deal, ...]:
    opened = log.between(table_id, 1, 1)[0].event
    if not (isinstance(opened, TableOpened) and opened.settings.deals):
        raise CorruptLog(f"Event 1 of {log.subject(table_id)} is damaged.")
    return opened.settings.deals


def fixed_deal(log: TableLog, table: Table, number: int) -> Deal:
    batch, place = divmod(number - 1, BATCH)
    return msgspec.json.decode(_batch(log, table.id, table.secret, batch)[place], type=Deal)


@lru_cache(maxsize=512)
def _batch(log: TableLog, table_id: str, secret: str, number: int) -> list[bytes]:
    """`secret` tells apart two tables that had one id, as a request key used again can cause."""
    deals = all_deals(log, table_id)[number * BATCH : (number + 1) * BATCH]
    return [msgspec.json.encode(deal) for deal in deals]
