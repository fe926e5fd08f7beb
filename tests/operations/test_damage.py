"""One damaged table gives a clear error, is set aside, and stops no other."""

from types import SimpleNamespace

import pytest
from redis import RedisError

from sheepshead_service import keys
from sheepshead_service.log import outbox
from sheepshead_service.service import Service
from sheepshead_workers import jobs
from tests.support.lesson import DEAL, PASS
from tests.support.stored import lease_due


def bad_bytes(redis, key):
    redis.xadd(key("log"), {"event": b"\xff\x00", "at": 1, "commit": "x"}, next_id(redis, key, 1))


def missing_fields(redis, key):
    redis.xadd(key("log"), {"what": "ever"}, next_id(redis, key, 1))


def gap(redis, key):
    redis.xadd(key("log"), redis.xrevrange(key("log"), count=1)[0][1], next_id(redis, key, 2))


def event_out_of_place(redis, key):
    event = b'{"type":"card_played","seat":99,"card":"QC"}'
    redis.xadd(key("log"), {"event": event, "at": 1, "commit": "x"}, next_id(redis, key, 1))


def log_of_the_wrong_type(redis, key):
    redis.set(key("log"), "oops")


def next_id(redis, key, step):
    return f"{redis.xlen(key('log')) + step}-0"


@pytest.fixture
def club(app, monkeypatch):
    """Two public tables at which it is Ann's turn."""
    http, service = app.test_client(), app.extensions["service"]
    token = http.post("/v1/players", json={"name": "Ann"}).json["token"]
    http.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    body = {"fill_with": "club", "deals": [DEAL], "public": True, "pace_ms": 0}
    bad, good = (http.post("/v1/tables", json=body).json["id"] for _ in range(2))
    worker = Service(service.config)
    monkeypatch.setattr(jobs, "worker_service", lambda: worker)

    def key(part):
        return service.table_log.key(bad, part)

    return SimpleNamespace(http=http, service=service, bad=bad, good=good, key=key)


def work(service):
    """One job for all that is due. Gives how many subjects it had."""
    parts = range(keys.PARTITIONS)
    leases = [lease for part in parts for lease in lease_due(service.outbox, part, "people")]
    jobs.tend(leases)
    return len(leases)


@pytest.mark.parametrize(
    "damage", [bad_bytes, missing_fields, gap, event_out_of_place, log_of_the_wrong_type]
)
def test_a_damaged_table_is_named_and_set_aside_while_the_rest_play_on(club, damage, caplog):
    http, bad, good = club.http, f"/v1/tables/{club.bad}", f"/v1/tables/{club.good}"
    damage(club.service.redis, club.key)
    reads = [http.get(bad + part) for part in ("", "/events", "/stream", "/hands")]
    for reply in (*reads, http.post(f"{bad}/actions", json=PASS)):
        assert (reply.status_code, reply.json["code"]) == (500, "corrupt_log")
        assert club.bad in reply.json["detail"]
    for listing in ("/v1/tables", "/v1/me/tables", "/v1/me"):
        assert [table["id"] for table in http.get(listing).json["tables"]] == [club.good]

    version = http.post(f"{good}/actions", json=PASS).json["version"]
    assert work(club.service) == 2
    assert http.get(good).json["version"] > version
    assert "It is set aside." in caplog.text
    assert "sheepshead_outbox_set_aside 1" in http.get("/metrics").text
    part = keys.partition(subject := f"table:{club.bad}")
    for waiting in (keys.due(part, "people"), keys.leased(part, "people")):
        assert club.service.redis.zscore(waiting, subject) is None


@pytest.mark.parametrize(
    "spoil",
    [
        lambda stored: stored[:-9],
        lambda stored: stored.replace(b"Ann", b"\xff\xfe"),
        lambda stored: stored.replace(b"QC", b"7D"),
    ],
)
def test_a_bad_checkpoint_is_ignored_even_if_it_still_decodes(club, spoil):
    redis, true = club.service.redis, club.service.table_log.load(club.bad).state
    stored = redis.hget(club.key("notes"), "checkpoint")
    assert spoil(stored) != stored
    redis.hset(club.key("notes"), "checkpoint", spoil(stored))
    assert Service(club.service.config).table_log.load(club.bad).state == true


def test_events_that_are_missing_are_an_error_and_not_an_empty_page(club):
    club.service.redis.xdel(club.key("log"), "1-0")
    log = club.service.table_log
    log.remember(club.bad, log.load(club.bad)._replace(tail=()))
    reply = club.http.get(f"/v1/tables/{club.bad}/events?limit=1")
    assert reply.json["code"] == "corrupt_log"


def test_a_log_cut_short_is_damage_and_not_an_outage(club):
    redis, actions = club.service.redis, f"/v1/tables/{club.bad}/actions"
    redis.xdel(club.key("log"), f"{club.http.post(actions, json=PASS).json['version']}-0")
    assert club.http.post(actions, json=PASS).json["code"] == "corrupt_log"


def test_an_index_of_the_wrong_type_gets_no_half_of_a_settlement(club):
    table = f"/v1/tables/{club.bad}"
    club.service.redis.set(club.key("index"), "oops")
    while not club.service.survey().set_aside:
        for action in club.http.get(table).json["legal_actions"][:1]:
            club.http.post(f"{table}/actions", json=action)
        work(club.service)
    assert club.service.table_log.load(club.bad).state.last_hand is None


def test_notes_of_the_wrong_type_get_no_half_of_an_ending(club):
    id, log = club.http.post("/v1/tables").json["id"], club.service.table_log
    log.redis.set(log.key(id, "notes"), "oops")
    assert club.http.post(f"/v1/tables/{id}/end").json["code"] == "corrupt_log"
    assert log.load(id).state.status == "waiting"


def test_a_job_that_loses_redis_is_due_again_before_its_lease_ends(club, monkeypatch):
    def lose_redis(*_):
        raise RedisError

    monkeypatch.setattr(jobs, "work_on", lose_redis)
    monkeypatch.setattr(jobs, "RETRY_MS", 0)
    monkeypatch.setitem(outbox.LEASE_MS, "people", 3_600_000)
    assert [work(club.service) for _ in range(10)] == [2] * 10


def test_a_job_that_keeps_failing_is_tried_a_few_times_and_then_left(club, monkeypatch):
    monkeypatch.setattr(jobs, "work_on", lambda *_: 1 / 0)
    tries, start = [], outbox.now()
    for minutes in range(10):
        monkeypatch.setattr(outbox, "now", lambda minutes=minutes: start + minutes * 60_000)
        tries.append(work(club.service))
    assert tries == [2] * outbox.MAX_FAILURES + [0] * (10 - outbox.MAX_FAILURES)
