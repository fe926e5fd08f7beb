"""`sheepshead serve`"""

from contextlib import ExitStack
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

import click

from sheepshead_cli.compiled import warn_if_not_compiled
from sheepshead_cli.running import data_folder, flags, memory, own_key, own_redis
from sheepshead_cli.running import processes as run
from sheepshead_cli.running.lookout import Lookout
from sheepshead_cli.running.supervisor import Supervisor

_WELCOME = """\
Sheepshead is ready at {url}

  Play in a browser   {url}/
  Read the API        {url}/docs
  Or try              curl -d '{{"name": "Ann"}}' {url}/v1/players

{data}Ctrl-C stops it."""


@click.command()
@flags.listening
@flags.flag(
    "data-dir",
    "Where its own Redis keeps the data, and where its signing key is.",
    default="sheepshead-data",
    type=click.Path(path_type=Path),
)
@flags.flag(
    "redis-memory",
    "The most that its own Redis may hold: 500mb, 2gb, a share of the machine's, or 0 for all.",
    default="50%",
    type=memory.in_bytes,
    metavar="SIZE",
)
@flags.flag("redis-url", "Use this Redis instead of starting one.", metavar="URL")
@flags.working
@flags.log_level
def serve(
    host: str,
    port: int,
    processes: int,
    data_dir: Path,
    redis_memory: int,
    redis_url: str | None,
    queue_url: str | None,
    workers: int,
    log_level: str,
) -> None:
    """Run everything on one machine: the API, the workers and Redis.

    Its own Redis is the redis-server or valkey-server on PATH. If there is none, or that is older
    than 7.0, it is the Valkey that is installed with Sheepshead.
    """
    run.prepare(log_level, redis_url, queue_url)
    run.require_queue(redis_url, queue_url)
    run.require_queue_rights(queue_url or redis_url)
    folder = data_dir.expanduser().resolve()
    with ExitStack() as stack:
        held = [] if redis_url else [own_redis.claim(folder, stack)]
        if not redis_url and (fault := data_folder.unwritable(folder)):
            raise click.ClickException(fault)
        listener = stack.enter_context(run.listen(host, port))
        has_own_key = own_key.make_and_use(folder)
        supervisor = stack.enter_context(Supervisor(held))
        if redis_url:
            lookout = Lookout(supervisor, redis_url, queue_url)
        else:
            own = own_redis.start(supervisor, folder, redis_memory, with_queue=not queue_url)
            own_redis.shrink_after_loading(own.url)
            queue_url = queue_url or own.queue_url
            run.configure(own.url, queue_url)
            run.begin_webhooks()
            lookout = Lookout(supervisor, own.url, queue_url, own.on_answer, folder)
        for child in (run.api_child(listener, processes), *run.worker_children(workers)):
            supervisor.start(child)
        url = run.url_of(listener)
        supervisor.wait_until(lambda: _alive(url), lambda child: f"The {child.name} did not start.")
        warn_if_not_compiled()
        run.warn_if_unsigned()
        kept = f"Data is in {folder}. "
        if redis_url:
            kept = f"The signing key is in {folder}. " if has_own_key else ""
        click.echo(_WELCOME.format(url=url, data=kept))
        lookout.watch()


def _alive(url: str) -> bool:
    connection = HTTPConnection(urlsplit(url).netloc, timeout=1)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
