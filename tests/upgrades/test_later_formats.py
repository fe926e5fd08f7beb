"""A log that a later release has written to is retried. It is not damaged, and not played on."""

import dataclasses
from types import SimpleNamespace

import pytest

from sheepshead.table import seating
from sheepshead_service import keys
from sheepshead_service.data.auditing import audit
from sheepshead_service.data.rebuilding import rebuild
from sheepshead_service.data.watcher import DataError
from sheepshead_service.log import outbox
from sheepshead_service.log.outbox import Lease
from sheepshead_workers import jobs
from sheepshead_workers.work import work_on
from tests.support.lesson import DEAL, PASS
from tests.support.scribe import Scribe
from tests.support.stored import Api, drain, exported, faults_of, lease_due, service_on


def later_release(service):
    """Its state has the same shape, and only entropy needs its format."""
    later = service_on(service.config.redis_url)
    log = later.table_log
    log.kind = dataclasses.replace(
        log.kind, format=3, format_of=lambda event: 3 if "Entropy" in repr(event) else 1
    )
    return later


def an_event_that_is_not_known(club):
    log = club.service.table_log
    fields = {"event": '{"type":"juggled"}', "at": 1, "commit": "x", "format": 3}
    log.redis.xadd(log.key(club.id, "log"), fields, f"{log.load(club.id).version + 1}-0")


def an_event_that_seems_to_be_known(club):
    log = later_release(club.service).table_log
    log.commit(club.id, lambda table: seating.add_entropy(table, table.host_id, "dice"))


def an_event_before_the_checkpoint(club):
    an_event_that_seems_to_be_known(club)
    later = later_release(club.service)
    later.table_log.commit(club.id, lambda t: seating.change_join_code(t, t.host_id, "CODE"))
    checkpoint = later.table_log.checkpoint(later.table_log.load(club.id))
    later.redis.hset(later.table_log.key(club.id, "notes"), "checkpoint", checkpoint)


@pytest.fixture
def service(redis_server, monkeypatch):
    worker = service_on(redis_server.url)
    monkeypatch.setattr(jobs, "worker_service", lambda: worker)
    return worker


@pytest.fixture
def club(service):
    ann = Api.on(service).sign_up("Ann")
    table = {"fill_with": "club", "deals": [DEAL], "pace_ms": 0}
    id, other = (ann.post("/v1/tables", **table)["id"] for _ in range(2))
    drain(service)
    return SimpleNamespace(service=service, ann=ann, id=id, other=other)


@pytest.mark.parametrize(
    "write",
    [an_event_that_is_not_known, an_event_that_seems_to_be_known, an_event_before_the_checkpoint],
)
def test_requests_are_told_to_retry_and_jobs_are_never_given_up(club, write, monkeypatch):
    service, path = club.service, f"/v1/tables/{club.id}"
    write(club)
    length = service.redis.xlen(log := service.table_log.key(club.id, "log"))
    for api in (club.ann, Api(Api.on(service).app, club.ann.token)):  # with it cached, and without
        for reply in (api.ask("POST", f"{path}/actions", PASS), api.ask("GET", path)):
            assert (reply.status_code, reply.json["code"]) == (503, "later_format")
            assert reply.headers["Retry-After"] == "1"
    assert [table["id"] for table in club.ann.get("/v1/me")["tables"]] == [club.other]

    monkeypatch.setattr(jobs, "RETRY_MS", 0)
    service.outbox.mark(subject := f"table:{club.id}", "people", 0)
    for _ in range(3 * outbox.MAX_FAILURES):
        [lease] = lease_due(service.outbox, keys.partition(subject), "people")
        jobs.tend([lease])
    metrics = club.ann.ask("GET", "/metrics").text
    assert "sheepshead_outbox_set_aside 0" in metrics
    assert 'job_seconds_count{lane="people",outcome="later_format"} 18' in metrics
    assert service.redis.xlen(log) == length


def test_a_format_stated_only_in_the_first_event_is_heeded(service):
    table = Scribe([service.players.sign_up("Ann")[0]])
    table.forge(table.entries[0], format=3).save(service)
    assert Api.on(service).ask("GET", f"/v1/tables/{table.id}").json["code"] == "later_format"


def test_a_kind_of_subject_from_a_later_release_is_retried_too(service):
    jobs.tend([Lease("people", "league:a", 0)])
    assert service.redis.zscore(keys.due(keys.partition("league:a"), "people"), "league:a")
    assert not service.redis.keys("*:failures")


def test_the_commands_on_stored_data_name_the_cause(club):
    an_event_that_is_not_known(club)
    cause = f"table:{club.id} is in format 3, from a later release. This one reads up to 2."
    with pytest.raises(DataError, match=f"{cause} Export with the later release"):
        exported(club.service)
    assert faults_of(rebuild, club.service) == [f"{cause} It is skipped."]
    assert faults_of(audit, club.service) == [f"{cause} The audit of this table stops there."]


def test_a_tournament_does_not_write_off_a_table_in_a_later_format(club):
    service, ann = club.service, club.ann
    id = ann.post("/v1/tournaments", rounds=1, hand_count=1, pace_ms=0)["id"]
    for entry in ({}, *[{"bot": "club"}] * 4):
        ann.post(f"/v1/tournaments/{id}/entrants", **entry)
    ann.start(id)
    drain(service)
    before = service.tournament_log.load(id).state
    club.id = before.rounds[0].tables[0].id
    an_event_that_is_not_known(club)
    assert work_on(service, Lease("people", f"tournament:{id}", 0))
    assert service.tournament_log.load(id).state == before


def test_what_this_release_set_aside_is_not_taken_up_as_an_older_ones_is(service):
    ours, theirs = (f"table:{id}" for id in ("a", "b"))
    service.outbox.fail(Lease("people", ours, 0), for_good=True)
    service.redis.hincrby(keys.failures(keys.partition(theirs)), theirs, outbox.MAX_FAILURES)
    leased = []
    for part in range(keys.PARTITIONS):
        service.outbox.take_up(part)
        leased += [lease.subject for lease in lease_due(service.outbox, part, "bots")]
    assert leased == [theirs]
