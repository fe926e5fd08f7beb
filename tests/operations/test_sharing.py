"""One player's work does not hold up another's."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from sheepshead_service import keys
from sheepshead_service.kinds.table_log import TableLog
from sheepshead_service.log.outbox import Waiting
from sheepshead_workers.sharing import BUSY, PeopleShares, Rotation
from tests.operations.faults.rig import paused
from tests.support.lesson import DEAL
from tests.support.players import finished, ok, path
from tests.support.scribe import Scribe
from tests.support.servers import eventually
from tests.support.stored import Api, drain, exported, imported, service_on

BOT_FIRST = {"seats": [{"kind": "bot", "bot": "club"}, {"kind": "me"}], "deals": [DEAL]}


def work(*owners, count=1, since=0):
    name = "+".join(owners)
    return [Waiting(since + n, "people", f"table:{name}{n}", owners) for n in range(count)]


def names(chosen):
    return [each.subject.removeprefix("table:") for each in chosen]


def test_players_take_turns_however_old_their_backlogs_are():
    rotation = Rotation()
    waiting = work("a", count=9) + work("b", count=9, since=20) + work(count=9, since=40)
    first = rotation.choose(waiting, 4)
    assert names(first) == ["a0", "b0", "0", "a1"]
    waiting = [each for each in waiting if each not in first] + work("c", since=99)
    assert names(rotation.choose(waiting, 3)) == ["c0", "b1", "1"]


def test_a_player_has_one_job_at_a_time_with_the_peoples_workers():
    leased, (first, second) = set(), work("a", count=2)
    shares = PeopleShares(leased.intersection)
    assert shares.divide([first, second]) == ([first], [], True)
    shares.note(first)
    leased.add(first.subject)
    assert shares.divide([second]) == ([], [], True)
    leased.clear()
    assert shares.divide([second]) == ([second], [], False)


def test_a_busy_players_work_overflows_unless_someone_else_waits_for_it_too():
    own, shared = work("a", count=BUSY + 1), work("a", "b", since=99)
    assert PeopleShares(set).divide(own + shared) == (shared, own, False)


def test_a_tables_work_is_for_its_people_or_else_its_host(redis_server):
    service = service_on(redis_server.url)
    ann, bob = (Api.on(service).sign_up(name) for name in ("Ann", "Bob"))
    ids = {who.get("/v1/me")["id"]: name for who, name in ((ann, "Ann"), (bob, "Bob"))}
    seats = [{"kind": "me"}, {"kind": "open"}]
    table = ann.post("/v1/tables", seats=seats, fill_with="club", hand_count=2, pace_ms=0)
    subject = f"table:{table['id']}"

    def owners():
        stored = service.redis.hget(keys.owners(keys.partition(subject)), subject)
        return stored and [ids[id] for id in stored.decode().split()]

    bob.post(path(table, "seats"), join_code=table["join_code"])
    assert owners() == ["Ann", "Bob"]
    ann.ask("DELETE", path(table, "seats", 0))
    assert owners() == ["Bob"]
    export = exported(service)
    service.redis.flushall()
    imported(service, export)
    while (view := bob.get(path(table)))["hand"]["number"] == 1:
        for move in view["legal_actions"][:1]:
            bob.post(path(table, "actions"), **move)
        drain(service)
    assert owners() == ["Bob"]
    bob.ask("DELETE", path(table, "seats", 1))
    assert owners() == ["Ann"]
    drain(service)
    assert (ann.get(path(table))["status"], owners()) == ("finished", None)


def test_work_for_guests_who_are_not_there_is_the_hosts():
    host, guest = (SimpleNamespace(id=name, name=name) for name in ("host", "guest"))
    game = Scribe([guest], clock_seconds=5, tournament_id="x")

    def owners():
        return TableLog.kind.owners(replace(game.table, host_id=host.id))

    assert owners() == ["host"]
    game.until(lambda table: table.hand.turn == 0).step()
    assert owners() == ["guest"]
    game.until(lambda table: table.seats[0].timeouts, away=True)
    assert owners() == ["host"]


@pytest.mark.slow
def test_a_player_at_many_tables_leaves_the_peoples_workers_to_others(rig, ann, bob):
    rig.await_idle_workers("people")
    with paused(*rig.worker_pids("bots")):
        with paused(*rig.worker_pids("people")):
            tables = [bob.open(fill_with="club", **BOT_FIRST) for _ in range(50)]
        ann.play_out(ann.open(fill_with="club", hand_count=1))
        moved = [table for table in tables if bob.view(table)["version"] > table["version"]]
        assert len(moved) < 25
    for table in tables:
        assert bob.turn(table)["legal_actions"]


@pytest.mark.slow
def test_a_hundred_reviews_hold_up_no_other_players_hint_audit_or_review(rig, ann, bob):
    his = finished(bob, bob.open(seats=[], fill_with="club", hand_count=100))
    hers = ann.open(fill_with="club", deals=[DEAL] * 2)
    reviews = [path(his, "hands", number, "review") for number in range(1, 101)]
    with paused(*rig.worker_pids("bots")):  # the workers for reviews are among them
        assert {bob.get(each, wait=0).status_code for each in reviews} == {202}
        assert ok(ann.post(path(hers, "hints")))["options"]
        while (view := ann.turn(hers))["hand"]["number"] == 1:
            ok(ann.act(hers, view["legal_actions"][-1]))
        ok(ann.post(path(hers, "hands", 1, "disputes"), {"reason": "Why?"}), 201)
        eventually(lambda: ok(ann.get(path(hers, "disputes")))["disputes"][0]["audit"])
        assert ann.get(path(hers, "hands", 1, "review"), wait=0).status_code == 202
    eventually(lambda: ann.get(path(hers, "hands", 1, "review")).status_code == 200, 120)
    with paused(*rig.worker_pids("bots")):
        assert sum(bob.get(each, wait=0).status_code == 200 for each in reviews) < 50
        for key in rig.service.redis.scan_iter("*:review:*:analysis", 1000):
            rig.service.redis.delete(key)  # or later tests would wait for them
