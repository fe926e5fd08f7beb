"""With Redis down, paused or full, the service says so, and comes back by itself."""

import pytest
import redis

from sheepshead_service import keys
from sheepshead_service.redis.connection import connect
from tests.operations.faults.rig import OUTAGES, children, full, killed, paused
from tests.support.lesson import DEAL, PASS
from tests.support.players import ok, path, refused, wait_for
from tests.support.servers import eventually

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("outage", OUTAGES)
def test_an_outage_is_a_503_and_the_same_processes_play_on_after_it(rig, ann, spectator, outage):
    table = ann.open(fill_with="club", deals=[DEAL])
    processes = [children(server) for server in (*rig.apis, *rig.workers)]
    with OUTAGES[outage](rig.redis):
        for reply in (ann.act(table, PASS, key="once"), spectator.get("/readyz")):
            refused(reply, 503, "unavailable")
            assert reply.headers["Retry-After"] == "1"
        ok(spectator.get("/healthz"))
    rig.await_ready()
    ok(ann.act(table, PASS, key="once"))
    ann.play_out(table)
    assert [each["seat"] for each in ann.events(table) if each["type"] == "passed"].count(0) == 1
    assert [children(server) for server in (*rig.apis, *rig.workers)] == processes


def test_a_full_redis_still_answers_reads_and_takes_no_part_of_a_write(rig, ann, spectator):
    table = ann.open(fill_with="club", deals=[DEAL], public=True)
    ann.http.headers["Authorization"] = f"Bearer {ok(ann.post('/v1/me/token'))['token']}"
    store, log = rig.service.redis, rig.service.table_log

    def stored():
        return [store.dump(log.key(table["id"], part)) for part in ("log", "keys", "index")]

    before = stored()
    with full(rig.redis):
        refused(ann.act(table, PASS, key="whole"), 503, "unavailable")
        refused(ann.act(table, {"type": "decline"}), 409, "wrong_phase")
        refused(spectator.post("/v1/players", json={"name": "Cy"}), 503, "unavailable")
        for target in (path(table), path(table, "events"), path(table, "hands"), "/v1/me"):
            ok(ann.get(target))
        ok(spectator.get("/v1/tables"))
        assert "sheepshead_redis_up 1" in spectator.get("/metrics").text
        with ann.http.stream("GET", path(table, "stream")) as reply:
            assert "id: 1" in reply.iter_lines()
    assert stored() == before


def test_a_full_redis_still_gives_a_review_that_is_written(rig, ann):
    table = ann.open(fill_with="club", deals=[DEAL])
    ann.play_out(table)
    review = ok(ann.get(path(table, "hands", 1, "review"), wait=30))
    with full(rig.redis):
        assert ok(ann.get(path(table, "hands", 1, "review"))) == review


def test_a_full_redis_still_shows_a_lobby_that_is_out_of_date(app, redis_server):
    http, redis = app.test_client(), app.extensions["service"].redis
    token = http.post("/v1/players", json={"name": "Ann"}).json["token"]
    body = {"public": True, "fill_with": "club"}
    http.post("/v1/tables", json=body, headers={"Authorization": f"Bearer {token}"})
    assert redis.copy(keys.lobby("live"), keys.lobby("waiting"))
    with full(redis_server):
        assert http.get("/v1/tables?status=waiting").json["tables"] == []


def test_work_that_falls_due_while_redis_is_full_is_done_afterwards(rig, ann):
    def refusals():
        return rig.service.redis.info("errorstats").get("errorstat_OOM", {"count": 0})["count"]

    table = ann.open(seats=[], fill_with="club", pace_ms=100, hand_count=1)
    with full(rig.redis):
        before, version = refusals(), ann.view(table)["version"]
        eventually(lambda: refusals() > before + 3)
        assert ann.view(table)["version"] == version
    wait_for(ann, table, lambda view: view["version"] > version)


def test_a_connection_from_before_a_restart_causes_no_error(redis_server):
    client = connect(redis_server.url)
    count = client.register_script("return redis.call('INCR', KEYS[1])")
    assert count(["n"]) == 1
    with killed(redis_server):
        pass
    assert count(["n"]) == 2


def test_only_the_first_command_waits_for_a_silent_server(redis_server):
    client = connect(redis_server.url, timeout=0.1)
    with paused(redis_server.popen.pid):
        with pytest.raises(redis.TimeoutError):
            client.ping()
        with pytest.raises(redis.ConnectionError, match="stopped answering"):
            client.ping()

    def answers():
        try:
            return client.ping()
        except redis.RedisError:
            return False

    eventually(answers)


def test_a_script_whose_reply_is_lost_is_not_run_again(rig):
    client = connect(rig.relay.url)
    count = client.register_script("return redis.call('INCR', KEYS[1])")
    assert count(["lost reply"]) == 1
    rig.relay.drop_reply_to(b"lost reply")
    with pytest.raises(redis.ConnectionError):
        count(["lost reply"])
    assert client.getdel("lost reply") == b"2"


def test_a_subscription_that_dies_in_silence_is_replaced(rig, ann):
    ann.view(ann.open(), after=99, wait=1)

    def subscribers():
        return {each["id"] for each in rig.service.redis.client_list("pubsub")}

    eventually(lambda: len(subscribers()) >= 3)
    before = subscribers()
    assert rig.relay.mute_subscribers() == len(before)
    eventually(lambda: len(subscribers() - before) == len(before))
