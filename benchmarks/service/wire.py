"""A small HTTP client. An ordinary one would cost more than the server that it measures."""

import re
import selectors
import socket
import time
from collections.abc import Sequence

_LENGTH = re.compile(rb"Content-Length: (\d+)", re.IGNORECASE)


def request(method: str, path: str, token: str = "", body: bytes = b"", key: str = "") -> bytes:
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost", f"Content-Length: {len(body)}"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    lines += [f"Idempotency-Key: {key}"] if key else []
    return "\r\n".join([*lines, "", ""]).encode() + body


class Connection:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._received = b""

    def ask(self, message: bytes) -> bytes:
        self.socket.sendall(message)
        while (body := self.receive()) is None:
            pass
        return body

    def receive(self) -> bytes | None:
        """The reply's body once it is whole. Anything but a success is an error."""
        more = self.socket.recv(1 << 20)
        if not more:
            raise ConnectionError("The server closed the connection.")
        self._received += more
        head, gap, body = self._received.partition(b"\r\n\r\n")
        if not gap or len(body) < int(_LENGTH.search(head)[1]):
            return None
        if head[9:10] != b"2":
            raise RuntimeError(self._received.decode())
        self._received = b""
        return body


def rate(port: int, scripts: Sequence[Sequence[bytes]]) -> float:
    """Requests a second, with one connection working through each script."""
    with selectors.DefaultSelector() as selector:
        connections = [(Connection(port), iter(script)) for script in scripts if script]
        start = time.perf_counter()
        for connection, script in connections:
            selector.register(connection.socket, selectors.EVENT_READ, (connection, script))
            connection.socket.sendall(next(script))
        while selector.get_map():
            for ready, _ in selector.select():
                connection, script = ready.data
                if connection.receive() is None:
                    continue
                if message := next(script, None):
                    connection.socket.sendall(message)
                else:
                    selector.unregister(connection.socket)
                    connection.socket.close()
        return sum(map(len, scripts)) / (time.perf_counter() - start)
