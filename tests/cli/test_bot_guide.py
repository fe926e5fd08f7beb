"""The bot author's guide, followed on a real `sheepshead serve`."""

import re
import shlex
import shutil
import subprocess

import pytest

from sheepshead.rules import PRESETS
from sheepshead_cli.bot import bot as command
from tests.support.ladder import RESULT, Author, gated
from tests.support.manual import ROOT
from tests.support.players import client, ok
from tests.support.servers import SHEEPSHEAD, Serve, eventually, free_port

GUIDE = (ROOT / "docs/bot-authors.md").read_text()


@pytest.mark.slow
def test_three_commands_lead_to_a_place_on_the_ladder(tmp_path):
    lines = re.search(r"```sh\n(.*?)```", GUIDE, re.S)[1].splitlines()
    serve, copy, play = (shlex.split(line, comments=True) for line in lines)
    assert serve == ["uv", "run", "sheepshead", "serve"]
    assert play[:4] == ["uv", "run", "sheepshead", "bot"]
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    with Serve(tmp_path) as server, client(server.url) as http:
        subprocess.run(copy, cwd=tmp_path, check=True)
        words = [word.replace("http://127.0.0.1:8000", server.url) for word in play[4:]]
        done = Author(tmp_path, server.url).run(*words)
        ladder = ok(http.get("/v1/pools/bots/leaderboard"))["ratings"]
    assert (done.returncode, len(RESULT.findall(done.stdout))) == (0, 3), done.stderr
    assert [(row["name"], row["tables"]) for row in ladder if row["player_id"]] == [("my_bot", 3)]


@pytest.mark.slow
def test_it_plays_on_when_the_server_is_killed_in_mid_table(tmp_path):
    with Serve(tmp_path, port=free_port(), processes=1) as server:
        author = Author(tmp_path, server.url)
        with author.start(author.write(gated(tmp_path)), "--tables", 2, "--timeout", 600) as bot:
            eventually((tmp_path / "asked").exists)
            server.kill()
            bot.says("Cannot reach")
            (tmp_path / "open").touch()
            server.start()
            assert len(bot.results()) == 2
        assert "The server answers again." in bot.output
        assert (author.me()["tables"], author.me()["seeks"]) == ([], [])
        assert len(ok(author.request("GET", "/v1/me/tables?status=finished"))["tables"]) == 2


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_the_example_plays_every_preset(preset):
    match = [f"{ROOT}/examples/my_bot.py:choose", "random", "--preset", preset, "--deals", "50"]
    subprocess.run([*SHEEPSHEAD, "arena", *match, "--jobs", "1", "--rule=crack=window"], check=True)


def test_the_guide_has_every_option():
    options = [each.opts[0] for each in command.params[1:]]
    assert re.findall(r"(?m)^\| `(--[a-z-]+)", GUIDE) == options
