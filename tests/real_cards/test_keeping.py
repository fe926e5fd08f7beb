"""A sheet lasts: through packing, an export, a rebuild, an audit and an erasure."""

import pytest

from sheepshead.table.real_cards.limits import IDLE_MS
from sheepshead_service.data.auditing import audit
from tests.support.packed import is_packed, pack, tend
from tests.support.real_cards import RealTable, eventful_table, guests
from tests.support.scribe import DAY_MS
from tests.support.stored import Api, age, drain, exported, faults_of, imported, rebuilt, service_on


@pytest.fixture
def service(redis_server):
    return service_on(redis_server.url)


@pytest.fixture
def host(service):
    return Api.on(service).sign_up("Hal")


def pages(table):
    table.host.service.table_log.uncache(table.id)
    parts = ("", "/hands", "/hands.csv", "/players.csv", "/events", "/records", "/hands/1/frames")
    return [table.host.ask("GET", table.path + part).text for part in parts]


def test_it_reads_the_same_when_packed_and_when_imported(service, host):
    table = eventful_table(host)
    drain(service)
    before = pages(table)
    pack(service)
    assert is_packed(service, f"table:{table.id}")
    assert (pages(table), faults_of(audit, service)) == (before, [])
    data = exported(service)
    service.redis.flushall()
    imported(service, data)
    rebuilt(service)
    assert pages(table) == before
    assert [each["id"] for each in host.get("/v1/me/tables?status=finished")["tables"]] == [
        table.id
    ]


def test_a_long_sheet_reads_the_same_from_its_checkpoint(service, host):
    table = RealTable(host)
    for _ in range(60):
        table.win()
    warm = table.sheet
    host.service.table_log.uncache(table.id)
    assert service.table_log.stored_checkpoint(table.id).version == 51
    assert (table.sheet, faults_of(audit, service)) == (warm, [])
    assert host.get(f"{table.path}/hands?after=55&limit=2")["hands"] == warm["hands"][55:57]


def test_the_audit_finds_a_payment_that_was_edited(service, host):
    table = RealTable(host)
    table.win()
    key = service.table_log.key(table.id, "log")
    entries = service.redis.xrange(key)
    service.redis.delete(key)
    for seq, fields in entries:
        edited = {name: text.replace(b"[8,-2,", b"[9,-3,") for name, text in fields.items()}
        service.redis.xadd(key, edited, id=seq)
    [fault] = faults_of(audit, service)
    assert "Event 2 (hand_entered)" in fault


def test_an_erased_host_loses_their_name_and_reasons_and_the_scores_stay(service, host):
    made = host.post("/v1/tables", cards="real", seats=[{"kind": "me"}, *guests(4)])
    path, spectator = f"/v1/tables/{made['id']}", Api(host.app)
    host.post(f"{path}/hands", picker=0, outcome="lost")
    host.post(f"{path}/hands/1/corrections", picker=0, outcome="won", reason="Hal miscounted")
    other = RealTable(host)
    host.post(f"{other.path}/totals", scores=[0] * 5, reason="Hal added it up")
    host.ask("DELETE", "/v1/me")
    drain(service)
    view = spectator.get(path)
    assert (view["status"], view["seats"][0]["score"]) == ("finished", 8)
    for each in (path, other.path):
        for part in ("", "/hands", "/events"):
            assert "Hal" not in spectator.ask("GET", each + part).text
    for id in (made["id"], other.id):
        assert "Hal" not in str(service.redis.xrange(service.table_log.key(id, "log")))
    assert faults_of(audit, service) == []


def test_a_sheet_that_is_left_open_expires_and_keeps_its_hands(service, host):
    table = RealTable(host)
    table.win()
    drain(service)
    assert table.view["status"] == "playing"
    age(service.table_log, table.id, IDLE_MS // DAY_MS + 1)
    rebuilt(service)
    tend(service, f"table:{table.id}", "people")
    assert (table.view["status"], table.scores[0]) == ("finished", 8)
