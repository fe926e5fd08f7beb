"""`sheepshead audit`"""

from pathlib import Path

import click

from sheepshead_cli.stored_data import Bars, counted, opened, where
from sheepshead_service.data import auditing


@click.command(short_help="Judge every stored hand again.")
@where
def audit(data_dir: Path, redis_url: str | None) -> None:
    """Judge every stored hand again: its shuffle, actions, tricks, payments and rulings.

    It changes nothing. Exits with 1 if a hand fails, and with 2 if it could not finish.
    """
    with opened(data_dir, redis_url, "The audit is not complete.") as service, Bars() as bars:
        tables, hands = auditing.audit(service, bars)
    verdict = "" if bars.faults else " All hold."
    bars.finish(f"Audited {counted(hands, 'hand')} at {counted(tables, 'table')}.{verdict}")
