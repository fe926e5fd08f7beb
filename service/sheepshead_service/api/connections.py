"""gunicorn's worker, made to let stalled clients go and to refuse bad HTTP with a problem.

gunicorn waits `keepalive` seconds for a request's headers, but for ever for its body, and for the
client to read the reply. Here the same limit holds for all three.
"""

import socket
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

import gevent
from gunicorn import util
from gunicorn.http.body import Body
from gunicorn.workers.ggevent import GeventWorker

_MOST_DETAIL: Final = 200  # gunicorn quotes the line at fault, however long


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        util.write_error = self._write_problem  # gunicorn has no setting or hook for its error page
        super().run()

    def handle(self, listener: Any, client: socket.socket, addr: Any) -> None:
        # A write blocks only when megabytes are waiting. Linux can tell as soon as any are.
        if hasattr(socket, "TCP_USER_TIMEOUT") and client.family != socket.AF_UNIX:
            limit_ms = 1000 * self.cfg.keepalive
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, limit_ms)
        super().handle(listener, client, addr)

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        req.body = _TimedBody(req, self.cfg.keepalive)
        sock.settimeout(self.cfg.keepalive or None)
        try:
            super().handle_request(listener_name, req, sock, addr)
        except TimeoutError:
            raise StopIteration from None  # how gunicorn is told to close without logging an error

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Around the wait for the next request, in which the last reply can still time out."""
        with suppress(TimeoutError), super().timeout_ctx():
            yield

    def _write_problem(self, sock: socket.socket, status: int, _: str, message: str) -> None:
        # These import Redis and Prometheus, which must wait until gevent has patched the process.
        from sheepshead_service.api.headers import for_any_origin
        from sheepshead_service.api.problems import http_problem

        cfg = self.cfg
        details = {
            414: f"The method, path and query may be {cfg.limit_request_line:,} bytes at most.",
            431: f"A request may have {cfg.limit_request_fields} headers at most, "
            f"of {cfg.limit_request_field_size:,} bytes each.",
        }
        reply = http_problem(status, details.get(status, message[:_MOST_DETAIL]))
        reply.headers.extend(for_any_origin(self.wsgi.extensions["service"].config.cors_origins))
        reply.headers["Connection"] = "close"
        util.write_nonblock(
            sock, f"HTTP/1.1 {reply.status}\r\n{reply.headers}".encode() + reply.data
        )
        if status != 500:
            util.close_graceful(sock)  # closing with the request unread could lose the reply


class _TimedBody(Body):  # type: ignore[misc]
    """The limit is on the whole of a read, so a byte now and then does not put it off."""

    def __init__(self, request: Any, seconds: int) -> None:
        super().__init__(request.body.reader)
        self._request = weakref.proxy(request)  # a cycle would leave each request to the collector
        self._seconds = seconds or None

    def read(self, size: int | None = None) -> Any:
        try:
            with gevent.Timeout(self._seconds, TimeoutError):
                return super().read(size)
        except Exception:
            self._request.force_close()  # so that the reply says `Connection: close`
            raise
