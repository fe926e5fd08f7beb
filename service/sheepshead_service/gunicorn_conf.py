"""How gunicorn runs the API. `sheepshead api` adds the address and the number of processes.

This runs before gevent patches anything, so it imports neither Redis nor Prometheus.
"""

import gc
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any, Final

from gunicorn.glogging import Logger

from sheepshead_service.config import Config
from sheepshead_service.logs import log_crash, start_logging

_METRICS: Final = "PROMETHEUS_MULTIPROC_DIR"


class _Logger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True
        start_logging(Config.from_env().log_level)


wsgi_app = "sheepshead_service.api.app:create_app()"
worker_class = "sheepshead_service.api.connections.Worker"
worker_connections = 20_000
# The longest that any client is waited for. A proxy's usual limit is 60 s, so it closes first.
keepalive = 75
graceful_timeout = 2
control_socket_disable = True
logger_class = _Logger
loglevel = "warning"


def on_starting(arbiter: Any) -> None:
    os.environ[_METRICS] = tempfile.mkdtemp(prefix="sheepshead-metrics-")


def child_exit(arbiter: Any, worker: Any) -> None:
    """A dead process's counts stand, but its streams are no longer open."""
    Path(os.environ[_METRICS], f"gauge_livesum_{worker.pid}.db").unlink(missing_ok=True)


def on_exit(arbiter: Any) -> None:
    shutil.rmtree(os.environ[_METRICS], ignore_errors=True)


def post_worker_init(worker: Any) -> None:
    """Open streams would hold up a shutdown, so they are told to finish when one begins."""
    import gevent

    def close_when_stopping() -> None:
        while worker.alive:
            gevent.sleep(0.2)
        worker.wsgi.extensions["service"].wakeups.close()

    gevent.get_hub().print_exception = lambda where, *crash: log_crash(*crash)
    gevent.spawn(close_when_stopping)
    gc.freeze()  # the collector need not walk what start-up made, again and again
    gc.set_threshold(20_000)  # a request makes more objects than the default, and leaves few cycles
