"""Metrics add up across processes, and across their deaths."""

import signal
from contextlib import ExitStack

import pytest
from prometheus_client.parser import text_string_to_metric_families

from sheepshead.actions import PASS
from sheepshead.table import turns
from sheepshead_service.clock import now
from tests.operations.faults.rig import children, killed, paused, send
from tests.support.lesson import DEAL
from tests.support.players import Player, client, full_table, ok, path
from tests.support.servers import Api, eventually

pytestmark = pytest.mark.slow


def metric(http, name, **labels):
    """The sum of the samples that have these labels."""
    families = text_string_to_metric_families(http.get("/metrics").text)
    return sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == f"sheepshead_{name}" and labels.items() <= sample.labels.items()
    )


def test_counts_span_processes_and_outlive_them_but_open_streams_do_not(tmp_path, redis_server):
    with (
        Api(tmp_path, redis_server.url, processes=2, heartbeat_seconds=1) as api,
        ExitStack() as stack,
    ):
        table = Player(api.url).open()
        first, second = eventually(lambda: len(children(api)) == 2 and children(api))

        def scraped(name, **labels):
            with client(api.url) as http:
                return metric(http, name, **labels)

        for other in (first, second):
            with paused(other):
                http = stack.enter_context(client(api.url))
                ok(http.get(path(table)))
                reply = stack.enter_context(http.stream("GET", path(table, "stream")))
                assert reply.is_success
        assert scraped("requests_total", operation="get_table", status="200") == 2
        assert scraped("open_streams") == 2

        send([first], signal.SIGKILL)
        eventually(lambda: first not in children(api) and scraped("open_streams") == 1)
        assert scraped("requests_total", operation="get_table") == 2
        assert scraped("request_seconds_count", operation="get_table") == 2
        stack.close()
        eventually(lambda: scraped("open_streams") == 0)
    assert "Answered a request" not in api.output


def test_job_times_show_at_an_api_that_shares_only_redis_with_the_workers(rig, ann):
    def jobs(name, **labels):
        return metric(ann, f"job_seconds_{name}", lane="people", outcome="done", **labels)

    count, seconds = jobs("count"), jobs("sum")
    ann.play_out(ann.open(fill_with="club", hand_count=1))
    eventually(lambda: jobs("count") > count)
    assert jobs("sum") > seconds
    assert jobs("bucket", le="0.001") <= jobs("bucket", le="30.0") <= jobs("bucket", le="+Inf")


def test_a_commit_that_loses_a_race_is_counted(rig, url):
    table, people = full_table(url, deals=[DEAL])
    before = metric(people[0], "conflicts_total")
    rig.service.table_log.commit(table["id"], lambda table: turns.act(table, 0, PASS))
    ok(people[0].post(path(table, "entropy"), {"entropy": "x"}))
    assert metric(people[0], "conflicts_total") == before + 1


def test_lag_is_the_age_of_the_oldest_overdue_work(app):
    http, outbox = app.test_client(), app.extensions["service"].outbox
    outbox.mark("table:later", "people", now() + 3_600_000)
    outbox.mark("table:old", "bots", now() - 3_600_000)
    outbox.mark("table:new", "bots", now() - 5000)
    assert metric(http, "outbox_lag_seconds", lane="people") == 0
    assert 3600 <= metric(http, "outbox_lag_seconds", lane="bots") < 3700
    assert metric(http, "outbox_overdue") == 2


def test_metrics_answer_with_redis_down(app, redis_server):
    http = app.test_client()
    assert metric(http, "redis_up") == 1
    before = metric(http, "requests_total", status="503")
    with killed(redis_server):
        http.get("/readyz")
        assert "sheepshead_redis_up 0" in http.get("/metrics").text
        assert metric(http, "requests_total", status="503") == before + 1
