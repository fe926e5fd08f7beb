"""The short fault test, and proof that its checker can fail."""

from copy import deepcopy
from dataclasses import replace

import pytest

from sheepshead.table.events import HandSettled
from sheepshead_service import keys
from tests.operations.faults import nemesis
from tests.operations.faults.checker import check, figure_faults, hand_faults
from tests.operations.faults.experiment import experiment
from tests.operations.faults.rig import Rig

QUICK = [fault for fault in nemesis.FAULTS if "whole" not in fault.__name__]


@pytest.fixture
def own_rig(tmp_path):
    with Rig(tmp_path, own_clock=True, packing=True) as rig:
        yield rig


@pytest.mark.slow
def test_no_promise_is_broken_by_faults(own_rig):
    report = experiment(own_rig, kinds=QUICK, faults=len(QUICK), seed=1, clubs=3, longest=0.5)
    assert report.broken == []
    assert report.outcomes["acknowledged"] > 20
    assert report.retries


@pytest.mark.slow
def test_no_promise_is_broken_by_faults_that_outlast_leases_and_time_outs(own_rig):
    report = experiment(own_rig, faults=len(nemesis.FAULTS), seed=2, clubs=4)
    assert report.broken == []
    assert report.outcomes["refused"]
    assert own_rig.relay.dropped
    assert report.packed


@pytest.mark.slow
def test_a_disk_that_forgets_writes_is_caught(tmp_path):
    with Rig(tmp_path) as rig:
        report = experiment(rig, faults=0, seed=3, clubs=2, plant=True)
    assert any("is lost" in broken for broken in report.broken)


@pytest.fixture(scope="module")
def true_history(shared_rig):
    report = experiment(shared_rig, faults=0, seed=4, clubs=1)
    assert report.broken == []
    return next(history for history in report.histories if history.attempts)


@pytest.fixture
def history(true_history):
    return deepcopy(true_history)


def acknowledged(history):
    return [attempt for attempt in history.attempts if attempt.outcome == "acknowledged"]


def test_the_checker_catches_a_write_that_is_gone_from_the_log(rig, history):
    redis, key = rig.service.redis, rig.service.table_log.key(history.id, "log")
    whole = redis.dump(key)
    lost = redis.xrange(key, acknowledged(history)[-1].after + 1)
    redis.xdel(key, *[id for id, _ in lost])
    broken = "\n".join(check(redis, [history]))
    redis.restore(key, 0, whole, replace=True)
    assert "an acknowledged action is lost" in broken
    assert "the stream is not a prefix" in broken
    assert "did not finish" in broken


def test_the_checker_catches_a_refused_action_in_the_log(rig, history):
    history.attempts = [
        replace(attempt, outcome="refused") if attempt.outcome == "unknown" else attempt
        for attempt in history.attempts
    ]
    acknowledged(history)[0].outcome = "refused"
    assert "was refused, or was taken twice" in check(rig.service.redis, [history])[0]


def test_the_checker_catches_a_stream_that_skips_or_stops(rig, history):
    del history.events[-1]
    assert "stopped short" in check(rig.service.redis, [history])[0]
    del history.events[5]
    assert "not a prefix" in check(rig.service.redis, [history])[0]


def test_the_checker_catches_a_hand_counted_twice(rig):
    report = experiment(rig, faults=0, seed=4, clubs=1)
    ann = report.people[0]
    figures = keys.of_player(ann.id, "figures")
    hands, rest = rig.service.redis.hget(figures, "total").split(b" ", 1)
    rig.service.redis.hset(figures, "total", b"%d %s" % (int(hands) + 1, rest))
    [fault] = figure_faults(rig.service, report.people)
    assert fault.startswith(f"{ann.id} has figures")


def test_the_checker_catches_a_hand_settled_twice(rig, history):
    entries = [entry for entry, _ in rig.service.table_log.scan(history.id)]
    entries += [entry for entry in entries if isinstance(entry.event, HandSettled)][-1:]
    assert list(hand_faults(2, entries)) == ["HandSettled came for hands [1, 2, 2]"]
