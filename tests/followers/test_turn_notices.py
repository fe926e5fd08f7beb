"""Who tells the next player of their turn: the request itself, or a job."""

import math

import pytest
from redis import ConnectionError

from sheepshead_service import keys
from sheepshead_service.commands import tables
from sheepshead_service.log import outbox
from tests.support.lesson import DEAL
from tests.support.stored import drain, lease_due


@pytest.fixture
def game(service, ann, monkeypatch):
    monkeypatch.setattr(tables, "QUIET_SECONDS", 0)
    return Game(service, ann)


class Game:
    def __init__(self, service, host):
        self.service, self.people = service, [host, *map(host.sign_up, "BCDE")]
        settings = {"rules": {"preset": "called_ace", "crack": "window"}, "crack_window_ms": 0}
        self.id = host.post("/v1/tables", public=True, deals=[DEAL], **settings)["id"]
        self.path = f"/v1/tables/{self.id}"
        for guest in self.people[1:]:
            guest.post(f"{self.path}/seats")
        drain(service)

    @property
    def hand(self):
        return self.service.table_log.load(self.id).state.hand

    def move(self, type):
        mover = self.people[self.hand.turn]
        legal = mover.get(self.path)["legal_actions"]
        action = next((each for each in legal if each["type"] == type), legal[0])
        self.version = mover.post(f"{self.path}/actions", **action)["version"]

    def is_told(self):
        last = self.people[self.hand.turn].get("/v1/me/events?limit=1000")["events"][-1]
        return (last["type"], last["version"]) == ("your_turn", self.version)


def test_a_quiet_process_tells_the_next_player_and_asks_for_no_job(game, service):
    game.move("pass")
    assert game.is_told()
    assert not lease_due(service.outbox, keys.partition(f"table:{game.id}"), "people")
    assert not any(service.survey().behind.values())


def test_a_busy_process_leaves_it_to_a_job(game, service, monkeypatch):
    monkeypatch.setattr(tables, "QUIET_SECONDS", math.inf)
    game.move("pass")
    assert not game.is_told()
    drain(service)
    assert game.is_told()


def test_in_the_crack_window_a_job_does_it_since_who_is_told_is_a_secret(game, service):
    while not game.hand.window:
        game.move("pick")
    assert not game.is_told()
    drain(service)
    assert game.is_told()


@pytest.mark.parametrize("clock_step_ms", [outbox.STALLED_MS + 1, -3_600_000])
def test_a_job_follows_if_the_request_gets_no_further_than_its_commit(
    game, service, ann, monkeypatch, clock_step_ms
):
    def lost(*_):
        raise ConnectionError

    with monkeypatch.context() as outage:
        outage.setattr(ann.service.following._cursors, "read", lost)
        game.move("pass")
    drain(service)
    assert not game.is_told()
    later = outbox.now() + clock_step_ms
    monkeypatch.setattr(outbox, "now", lambda: later)
    service.outbox.take_up(keys.partition(f"table:{game.id}"))
    drain(service)
    assert game.is_told()
