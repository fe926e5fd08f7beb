"""A TCP relay in front of a test's Redis, which can lose replies."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        self._doomed = []
        self._links = set()
        self._muted = set()
        self.dropped = 0

    def drop_reply_to(self, text):
        """Redis runs the next command with this text in it, and the client is then cut off."""
        self._doomed.append(text)

    def mute_subscribers(self):
        """As a firewall does when it forgets a connection: neither end is told."""
        self._muted = {link for link in self._links.copy() if link.subscribed}
        return len(self._muted)

    def heal(self):
        self._doomed.clear()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _cut(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._join, args=[self._listener.accept()[0]]).start()

    def _join(self, client):
        try:
            link = _Link(client, socket.create_connection(("127.0.0.1", self._port)))
        except OSError:
            return _cut(client)
        self._links.add(link)
        for pump in (self._pass_commands, self._pass_replies):
            threading.Thread(target=pump, args=[link], daemon=True).start()
        return None

    def _pass_commands(self, link):
        with suppress(OSError):
            while data := link.client.recv(65536):
                link.subscribed |= b"SUBSCRIBE" in data
                for text in [text for text in self._doomed if text in data][:1]:
                    with suppress(ValueError):  # another link took it first
                        self._doomed.remove(text)
                        link.doomed = True
                link.server.sendall(data)
        self._part(link)

    def _pass_replies(self, link):
        with suppress(OSError):
            while data := link.server.recv(65536):
                if link.doomed and not data.startswith(b"-NOSCRIPT"):
                    self.dropped += 1
                    break
                if link not in self._muted:
                    link.client.sendall(data)
        self._part(link)

    def _part(self, link):
        self._links.discard(link)
        _cut(link.client)
        _cut(link.server)


class _Link:
    def __init__(self, client, server):
        self.client, self.server = client, server
        self.doomed = self.subscribed = False
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _cut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
