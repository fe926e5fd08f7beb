"""How gunicorn runs the API. `sheepshead api` adds the address and the number of processes."""

from typing import Any

wsgi_app = "sheepshead_service.api.app:create_app()"
worker_class = "gevent"
worker_connections = 20_000
keepalive = 75  # longer than a proxy's usual 60 s, so that the proxy is the one to close
graceful_timeout = 2
control_socket_disable = True
loglevel = "warning"


def post_worker_init(worker: Any) -> None:
    """Open streams would hold up a shutdown, so they are told to finish when one begins."""
    import gevent

    def close_when_stopping() -> None:
        while worker.alive:
            gevent.sleep(0.2)
        worker.wsgi.extensions["service"].wakeups.close()

    gevent.spawn(close_when_stopping)
