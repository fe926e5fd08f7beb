"""The time of day can be set back under a running service, or while it is stopped."""

import time
from contextlib import ExitStack
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from sheepshead_service import keys
from sheepshead_service.clock import now
from sheepshead_service.commands.limits import Limits
from sheepshead_service.config import Config, Rate
from sheepshead_service.errors import OverLimit
from tests.support import tournaments
from tests.support.clock import Clock
from tests.support.lesson import DEAL
from tests.support.players import Player, finished, ok, path, wait_for
from tests.support.servers import Api, Workers, eventually
from tests.support.stored import command, service_on

HOUR = 3600


@pytest.fixture
def club(tmp_path, redis_server):
    clock = Clock(tmp_path)
    with ExitStack() as stack:
        api = stack.enter_context(clock.govern(Api(tmp_path, redis_server.url)))
        workers = stack.enter_context(clock.govern(Workers(tmp_path, redis_server.url)))
        yield SimpleNamespace(clock=clock, api=api, workers=workers, ann=Player(api.url))


@pytest.mark.slow
@pytest.mark.parametrize("stopped", [False, True])
def test_bots_turn_clocks_and_breaks_go_on_after_a_step_back(club, redis_server, stopped):
    ann = club.ann
    tournament = tournaments.make(ann, bots=5, rounds=2, break_seconds=15)
    tournaments.start(ann, tournament)
    tournaments.when(ann, tournament, lambda view: view["next_round_at"])
    absent = ann.open(deals=[DEAL], fill_with="club", clock_seconds=15)
    bots = ann.open(seats=[], deals=[DEAL], fill_with="club", pace_ms=300)
    untimed = ann.open(deals=[DEAL], fill_with="club")
    if stopped:
        club.workers.stop()
    club.clock.step(-HOUR)
    if stopped:
        club.workers.start()

    view = wait_for(ann, absent, lambda view: view["hand"]["deadline"] < absent["hand"]["deadline"])
    step = ann.events(absent, absent["version"])[0]
    assert step["type"] == "clock_set_back"
    restarted = datetime.fromisoformat(step["at"])
    assert restarted.timestamp() < time.time() - HOUR / 2
    assert datetime.fromisoformat(view["hand"]["deadline"]) == restarted + timedelta(seconds=15)
    ann.play_out(untimed)
    finished(ann, bots)
    eventually(lambda: "clock" in [event.get("by") for event in ann.events(absent)], 60)
    tournaments.over(ann, tournament)
    assert "The clock went back" in club.workers.output
    assert ok(ann.post("/v1/replays", ok(ann.get(path(bots, "hands", 1)))))["legal"]
    assert command("audit", redis_url=redis_server.url).returncode == 0


def test_an_allowance_that_was_counted_an_hour_ahead_starts_afresh(redis_server):
    redis = service_on(redis_server.url).redis
    limits = Limits(redis, Config(limit_requests=Rate(2, 60)))
    redis.set(keys.limit("requests", "ann"), now() + HOUR * 1000)
    limits.spend("requests", "ann")
    limits.spend("requests", "ann")
    with pytest.raises(OverLimit) as refusal:
        limits.spend("requests", "ann")
    assert refusal.value.retry_after <= 30


def test_streams_that_were_counted_an_hour_ahead_hold_no_places(redis_server):
    redis = service_on(redis_server.url).redis
    limits = Limits(redis, Config(quota_streams=1))
    redis.zadd(keys.limit("streams", "ann"), {"dead": now() + HOUR * 1000})
    limits.hold_stream("ann", "first")
    with pytest.raises(OverLimit):
        limits.hold_stream("ann", "second")
