"""A job that can never succeed is given up, and says so."""

import pytest

from sheepshead_service import keys
from sheepshead_service.log import outbox
from sheepshead_workers import analyses, jobs
from tests.support.lesson import DEAL
from tests.support.players import path
from tests.support.servers import Workers, eventually
from tests.support.stored import Api, drain, lease_due, rebuilt, service_on

DEADLY = """
import os, sys
if sys.orig_argv[-1] in ("people", "bots", "dispatcher"):
    from sheepshead_service.log import outbox
    from sheepshead_workers import jobs
    outbox.LEASE_MS["people"], real = 500, jobs.work_on

    def work_on(service, lease):
        if service.redis.get("deadly") == lease.subject.encode():
            service.redis.incr("deaths")
            os._exit(1)
        return real(service, lease)

    jobs.work_on = work_on
"""


@pytest.fixture
def service(redis_server):
    return service_on(redis_server.url)


@pytest.fixture
def ann(service):
    return Api.on(service).sign_up("Ann")


@pytest.mark.slow
def test_a_table_that_kills_its_worker_is_set_aside_alone(tmp_path, service, ann):
    seats = [{"kind": "bot", "bot": "club"}, {"kind": "me"}]
    bad, *good = [
        each.post("/v1/tables", seats=seats, deals=[DEAL], fill_with="club", pace_ms=0)
        for each in [ann, *(ann.sign_up("Bob") for _ in range(5))]
    ]
    service.redis.set("deadly", f"table:{bad['id']}")
    (tmp_path / "sitecustomize.py").write_text(DEADLY)
    workers = Workers(tmp_path, service.config.redis_url)
    workers.env["PYTHONPATH"] = str(tmp_path)

    def moved(table):
        return ann.get(path(table))["version"] > table["version"]

    with workers:
        eventually(lambda: service.survey().set_aside, 120)
        eventually(lambda: all(map(moved, good)))
        assert int(service.redis.get("deaths")) <= outbox.MAX_DEATHS + 1
        assert (service.survey().set_aside, moved(bad)) == (1, False)
        assert "keep killing or hanging their workers" in workers.output
        service.redis.delete("deadly")
        rebuilt(service)
        eventually(lambda: moved(bad))


def test_a_lease_that_lapses_before_its_job_begins_is_no_mark_against_it(service, monkeypatch):
    monkeypatch.setitem(outbox.LEASE_MS, "people", -1)
    service.outbox.mark("table:t", "people", 0)
    for _ in range(3 * outbox.MAX_DEATHS):
        [lease] = lease_due(service.outbox, keys.partition("table:t"), "people")
    died = [service.outbox.keeps_dying(lease) for _ in range(outbox.MAX_DEATHS + 1)]
    assert died == [False] * outbox.MAX_DEATHS + [True]


def test_jobs_still_queued_when_a_subject_is_set_aside_do_not_run(service, monkeypatch):
    monkeypatch.setitem(outbox.LEASE_MS, "people", -1)
    service.outbox.mark("table:t", "people", 0)
    part, most = keys.partition("table:t"), outbox.MAX_DEATHS
    _, *queued = [lease_due(service.outbox, part, "people")[0] for _ in range(3 * most)]
    ran = 0
    for lease in queued:
        if service.outbox.keeps_dying(lease):
            service.outbox.fail(lease, for_good=True)
        else:
            ran += 1
    assert (ran, lease_due(service.outbox, part, "people")) == (most, [])

    service.outbox.mark("table:t", "people", 0)
    lease_due(service.outbox, part, "people")
    [second_try] = lease_due(service.outbox, part, "people")
    assert not service.outbox.keeps_dying(second_try)


@pytest.fixture
def failed_review(service, ann, monkeypatch):
    table = ann.post("/v1/tables", seats=[], deals=[DEAL], fill_with="club", pace_ms=0)
    drain(service)
    review = path(table, "hands", 1, "review?wait=0")
    with monkeypatch.context() as broken:
        broken.setattr(analyses, "review", lambda record: 1 / 0)
        broken.setattr(jobs, "worker_service", lambda: service)
        start = outbox.now()
        for minutes in range(1, outbox.MAX_FAILURES + 1):
            assert ann.ask("GET", review).status_code == 202
            broken.setattr(outbox, "now", lambda minutes=minutes: start + minutes * 60_000)
            for part in range(keys.PARTITIONS):
                jobs.tend(lease_due(service.outbox, part, "analysis"))
    assert service.survey().set_aside == 1
    return review


def is_written_afresh(service, ann, review):
    assert ann.ask("GET", review).status_code == 202
    drain(service)
    assert service.survey().set_aside == 0
    assert not service.redis.keys("*:owners")
    return ann.get(review)["decisions"]


def test_a_review_that_keeps_failing_says_so_and_can_be_asked_again(service, ann, failed_review):
    reply = ann.ask("GET", failed_review)
    assert (reply.status_code, reply.json["code"]) == (500, "internal_error")
    assert "failed at this review" in reply.json["detail"]
    assert is_written_afresh(service, ann, failed_review)


def test_a_rebuild_forgets_that_a_review_failed(service, ann, failed_review):
    rebuilt(service)
    assert is_written_afresh(service, ann, failed_review)
