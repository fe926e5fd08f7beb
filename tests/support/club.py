"""An app, its players, and a server of the test's own that takes its webhooks."""

import json
import threading
import time
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from sheepshead_service.commands.players import App
from tests.support.stored import Api


def key_of(app):
    return f"{app}-key-" + "k" * 24


def secret_of(app):
    return "whsec_" + b64encode(app.encode().ljust(32, b"s")).decode()


def settings_for(**receivers):
    """The settings of a server whose apps have these names and receivers."""
    return {
        "app_keys": ",".join(f"{app}:{key_of(app)}" for app in receivers),
        "app_webhooks": ",".join(f"{app}:{each.url}" for app, each in receivers.items()),
        "app_webhook_secrets": ",".join(f"{app}:{secret_of(app)}" for app in receivers),
    }


class Club:
    """An app whose players use the API in this process."""

    def __init__(self, service, name="club"):
        self._service, self._app, self._api = service, App(name, key_of(name)), Api.on(service)

    def sign_up(self, name):
        player, token = self._service.players.sign_up(name, self._app)
        api = Api(self._api.app, token)
        api.id = player.id
        return api


def app_news(service, app="club"):
    return service.app_feeds.read(app, 0, 10_000)


class Delivery(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float

    @property
    def event(self):
        return json.loads(self.body)["data"]

    @property
    def seq(self):
        return self.event["seq"]


class Inbox(ThreadingHTTPServer):
    """`answer(delivery, handler)` gives a status, or None if it has written the reply itself."""

    request_queue_size = 128

    def __init__(self, answer=lambda delivery, handler: 204, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.server_port}/hook"
        self.answer, self.tries, self.taken = answer, [], set()
        self.closing = threading.Event()

    def hang(self, *_):
        self.closing.wait()

    def tries_of(self, seq):
        return [each for each in self.tries if each.seq == seq]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError):  # the sender has hung up
            super().handle()

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.tries.append(delivery := Delivery(self.path, headers, body, time.monotonic()))
        if (status := self.server.answer(delivery, self)) is None:
            self.close_connection = True
            return
        self.reply(status)
        if status < 300:
            self.server.taken.add(delivery.seq)

    def reply(self, status, **headers):
        self.send_response(status)
        for name, value in {"Content_Length": "0", **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()

    def log_message(self, *_):
        pass
