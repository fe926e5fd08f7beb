"""How long people wait when something fails. Each gives seconds."""

import signal
import time

from sheepshead_service import keys
from tests.operations.faults.rig import paused, send
from tests.support.lesson import DEAL
from tests.support.players import ok, path
from tests.support.servers import eventually


def redo_of_a_killed_turn(rig, ann):
    """Every people's worker is killed just after one has taken a bot's turn off the queue."""
    redis = rig.service.redis
    rig.await_idle_workers("people")
    with paused(*(pids := rig.worker_pids("people"))):
        seats = [{"kind": "bot", "bot": "club"}, {"kind": "me"}]
        table = ann.open(seats=seats, fill_with="club", deals=[DEAL])
        subject = f"table:{table['id']}"
        eventually(lambda: redis.zscore(keys.leased(keys.partition(subject), "people"), subject))
        eventually(lambda: not redis.llen("rq:queue:sheepshead-people"))
        send(pids, signal.SIGKILL)
    began = time.monotonic()
    assert ann.view(table, after=table["version"], wait=30)["version"] > table["version"]
    return time.monotonic() - began


def refusals(ann, count):
    """The time to each of several 503s in a row."""
    times = []
    for _ in range(count):
        began = time.monotonic()
        assert ann.post("/v1/tables").status_code == 503
        times.append(time.monotonic() - began)
    return times


def returns_of_the_turn(ann, hands):
    """From each of a person's actions until four bots have handed the turn back."""
    table, times = ann.open(fill_with="club", hand_count=hands), []
    view = ann.turn(table)
    while view["status"] != "finished":
        began = time.monotonic()
        ok(ann.act(table, view["legal_actions"][0]))
        view = ann.turn(table)
        times.append(time.monotonic() - began)
    return times


def flood(host, tables, reviews):
    """More bot-only tables and reviews than the workers can keep up with. Gives the tables."""
    played = host.open(seats=[], fill_with="club", hand_count=reviews)
    eventually(lambda: host.view(played)["status"] == "finished", 60)
    for number in range(1, reviews + 1):
        host.get(path(played, "hands", number, "review"), wait=0)
    return [host.open(seats=[], fill_with="expert", hand_count=300) for _ in range(tables)]
