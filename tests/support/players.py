"""A player's side of the HTTP API."""

import random

import httpx


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    problem = response.json()
    assert (response.status_code, problem["code"]) == (status, code), problem
    assert problem["status"] == status
    return problem


def client(url, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    # Loading the certificates would cost more than most tests do.
    return httpx.Client(base_url=url, headers=headers, timeout=60, verify=False, trust_env=False)


class Player:
    def __init__(self, url, name="Ann"):
        self.http = client(url)
        made = ok(self.http.post("/v1/players", json={"name": name}), 201)
        self.id, self.name, self.token = made["id"], made["name"], made["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def get(self, path, **query):
        return self.http.get(path, params=query)

    def post(self, path, body=None, key=None, **query):
        headers = {"Idempotency-Key": key} if key else {}
        return self.http.post(path, json=body, headers=headers, params=query)

    def open(self, **settings):
        """The view of a new table, with no pauses unless asked for."""
        return ok(self.post("/v1/tables", {"pace_ms": 0, **settings}), 201)

    def view(self, table, **query):
        return ok(self.get(path(table), **query))

    def events(self, table, after=0):
        events = []
        while page := ok(self.get(path(table, "events"), after=after + len(events)))["events"]:
            events += page
        return events

    def sit(self, table, **body):
        return self.post(path(table, "seats"), {"join_code": table["join_code"], **body})

    def act(self, table, action, key=None, **query):
        return self.post(path(table, "actions"), action, key, **query)

    def turn(self, table):
        """The view once it is this player's turn, or the table has stopped."""
        view = self.view(table, until="turn", wait=30)
        assert view["legal_actions"] or view["status"] in ("paused", "finished"), view
        return view

    def play_out(self, table, seed=0):
        """Take random legal actions against bots, to the end of the table."""
        rng = random.Random(seed)
        while (view := self.turn(table))["status"] != "finished":
            ok(self.act(table, rng.choice(view["legal_actions"])))
        return view


def path(table, *parts):
    return "/".join(["/v1/tables", table["id"], *map(str, parts)])


def wait_for(viewer, table, condition):
    """The first view that meets the condition."""
    view = viewer.view(table)
    while not condition(view):
        later = viewer.view(table, after=view["version"], wait=30)
        assert later["version"] > view["version"], f"the table stopped at {later}"
        view = later
    return view


def finished(viewer, table):
    return wait_for(viewer, table, lambda view: view["status"] == "finished")


def full_table(url, **settings):
    """The host's view of a table of people, and the people by seat."""
    host = Player(url, "Seat 0")
    table = host.open(**settings)
    people = [host, *(Player(url, f"Seat {n}") for n in range(1, len(table["seats"])))]
    for person in people[1:]:
        ok(person.sit(table), 201)
    return host.view(table), people
