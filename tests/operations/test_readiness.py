"""`/readyz` and start-up say when Redis could lose data, or cannot be used."""

import json

import pytest

from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config
from tests.operations.faults.rig import full, killed
from tests.support.players import client
from tests.support.servers import Api, RedisServer


@pytest.fixture
def redis(redis_server):
    client = redis_server.client()
    client.config_set("appendfsync", "always")
    return client


def test_a_durable_redis_gives_no_warning_and_the_probe_leaves_no_key(app, redis):
    assert app.test_client().get("/readyz").json == {"status": "ok", "warnings": []}
    assert redis.dbsize() == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("appendonly", "no"),
        ("appendfsync", "everysec"),
        ("no-appendfsync-on-rewrite", "yes"),
        ("maxmemory-policy", "allkeys-lru"),
    ],
)
def test_a_setting_that_can_lose_data_is_a_warning(app, redis, name, value):
    redis.config_set(name, value)
    reply = app.test_client().get("/readyz")
    (warning,) = reply.json["warnings"]
    assert reply.status_code == 200
    assert f"{name} {value}" in warning


def test_with_config_forbidden_it_says_what_it_can_and_cannot_see(app, redis):
    redis.config_set("appendonly", "no")
    redis.execute_command("ACL", "SETUSER", "default", "-config")
    seen, unseen = app.test_client().get("/readyz").json["warnings"]
    assert "appendonly no" in seen
    assert "Check for appendfsync always" in unseen


def test_a_redis_short_of_replicas_is_not_ready(app, redis, caplog):
    redis.config_set("min-replicas-to-write", 1)
    assert app.test_client().get("/readyz").status_code == 503
    assert "too few replicas" in caplog.text


def test_a_replica_is_not_ready(tmp_path, redis_server, caplog):
    with RedisServer(tmp_path, "--replicaof", "127.0.0.1", redis_server.port) as replica:
        assert create_app(Config(replica.url)).test_client().get("/readyz").status_code == 503
    assert "is a replica" in caplog.text


@pytest.mark.slow
def test_start_up_gives_the_same_warnings(tmp_path, redis_server):
    with Api(tmp_path, redis_server.url) as api:
        warning = json.loads(api.output.splitlines()[0])
    assert warning["level"] == "warning"
    assert "appendfsync no" in warning["message"]


def test_an_api_starts_on_a_full_redis_and_is_ready_for_reads_until_it_is_down(
    tmp_path, redis_server
):
    with full(redis_server), Api(tmp_path, redis_server.url) as api, client(api.url) as http:
        assert http.get("/readyz").status_code == 503
        assert http.get("/readyz?need=reads").status_code == 200
        with killed(redis_server):
            assert http.get("/readyz?need=reads").status_code == 503
