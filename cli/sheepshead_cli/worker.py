"""`sheepshead worker`

A dispatcher and the RQ workers, and one more process of about 65 MB if any app has a webhook.
"""

import click

from sheepshead_cli.compiled import warn_if_not_compiled
from sheepshead_cli.running import flags
from sheepshead_cli.running import processes as run
from sheepshead_cli.running.lookout import Lookout
from sheepshead_cli.running.supervisor import Supervisor


@click.command()
@flags.redis_url
@flags.working
@flags.log_level
def worker(redis_url: str, queue_url: str | None, workers: int, log_level: str) -> None:
    """Run the workers alone: bot turns, clocks, settling, dealing, analysis and webhooks."""
    run.prepare(log_level, redis_url, queue_url)
    run.require_queue(redis_url, queue_url)
    run.require_queue_rights(queue_url or redis_url)
    with Supervisor() as supervisor:
        for child in run.worker_children(workers):
            supervisor.start(child)
        warn_if_not_compiled()
        run.warn_if_unsigned()
        click.echo("The workers are running.")
        Lookout(supervisor, redis_url, queue_url).watch()
