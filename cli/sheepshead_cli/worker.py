"""`sheepshead worker`"""

import click

from sheepshead_cli.running import flags
from sheepshead_cli.running import processes as run
from sheepshead_cli.running.supervisor import Supervisor


@click.command()
@flags.redis_url
@flags.working
def worker(redis_url: str, queue_url: str | None, workers: int) -> None:
    """Run the workers alone: bot turns, clocks, settling, dealing and analysis."""
    run.configure(redis_url, queue_url)
    run.require_redis(redis_url, queue_url)
    with Supervisor() as supervisor:
        for child in run.worker_children(workers):
            supervisor.start(child)
        click.echo("The workers are running.")
        supervisor.watch()
