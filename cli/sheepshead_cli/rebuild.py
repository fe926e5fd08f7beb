"""`sheepshead rebuild`"""

from pathlib import Path

import click

from sheepshead_cli.stored_data import Bars, counted, opened, where
from sheepshead_service.data import rebuilding


@click.command(short_help="Make all derived data again from the logs.")
@where
def rebuild(data_dir: Path, redis_url: str | None) -> None:
    """Make all derived data again from the logs. It is safe while the service runs.

    Exits with 1 if a log is damaged and was skipped, and with 2 if it could not finish.
    """
    with opened(data_dir, redis_url, "No harm is done. Run it again.") as service, Bars() as bars:
        logs = rebuilding.rebuild(service, bars)
    bars.finish(f"Rebuilt from {counted(logs, 'log')}.")
