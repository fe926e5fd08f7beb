"""Calls an operation at twin tables as someone who should learn nothing and change nothing.

A secret has leaked if the twins' replies differ: that catches a hidden card, and also a total, a
refusal or a header that depends on one.
"""

import json
import re
from itertools import islice, product
from typing import NamedTuple

from tests.support.apps import APP_KEYS
from tests.support.evidence import payload
from tests.support.players import Player, client, ok, path
from tests.support.streams import messages
from tests.support.twin_tables import TWINS, VIEWER

CARD = re.compile(r"\b[789TJQKA][CSHD]\b")
NUMBERS = {"n": (1, 2, 3, 4), "seat": (0, 1), "dispute": (1,), "entrant": (1, 2)}
NUMBERS["penalty"] = (1,)
NUMBERS["pool"] = ("standard",)
"""For the other parameters in a path. None of the seats and entrants is the caller."""


class Try(NamedTuple):
    """One way to call an operation."""

    body: object = None
    query: dict = {}  # noqa: RUF012
    seat_may_cause: tuple = ()  # the events that it may add when someone at the table calls it
    steady: bool = True  # if not, the reply differs by chance, and may hold no card at all
    by_ticket: bool = False  # in place of the caller's token
    by_a_double: bool = False  # a new player stands in, since the caller would not survive it
    app_key: str = ""  # sent as well


class Caller:
    def __init__(self, scene, role):
        self.scene, self.role = scene, role
        players = {"stranger": scene.stranger, "seat": scene.people[VIEWER], "host": scene.host}
        self.player = players.get(role)
        self.http = client(scene.url, self.player and self.player.token)
        if role == "app":  # it claims to act for the picker, who is not its player
            claim = {"X-App-Key": APP_KEYS["other"], "X-Player-Id": scene.people[0].id}
            self.http.headers.update(claim)
        self._state = self._look()

    def call(self, operation, numbers, attempt):
        """What came back, with all that is random in it blanked."""
        owner = re.match(r"/v1/(\w+)/{id}", operation.path)
        address = operation.path.format(id=owner and self._id(owner[1]), **numbers)
        request, http = {"json": attempt.body, "params": attempt.query}, self.http
        if attempt.by_ticket and self.player:
            ticket = ok(http.post(path(self.scene.table, "stream-tickets")), 201)["ticket"]
            request["params"], http = attempt.query | {"ticket": ticket}, client(self.scene.url)
        if attempt.by_a_double and self.player:
            http = Player(self.scene.url).http
        if attempt.app_key:
            request["headers"] = {"X-App-Key": attempt.app_key}
        with http.stream(operation.method, address, **request) as response:
            text = self._read(response, "views" in attempt.query)
        assert response.status_code < 500, text
        assert response.status_code not in (400, 405, 422), f"a mistake in the call: {text}"
        self._check_credentials(text)
        if operation.method != "GET":
            self.check_changes(attempt.seat_may_cause if self.role == "seat" else ())
        chance = ("date", "x-request-id", "content-length", "content-disposition")
        headers = [f"{k}: {v}" for k, v in response.headers.items() if k not in chance]
        return blanked("\n".join([str(response.status_code), *headers, text]))

    def check_changes(self, allowed=()):
        """The log is all that there is of a table or a tournament, so no event means no change."""
        before, self._state = self._state, self._look()
        assert self._state[1] == before[1], "the tournament changed"
        if self._state != before:
            self.scene.await_audits()
            self._state = self._look()
            caused = [each["type"] for each in self.scene.host.events(self.scene.table, before[0])]
            assert caused == list(allowed), f"the table changed: {caused}"

    def _look(self):
        scene = self.scene
        table = ok(scene.host.get(path(scene.table, "events"), after=2**31))
        tournament = ok(scene.host.get(f"/v1/tournaments/{scene.tournament['id']}"))
        return table["version"], tournament["version"]

    def _id(self, kind):
        scene = self.scene
        ids = {"tables": scene.table["id"], "tournaments": scene.tournament["id"]}
        return (ids | {"players": scene.people[0].id, "pools": "standard"})[kind]

    def _read(self, response, with_view):
        """Of a stream, every event so far, and the view that follows them."""
        if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
            return response.read().decode()
        told = (each["data"] for each in messages(response) if each.get("event") != "heartbeat")
        return "\n".join(islice(told, self._state[0] + with_view))

    def _check_credentials(self, text):
        scene = self.scene
        others = [each.token for each in (scene.host, *scene.people) if each is not self.player]
        codes = [scene.table["join_code"], scene.tournament["join_code"]]
        kept = [*others, scene.guest["token"], *([] if self.role in ("seat", "host") else codes)]
        assert not [secret for secret in kept if secret in text], "a token or join code leaked"


def blanked(text):
    text = re.sub(r"eyJ[\w-]+\.([\w-]*)\.[\w-]+", _what_is_signed, text)
    for pattern in (
        r'"(join_code|commitment)":"\w+"',  # first: part of a digest can pass for an id
        r"[a-z2-7]{24}(\.\d{13}(?=\.))?(\.[\w-]{43})?",  # ids, tickets and tokens
        r"\d{4}-\d\d-\d\dT[\d:.]+Z|\d{4}-\d\d-\d\d \d\d:[\d:.]+",
        r"(?m)^Times: .*",  # in the short notation
    ):
        text = re.sub(pattern, "…", text)
    return text


def _what_is_signed(jws):
    """Or a secret could hide in the base64 of a signature or a receipt."""
    return json.dumps(payload(jws[0]), separators=(",", ":")) if jws[1] else "…"


def audit(callers, operation, known):
    """`callers` have the same role, one at each twin. Returns the statuses that they got."""
    assert operation.id in known, f"Say how to call {operation.id} in test_access.py."
    names = [name for name in re.findall(r"{(\w+)}", operation.path) if name != "id"]
    statuses = set()
    for values, attempt in product(product(*map(NUMBERS.get, names)), known[operation.id]):
        numbers = dict(zip(names, values, strict=True))
        first, second = (caller.call(operation, numbers, attempt) for caller in callers)
        where = f"{operation.id} {numbers} {attempt} as {callers[0].role}"
        if attempt.steady:
            assert first == second, f"a secret leaked from {where}"
        else:
            assert not CARD.search(first + second), f"a card leaked from {where}"
        statuses.add(int(first[:3]))
    return statuses


def hidden_places():
    """Where each twin deals each card that is not the viewer's."""
    for deal, _ in TWINS:
        piles = [*deal["hands"][:VIEWER], deal["blind"]]
        yield {card: place for place, pile in enumerate(piles) for card in pile}
