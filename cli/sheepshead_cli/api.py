"""`sheepshead api`"""

import os

import click

from sheepshead_cli.running import flags
from sheepshead_cli.running import processes as run


@click.command()
@flags.listening
@flags.redis_url
@flags.log_level
def api(host: str, port: int, processes: int, redis_url: str, log_level: str) -> None:
    """Run the API alone. Tables move only while a `worker` runs too."""
    run.prepare(log_level, redis_url)
    listener = run.listen(host, port)
    listener.set_inheritable(True)
    run.say_if_unsigned()
    click.echo(f"The API is listening at {run.url_of(listener)}")
    # gunicorn restarts its own processes, so it needs no supervisor above it.
    command = run.api_child(listener, processes).command
    os.execv(command[0], list(command))
