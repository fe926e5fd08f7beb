"""A follower, or a kind of log, is one class and one line."""

import signal

import msgspec
import pytest

from sheepshead.event import Event
from sheepshead_service import keys
from sheepshead_service.followers import FOLLOWERS
from sheepshead_service.kinds import KINDS
from sheepshead_service.log.event_log import EventLog
from sheepshead_service.log.kind import Kind
from tests.followers import witness
from tests.operations.faults.rig import children, send
from tests.support.lesson import DEAL, PASS
from tests.support.manual import ROOT
from tests.support.servers import Workers, eventually
from tests.support.stored import age, contents, drain, exported, imported, rebuilt, service_on


@pytest.fixture
def service(redis_server):
    witness.add()
    yield service_on(redis_server.url)
    FOLLOWERS.remove(witness.Witness)


def seen(service, id):
    return [int(seq) for seq in service.redis.lrange(f"witness:{id}", 0, -1)]


def cards_played(ann, id):
    events = ann.get(f"/v1/tables/{id}/events?limit=1000")["events"]
    return [event["seq"] for event in events if event["type"] == "card_played"]


@pytest.mark.slow
def test_a_new_follower_sees_every_card_in_order_through_a_killed_worker_and_a_rebuild(
    tmp_path, service, ann
):
    (tmp_path / "sitecustomize.py").write_text("from tests.followers import witness\nwitness.add()")
    workers = Workers(tmp_path, service.config.redis_url)
    workers.env["PYTHONPATH"] = f"{tmp_path}:{ROOT}"
    id = ann.post("/v1/tables", deals=[DEAL] * 4, fill_with="club", pace_ms=0)["id"]
    path, dies_at = f"/v1/tables/{id}", None

    with workers:
        while (view := ann.get(f"{path}?until=turn&wait=30"))["status"] != "finished":
            assert view["legal_actions"], f"the table stopped: {service.survey()} {workers.output}"
            move = view["legal_actions"][0]
            if dies_now := not dies_at and view["hand"]["number"] == 2 and move["type"] == "play":
                service.redis.set("witness:hang at", dies_at := view["version"] + 1)
            ann.post(f"{path}/actions", **move)
            if dies_now:
                eventually(lambda: service.redis.exists("witness:hanging"))
                # The hanging worker outlives its supervisor by a moment, and must not be let go.
                send(children(workers), signal.SIGKILL)
                workers.kill()
                service.redis.delete("witness:hang at")
                workers.start()
        played = cards_played(ann, id)
        eventually(lambda: played[-1] in seen(service, id))

    assert len(played) == 4 * 30
    assert seen(service, id).count(dies_at) > 1
    assert list(dict.fromkeys(seen(service, id))) == played
    service.redis.delete(f"witness:{id}")
    rebuilt(service)
    assert seen(service, id) == played


def test_a_commit_wakes_a_worker_only_if_a_follower_wants_it(service, ann):
    id = ann.post("/v1/tables", deals=[DEAL], fill_with="club", pace_ms=60_000)["id"]
    drain(service)
    ann.post(f"/v1/tables/{id}/entropy", entropy="dice")
    ann.post(f"/v1/tables/{id}/actions", **PASS)  # a bot is next, in a minute
    survey = service.survey()
    assert (survey.overdue.total(), survey.behind.total()) == (0, 0)
    ann.ask("DELETE", f"/v1/tables/{id}/seats/0")
    assert service.survey().overdue.total() == 1


def test_a_job_that_an_older_worker_ended_is_asked_for_again(service, ann, monkeypatch):
    id = ann.post("/v1/tables", deals=[DEAL], fill_with="club", pace_ms=0)["id"]
    with monkeypatch.context() as older:
        older.setattr("sheepshead_service.followers.following.FOLLOWERS", FOLLOWERS[:-1])
        worker = service_on(service.config.redis_url)
    while moves := ann.get(f"/v1/tables/{id}")["legal_actions"]:
        ann.post(f"/v1/tables/{id}/actions", **moves[0])
        drain(worker)
    assert (seen(service, id), service.survey().behind["witness"]) == ([], 1)
    monkeypatch.setattr("sheepshead_service.log.outbox.STALLED_MS", 0)
    service.outbox.take_up(keys.partition(f"table:{id}"))
    drain(service)
    assert seen(service, id) == cards_played(ann, id)
    assert service.survey().behind["witness"] == 0


class Toasted(Event, frozen=True):
    last: bool


class Party(msgspec.Struct, frozen=True):
    toasts: int
    over: bool


class PartyLog(EventLog):
    kind = Kind(
        name="party",
        state_type=Party,
        event_type=Toasted,
        fold=lambda party, event, at: Party(party.toasts + 1 if party else 1, event.last),
        format=1,
        format_of=lambda event: 1,
        read_event=msgspec.json.Decoder(Toasted).decode,
        is_checkpoint=lambda event: event.last,
        lane=lambda party: "bots",
        chores_due=lambda party, events: {},
        is_finished=lambda party: party.over,
        was_played=lambda party: True,
    )


@pytest.fixture
def _parties():
    KINDS.append(PartyLog)
    yield
    KINDS.remove(PartyLog)


@pytest.mark.usefixtures("_parties")
def test_a_new_kind_of_log_is_exported_imported_rebuilt_and_deleted_in_time(redis_server):
    service = service_on(redis_server.url, retention_days=7)
    parties = service.logs.by_kind["party"]
    parties.create("friday", lambda: [Toasted(False), Toasted(True)])
    drain(service)
    before, export = contents(service.redis), exported(service)
    service.redis.flushall()
    imported(service, export)
    assert contents(service.redis) == before
    assert parties.load("friday").state == Party(2, True)
    age(parties, "friday", 8)
    worker = service_on(redis_server.url, retention_days=7)
    rebuilt(worker)
    drain(worker)
    assert contents(service.redis) == {}
