"""schemathesis against the real server, with every check. See hooks.py and schemathesis.toml."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support.players import Player, ok, path
from tests.support.real_cards import guests
from tests.support.servers import Serve
from tests.support.spec import operations

HERE = Path(__file__).parent
APP_KEY = "a-key-for-the-fuzzer-and-nobody-else"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, whose workers the fuzzer's tables of bots would keep busy."""
    folder = tmp_path_factory.mktemp("fuzzed")
    with Serve(folder, processes=1, rate_limit="off", app_keys=f"fuzz:{APP_KEY}") as server:
        yield server


@pytest.fixture
def fuzz(server, tmp_path):
    """Runs it as a player with tables in play, and counts its calls by operation and status."""
    player = Player(server.url)
    played = player.open(fill_with="random", hand_count=1)
    player.play_out(played)
    ok(player.post(path(played, "hands", 1, "disputes"), {"reason": "Just checking."}), 201)
    for _ in range(3):
        player.turn(player.open(fill_with="random"))
    real = ok(player.post("/v1/tables", {"cards": "real", "seats": guests()}), 201)
    ok(player.post(path(real, "hands"), {"picker": 0, "outcome": "won"}), 201)

    def run(*flags):
        calls = tmp_path / "calls"
        command = [sys.executable, "-m", "schemathesis.cli"]
        command += ["--config-file", HERE / "schemathesis.toml"]
        command += ["run", f"{server.url}/openapi.yaml", "--checks", "all", "--seed", "5", *flags]
        command += ["-H", f"Authorization: Bearer {player.token}", "-H", f"X-App-Key: {APP_KEY}"]
        told = {"SCHEMATHESIS_HOOKS": HERE / "hooks.py", "PLAYED_TABLE": played["id"]}
        told |= {"SERVER_URL": server.url, "TOKEN": player.token, "APP_KEY": APP_KEY}
        env = os.environ | told | {"CALLS_FILE": calls, "REAL_TABLE": real["id"]}
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert player.get("/v1/me").is_success, "/v1/me/token locked the rest of the run out"
        return Counter(tuple(line.split()) for line in calls.read_text().splitlines())

    return run


@pytest.mark.slow
def test_following_the_links_plays_the_game(fuzz):
    playing = ["--include-operation-id-regex", "^(get_me|get_table|take_action)$"]
    calls = fuzz("--phases", "stateful", "--mode", "positive", "--max-examples", "8", *playing)
    assert calls["take_action", "200"] >= 3, calls


@pytest.mark.slow
def test_every_operation_keeps_to_the_spec(fuzz):
    calls = fuzz("--phases", "examples,fuzzing,stateful", "--max-examples", "3")
    assert {operation for operation, _ in calls} == {operation.id for operation in operations()}


@pytest.mark.slow
def test_every_operation_keeps_to_the_spec_in_every_phase(fuzz):
    calls = fuzz("--max-examples", "25")
    succeeded = {operation for operation, status in calls if status.startswith("2")}
    assert {
        "get_record",
        "get_replay",
        "get_review",
        "create_ruling",
        "referee_record",
    } <= succeeded
    assert {"create_table", "take_seat", "stream_events", "enter_tournament"} <= succeeded
    assert {"get_player", "rename_me", "erase_me", "list_my_tournaments"} <= succeeded
    assert {"list_app_players", "suspend_player", "lift_suspension", "erase_player"} <= succeeded
    assert {"enter_hand", "rename_guest", "enter_names", "create_qr_code"} <= succeeded
    assert {"list_pools", "create_seek", "withdraw_seek", "get_leaderboard"} <= succeeded
