"""The ACL line in the manual is enough, and a user with less is told what it lacks."""

import re
import subprocess
from pathlib import Path

import pytest

from sheepshead_service.api.app import create_app
from sheepshead_service.config import Config
from tests.cli.test_serve import one_line
from tests.support.lesson import DEAL, PASS
from tests.support.players import Player, finished, ok, path
from tests.support.servers import SHEEPSHEAD, Serve, environment

MANUAL = (Path(__file__).parents[2] / "docs" / "operations.md").read_text()
LINE = re.search(r"^ACL SETUSER sheepshead .*", MANUAL, re.MULTILINE)[0]


def user(server, *changes):
    """The URL for the manual's user, with some rules more."""
    server.client().execute_command(*LINE.split(), *changes)
    return server.url.replace("//", "//sheepshead:PASSWORD@")


@pytest.mark.slow
def test_the_manuals_user_plays_a_whole_game_and_is_refused_nothing(tmp_path, redis_server):
    url = user(redis_server)
    with Serve(tmp_path, processes=1, redis_url=url) as server:
        ann = Player(server.url)
        table = ann.open(fill_with="club", deals=[DEAL] * 2)
        ann.turn(table)
        ok(ann.post(path(table, "hints")))
        ann.play_out(table)
        assert finished(ann, table)["hands_played"] == 2
        ok(ann.get(path(table, "hands", 1, "review"), wait=30))
        assert ok(ann.get("/v1/me/events"))["events"]
        assert ok(ann.get("/readyz"))["status"] == "ok"
        assert ann.get("/metrics").is_success
    for command in (["audit"], ["rebuild"], ["export", tmp_path / "all.jsonl"]):
        subprocess.run([*SHEEPSHEAD, *command], env=environment(redis_url=url), check=True)
    redis_server.client().flushall()
    command = [*SHEEPSHEAD, "import", tmp_path / "all.jsonl"]
    subprocess.run(command, env=environment(redis_url=url), check=True)
    assert {entry["object"] for entry in redis_server.client().acl_log()} <= {"config|get"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "change", "refused", "rule"),
    [
        *[
            (command, "resetchannels", "PUBLISH, SUBSCRIBE", "&sheepshead:*")
            for command in ("serve", "api", "worker")
        ],
        ("api", "-@scripting", "EVAL", "+@scripting"),
        ("api", "-@connection", "PING", "+@connection"),
        ("api", "-zadd", "ZADD", "+@write"),
        ("worker", "resetkeys ~sheepshead:*", "BLPOP", "~rq:*"),
    ],
)
def test_a_missing_right_is_named_at_the_start(redis_server, command, change, refused, rule):
    redis_server.client().config_set("appendfsync", "always")
    line = one_line(command, redis_url=user(redis_server, "+config|get", *change.split()), port=0)
    assert refused in line
    assert rule in line
    assert "PASSWORD" not in line


@pytest.mark.slow
def test_a_commit_is_acknowledged_after_the_channels_are_taken_away(tmp_path, redis_server):
    with Serve(tmp_path, processes=1, redis_url=user(redis_server)) as server:
        ann = Player(server.url)
        table = ann.open(fill_with="club", deals=[DEAL])
        ann.turn(table)
        user(redis_server, "resetchannels")
        assert ok(ann.act(table, PASS))["version"] > table["version"]
        assert "PUBLISH" in str(ok(ann.get("/readyz"))["warnings"])


def test_a_feed_is_told_with_no_channels(redis_server, caplog):
    http = create_app(Config(user(redis_server, "resetchannels"))).test_client()
    token = http.post("/v1/players", json={"name": "Ann"}).json["token"]
    headers = {"Authorization": f"Bearer {token}"}
    table = http.post("/v1/tables", json={"fill_with": "club", "deals": [DEAL]}, headers=headers)
    service = http.application.extensions["service"]
    log, id = service.table_log, table.json["id"]
    assert service.following.catch_up(log, id, log.find(id), "people")
    assert http.get("/v1/me/events", headers=headers).json["events"]
