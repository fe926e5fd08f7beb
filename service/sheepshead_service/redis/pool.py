"""The connections to one Redis server. They retry nothing, and do not wait on a silent server."""

import ssl
import threading
from contextlib import suppress
from queue import Empty, Full
from typing import Any, Final, Protocol

import redis
from redis.backoff import NoBackoff
from redis.exceptions import ReadOnlyError
from redis.retry import Retry

from sheepshead_service.redis.url import Address

TIMEOUT_SECONDS: Final = 2.0
POOL_SIZE: Final = 8
QUEUE_SECONDS: Final = 300.0
"""How long a burst may wait for a connection. An outage ends the wait much sooner."""


class Locate(Protocol):
    """Gives the address of a primary that can move. With `afresh`, it uses no cached answer."""

    def __call__(self, *, afresh: bool) -> Address: ...


class _Watched(redis.connection.AbstractConnection):
    """A connection that reports time-outs to its pool, and asks the pool where to connect."""

    pool: "Pool"
    port: int
    is_probe = False

    def connect_check_health(self, *args: Any, **terms: Any) -> None:
        """redis-py opens every socket through this method, but not every one through `connect`."""
        if self.is_connected:
            return
        if not self.is_probe:
            self.pool.require_answering()
        if self.pool.locate:
            self.host, self.port = self.pool.locate(afresh=True)
        try:
            super().connect_check_health(*args, **terms)
        except redis.TimeoutError:
            self.pool.note_silence()
            raise

    def is_idle(self) -> bool:
        """Whether it is open, with nothing to read. redis-py's own check is slow under gevent."""
        if (sock := self._sock) is None:
            return False
        sock.settimeout(0)
        try:
            sock.recv(1)
        except OSError as error:
            return isinstance(error, BlockingIOError | ssl.SSLWantReadError)
        finally:
            sock.settimeout(self.socket_timeout)
        return False

    def read_response(self, *args: Any, **terms: Any) -> Any:
        try:
            return super().read_response(*args, **terms)
        except redis.TimeoutError:
            if not terms.get("push_request"):  # a subscriber times out when there is no news
                self.pool.note_silence()
            raise
        except ReadOnlyError:
            # This server has become a replica. Its host name may now lead to the new primary.
            self.mark_for_reconnect()  # type: ignore[no-untyped-call]
            raise


class _Plain(_Watched, redis.Connection):
    pass


class _Tls(_Watched, redis.SSLConnection):
    pass


class _Unix(_Watched, redis.UnixDomainSocketConnection):
    pass


class Pool(redis.BlockingConnectionPool):
    """After one time-out, every command fails at once until a probe gets an answer.

    With redis-py's own pool, each request to a hung server would wait out a time-out of its own.
    The probe is a thread that sends PING on a connection outside the pool.
    """

    def __init__(self, locate: Locate | None = None, **terms: Any) -> None:
        self.locate = locate
        self._silent = self._closed = False
        tls = any(name.startswith("ssl_") for name in terms)
        terms |= {
            "connection_class": _Unix if "path" in terms else _Tls if tls else _Plain,
            "max_connections": POOL_SIZE,
            "timeout": QUEUE_SECONDS,
            # A retry after a lost reply would run a script twice.
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
        }
        terms.setdefault("socket_connect_timeout", TIMEOUT_SECONDS)
        super().__init__(**terms)  # type: ignore[no-untyped-call]

    def make_connection(self) -> Any:
        connection = super().make_connection()  # type: ignore[no-untyped-call]
        connection.pool = self
        return connection

    def get_connection(self, *_: Any, **__: Any) -> Any:
        """This and `release` leave out redis-py's metrics and hooks, which are most of the cost."""
        self._checkpid()
        try:
            connection = self.pool.get(timeout=self.timeout) or self.make_connection()
        except Empty:
            raise redis.ConnectionError("No connection to Redis came free.") from None
        try:
            self.ensure_connection(connection)
        except BaseException:
            self.release(connection)
            raise
        return connection

    def release(self, connection: Any) -> None:
        if self._retired or connection.should_reconnect() or not self.owns_connection(connection):
            super().release(connection)  # type: ignore[no-untyped-call]
        else:
            with suppress(Full):  # the pool has been reset since
                self.pool.put_nowait(connection)

    def ensure_connection(self, connection: Any) -> None:
        self.require_answering()
        moved = self.locate and self.locate(afresh=False) != (connection.host, connection.port)
        if moved or not connection.is_idle():
            connection.disconnect()
            connection.connect()

    def close(self) -> None:
        self._closed = True
        super().close()

    def require_answering(self) -> None:
        if self._silent:
            raise redis.ConnectionError("Redis has stopped answering.")

    def note_silence(self) -> None:
        if not self._silent:
            self._silent = True
            threading.Thread(target=self._probe, daemon=True).start()

    def _probe(self) -> None:
        try:
            while not self._closed and self._times_out():
                pass
        finally:
            # Whatever broke the connection that timed out may have broken the idle ones too.
            self.disconnect(inuse_connections=False)
            self._silent = False

    def _times_out(self) -> bool:
        probe: Any = self.connection_class(**self.connection_kwargs)
        probe.pool, probe.is_probe, probe.socket_timeout = self, True, TIMEOUT_SECONDS
        try:
            probe.send_command("PING")
            probe.read_response()
        except redis.RedisError as error:
            # Other errors, such as a refused connection, are quick, so commands may meet them.
            return isinstance(error, redis.TimeoutError)
        finally:
            probe.disconnect()
        return False
