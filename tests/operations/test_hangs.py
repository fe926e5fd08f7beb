"""A process that hangs is replaced, and one that is only held up is left alone."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from sheepshead_cli.running import own_redis
from sheepshead_cli.running.pulse import Pulse
from sheepshead_service.clock import now
from sheepshead_service.log.outbox import Outbox
from sheepshead_service.redis.connection import connect
from sheepshead_workers.pulse import USUAL_SECONDS
from sheepshead_workers.queues import queue
from tests.operations.faults.rig import OUTAGES, children, paused
from tests.support.hangs import HANGS, can_hang, find
from tests.support.players import Player, client
from tests.support.servers import Api, Serve, Workers, eventually

LONG_ENOUGH = USUAL_SECONDS + 3


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with can_hang(Serve(tmp_path_factory.mktemp("hangs"), processes=1)) as server:
        yield server


def plays(url):
    ann = Player(url)
    return ann.play_out(ann.open(fill_with="club", hand_count=1))["hands_played"] == 1


def readiness(url):
    with client(url) as http:
        return http.get("/readyz").json()


@contextmanager
def nobody_replaced(server):
    before = children(server)
    yield
    assert children(server) == before, server.output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "hang"),
    [
        *[(name, hang) for name in ("people worker", "dispatcher") for hang in HANGS],
        ("queue server", "stopped"),
    ],
)
def test_serve_reports_and_replaces_a_hung_process(served, name, hang):
    assert plays(served.url)
    eventually(lambda: readiness(served.url)["status"] == "ok")
    logged, hung = len(served.output), find(served, name)
    hung.send_signal(HANGS[hang])
    told = eventually(lambda: (body := readiness(served.url))["status"] == "degraded" and body, 300)
    assert name in told["warnings"][0]
    eventually(lambda: not hung.is_running(), 300)  # on a busy machine, a loop gets little CPU
    assert plays(served.url)
    assert served.output[logged:].count(" hung. ") == 1
    assert f"The {name} hung." in served.output[logged:]
    eventually(lambda: readiness(served.url) == {"status": "ok", "warnings": []})


@pytest.mark.slow
def test_serve_replaces_its_stopped_redis_and_loses_nothing(served):
    ann, hung = Player(served.url), find(served, "redis server")
    table = ann.open()
    hung.suspend()
    eventually(lambda: not hung.is_running())
    eventually(lambda: ann.http.get("/readyz").is_success)
    assert ann.view(table) == table


@pytest.mark.slow
def test_the_worker_command_does_the_same_and_tells_an_api_elsewhere(tmp_path, redis_server):
    with Workers(tmp_path, redis_server.url) as workers, Api(tmp_path, redis_server.url) as api:
        find(workers, "dispatcher").suspend()
        eventually(lambda: "the dispatcher" in str(readiness(api.url)["warnings"]))
        assert plays(api.url)


@pytest.mark.slow
def test_a_long_analysis_is_left_to_finish(served):
    redis = connect(own_redis.url_of(served.log.with_name("data"), "queue"))
    with nobody_replaced(served):
        job = queue("analysis", redis).enqueue_call("time.sleep", (LONG_ENOUGH,))
        eventually(lambda: not redis.exists(job.key), 60)  # its worker deletes it at the end
    assert "A job could not be run" not in served.output


@pytest.mark.slow
def test_nobody_is_replaced_when_the_machine_wakes_from_sleep(served):
    with nobody_replaced(served):
        with paused(*children(served)):
            with paused(served.popen.pid):
                time.sleep(LONG_ENOUGH)
            time.sleep(1)  # the supervisor wakes first
        eventually(lambda: readiness(served.url)["status"] == "ok")
        assert plays(served.url)


@pytest.mark.slow
@pytest.mark.parametrize("outage", OUTAGES)
def test_nobody_is_replaced_in_an_outage(tmp_path, redis_server, outage):
    with Serve(tmp_path, processes=1, redis_url=redis_server.url) as server:
        assert plays(server.url)
        with nobody_replaced(server):
            with OUTAGES[outage](redis_server):
                time.sleep(LONG_ENOUGH)
            eventually(lambda: readiness(server.url)["status"] == "ok")
            assert plays(server.url)


@contextmanager
def watched(code):
    """A process that has given one sign of life, and its pulse."""
    command = [sys.executable, "-c", f"import time; print(flush=True)\n{code}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        pulse = Pulse(uses_redis=True)
        pulse.beat(USUAL_SECONDS)
        pulse.take(process.pid, 0, True)
        try:
            yield psutil.Process(process.pid), pulse
        finally:
            process.kill()


def test_a_wait_for_the_cpu_does_not_count():
    with watched("while True: pass") as (process, pulse):
        pulse.take(process.pid, 3600, True)  # an hour in which it got next to none
        assert not pulse.late


def test_sleep_counts_only_while_redis_is_quick():
    with watched("time.sleep(60)") as (process, pulse):
        eventually(lambda: process.status() == psutil.STATUS_SLEEPING)
        pulse.take(process.pid, 3600, False)
        assert not pulse.late
        pulse.take(process.pid, 3600, True)
        assert pulse.hung


def test_a_stopped_process_is_hung_even_in_a_review_or_an_outage():
    with watched("time.sleep(60)") as (process, pulse):
        pulse.beat(255)
        os.kill(process.pid, signal.SIGSTOP)
        eventually(lambda: process.status() == psutil.STATUS_STOPPED)
        pulse.take(process.pid, USUAL_SECONDS, False)
        assert pulse.hung


def test_readiness_says_when_work_waits_and_no_worker_runs(app, redis_server):
    Outbox(connect(redis_server.url)).mark("table:t", "people", now() - 60_000)
    reply = app.test_client().get("/readyz")
    assert (reply.status_code, reply.json["status"]) == (200, "degraded")
    assert "for a worker" in reply.json["warnings"][-1]
