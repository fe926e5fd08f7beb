"""Clients that play on through faults, and write down all that they were told."""

import json
import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

import httpx

from tests.support.players import Player, client, path

PATIENCE_SECONDS = 1.5
"""Less than a long pause, so that a request can land after its sender has given up."""


@dataclass
class Attempt:
    """One action under one key, however often it was sent."""

    seat: int
    action: dict
    after: int  # the version that it was chosen at
    outcome: str = "unknown"  # or "acknowledged", or "refused"
    by: int | None = None  # the version that acknowledged it


@dataclass
class History:
    """Of one table."""

    id: str
    hand_count: int
    watcher: str  # the player whose stream `events` is
    attempts: list = field(default_factory=list)
    events: list = field(default_factory=list)
    surprises: list = field(default_factory=list)


class Club:
    """Two people who play one table after another. Every fourth is for bots alone."""

    def __init__(self, urls, seed):
        self.histories, self.retries = [], 0
        self.last_table, self.stopped = threading.Event(), threading.Event()
        self._urls, self._rng = urls, Random(seed)
        self.people = [Player(urls[0], name) for name in ("Ann", "Bob")]
        self._https = [client(url) for url in urls]

    def play(self):
        for number in count(self._rng.randrange(4)):
            history = self._open(with_people=number % 4 != 3)
            follower = threading.Thread(target=self._follow, args=[history], daemon=True)
            follower.start()
            try:
                self._play_out(history)
            except AssertionError as surprise:
                history.surprises.append(str(surprise))
            # Its stream may be waiting out a fault, which play need not do.
            if self.last_table.is_set():
                return

    def _open(self, with_people):
        ann, bob = self.people
        seats = [{"kind": "me"}, {"kind": "open", "player_id": bob.id}] if with_people else []
        rules = {"preset": self._rng.choice(["standard", "called_ace"])}
        body = {"seats": seats, "fill_with": "club", "hand_count": 2, "rules": rules}
        body["pace_ms"] = self._rng.choice([0, 0, 10])
        table = self._post(ann, "/v1/tables", body).json()
        self.histories.append(history := History(table["id"], 2, ann.id))
        if with_people:
            self._post(bob, path(table, "seats"), {})
        return history

    def _play_out(self, history):
        after = 0
        while (view := self._view(0, history, after=after, wait=1))["status"] != "finished":
            after = view["version"]
            if view["you"] is not None and view["hand"] and view["hand"]["turn"] in (0, 1):
                view = self._view(view["hand"]["turn"], history)
                if view["legal_actions"]:
                    self._act(history, view)
                after = 0

    def _act(self, history, view):
        rng, seat, version = self._rng, view["you"], view["version"]
        attempt = Attempt(seat, rng.choice(view["legal_actions"]), version)
        history.attempts.append(attempt)
        # With no version, only its key keeps an action from being taken twice.
        query = rng.choices([{}, {"version": version}, {"version": version - 1}], [6, 3, 1])[0]
        terms = {"json": attempt.action, "params": query, "key": secrets.token_hex(8)}
        request = self.people[seat], "POST", path(view, "actions")
        in_doubt = False
        while not (reply := self._send(*request, **terms)) or rng.random() < 0.05:
            in_doubt = True
            if rng.random() < 0.2:
                return
        if reply.status_code == 200:
            attempt.outcome, attempt.by = "acknowledged", reply.json()["version"]
            return
        assert reply.status_code == 409, reply.text
        # An earlier sending may still be on its way, unless its version has gone by.
        if query or not in_doubt:
            attempt.outcome = "refused"

    def _view(self, seat, history, **query):
        reply = self._insist(self.people[seat], "GET", f"/v1/tables/{history.id}", params=query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def _post(self, person, target, body):
        return self._insist(person, "POST", target, json=body, key=secrets.token_hex(8))

    def _insist(self, *request, **terms):
        while not (reply := self._send(*request, **terms)):
            pass
        return reply

    def _send(self, person, method, target, key=None, **terms):
        """None if it may or may not have been done."""
        if self.stopped.is_set():
            raise SystemExit
        headers = {"Authorization": f"Bearer {person.token}"}
        headers |= {"Idempotency-Key": key} if key else {}
        with suppress(httpx.TransportError):
            http = self._rng.choice(self._https)
            reply = http.request(method, target, headers=headers, timeout=PATIENCE_SECONDS, **terms)
            if reply.status_code != 503:
                return reply
        self.retries += 1
        time.sleep(0.05)
        return None

    def _follow(self, history):
        rng = Random(history.id)
        while not self.stopped.is_set():
            headers = {"Last-Event-ID": str(history.events[-1]["seq"] if history.events else 0)}
            with (
                suppress(httpx.TransportError),
                client(rng.choice(self._urls), self.people[0].token) as http,
                http.stream("GET", f"/v1/tables/{history.id}/stream", headers=headers) as reply,
            ):
                for message in messages(reply):
                    if self.stopped.is_set() or message.get("event") == "end":
                        return
                    if "event" not in message:
                        history.events.append(json.loads(message["data"]))
                if reply.status_code in (204, 404):
                    return
            time.sleep(0.1)


def messages(reply):
    """Each whole server-sent message, as its fields."""
    message = {}
    for line in reply.iter_lines():
        if line:
            name, _, value = line.partition(": ")
            message[name] = value
        elif message:
            yield message
            message = {}
