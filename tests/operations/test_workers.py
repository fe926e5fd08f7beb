"""Work is neither lost, nor starved, nor left lying in Redis."""

import signal
from pathlib import Path

import pytest

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.log import outbox
from sheepshead_service.redis.connection import connect
from sheepshead_workers.dispatcher import FLOW
from tests.operations.faults import timings
from tests.operations.faults.rig import OUTAGES, paused, send
from tests.support.players import finished, path
from tests.support.servers import eventually
from tests.support.stored import lease_due

pytestmark = pytest.mark.slow


def test_a_killed_workers_turn_is_redone(rig, ann):
    before = rig.worker_pids("people")
    timings.redo_of_a_killed_turn(rig, ann)
    assert not set(before) & set(rig.worker_pids("people"))


def test_a_late_job_does_not_end_the_lease_of_its_successor(redis_server, monkeypatch):
    box, part = outbox.Outbox(connect(redis_server.url)), keys.partition("table:t")
    monkeypatch.setitem(outbox.LEASE_MS, "people", -1)  # each lease lapses at once
    box.mark("table:t", "people", now())
    (late,) = lease_due(box, part, "people")
    (_doomed,) = lease_due(box, part, "people")
    box.release(late, None)
    (last,) = lease_due(box, part, "people")
    box.release(last, None)
    assert box.peek(part, "people") == ([], None)


def test_people_play_on_while_bot_tables_and_reviews_are_backed_up(rig, ann):
    played = ann.open(seats=[], fill_with="club", hand_count=3)
    finished(ann, played)
    with paused(*rig.worker_pids("bots")):  # the workers for analysis serve that lane too
        for _ in range(30):
            ann.open(seats=[], fill_with="random", hand_count=1)
        for number in (1, 2, 3):
            assert ann.get(path(played, "hands", number, "review"), wait=0).status_code == 202
        ann.play_out(ann.open(fill_with="club", hand_count=1))
        assert rig.service.survey().overdue["bots"]
        # Each of the two dispatchers may fill the queue at the same moment.
        assert rig.service.redis.llen("rq:queue:sheepshead-bots") <= 2 * FLOW["bots"].jobs_queued


def test_only_the_workers_for_people_run_at_full_priority_and_share_one_session(rig):
    def stat(role):
        pid = rig.worker_pids(role)[0]
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
        return {"session": fields[3], "nice": int(fields[16])}

    rig.await_idle_workers("bots")
    assert stat("bots")["nice"] > stat("people")["nice"]
    assert stat("bots")["session"] == stat("people")["session"]


def test_rq_keeps_no_key_for_a_job_that_is_done_or_that_waits(rig, ann):
    redis = rig.service.redis

    def lasting():
        return {key for key in redis.scan_iter("rq:*", 1000) if redis.ttl(key) == -1}

    before = lasting()
    ann.play_out(ann.open(fill_with="club", hand_count=1))
    rig.await_idle_workers("people")
    with paused(*rig.worker_pids("people")):
        jobs = set(redis.scan_iter("rq:job:*", 1000))
        ann.open()
        eventually(lambda: set(redis.scan_iter("rq:job:*", 1000)) - jobs)
        lists = (b"rq:queue", b"rq:workers", b"rq:wip:")  # a few for each lane, which RQ prunes
        eventually(lambda: all(key.startswith(lists) for key in lasting() - before))


@pytest.mark.parametrize("outage", OUTAGES)
def test_a_worker_stops_when_told_to_during_an_outage(rig, outage):
    rig.await_idle_workers("people")
    before, logged = rig.worker_pids("people"), len(rig.workers[0].output)
    with OUTAGES[outage](rig.redis):
        eventually(lambda: "A worker is waiting" in rig.workers[0].output[logged:])
        send(before, signal.SIGTERM)
        eventually(lambda: not set(before) & set(rig.worker_pids("people")))
    assert "Nothing caught" not in rig.workers[0].output[logged:]
