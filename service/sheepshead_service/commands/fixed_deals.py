"""A table's fixed deals. They are in its first event, and not in its state."""

from sheepshead.deal import Deal
from sheepshead.table.events import TableOpened
from sheepshead.table.state import Table
from sheepshead_service.errors import CorruptLog
from sheepshead_service.kinds.table_log import TableLog


def fixed_deals(log: TableLog, table: Table) -> tuple[Deal, ...] | None:
    """Reading a thousand takes about as long as finding a shuffle's seed. So nothing keeps them."""
    if not table.deal_count:
        return None
    opened = log.between(table.id, 1, 1)[0].event
    deals = opened.settings.deals if isinstance(opened, TableOpened) else None
    if len(deals or ()) != table.deal_count:
        raise CorruptLog(f"Event 1 of {log.subject(table.id)} is damaged.")
    return deals
