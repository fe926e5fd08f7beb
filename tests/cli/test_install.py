"""Installed outside the checkout, on a machine with no Redis, it serves a whole game."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.manual import ROOT
from tests.support.players import Player, client, ok, path
from tests.support.servers import Serve

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout"),
]


def run(*command, folder, **env):
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def from_a_wheel(folder):
    run("git", "clone", ROOT, "clone", folder=folder)
    run("uv", "build", "clone", "--out-dir", "dist", folder=folder)
    shutil.rmtree(folder / "clone")
    run("uv", "venv", "--python", sys.executable, "env", folder=folder)
    run("uv", "pip", "install", "--python", "env", *folder.glob("dist/*.whl"), folder=folder)


def from_git_with_no_compiler(folder):
    run(sys.executable, "-m", "venv", "env", folder=folder)
    install = ["env/bin/pip", "install", "--no-cache-dir", "--no-compile", f"git+{ROOT.as_uri()}"]
    run(*install, folder=folder, CC="no-such-compiler")


@pytest.mark.parametrize(
    ("install", "compiled"), [(from_a_wheel, True), (from_git_with_no_compiler, False)]
)
def test_an_install_serves_a_game_with_its_pages_and_its_spec(tmp_path, install, compiled):
    install(tmp_path)
    ask = "from sheepshead.kernel import COMPILED; print(COMPILED)"
    assert run("env/bin/python", "-c", ask, folder=tmp_path).strip() == str(compiled)

    server = Serve(tmp_path, processes=1)
    server.command[:3] = [str(tmp_path / "env/bin/sheepshead")]
    server.env["PATH"] = str(tmp_path)
    with server:
        assert ("no C compiler" in server.output) != compiled
        for page in ("/", "/replay", "/static/js/table/main.js", "/docs/swagger-ui.css"):
            assert client(server.url).get(page).status_code == 200
        assert client(server.url).get("/openapi.yaml").text == (ROOT / "openapi.yaml").read_text()
        ann = Player(server.url)
        table = ann.play_out(ann.open(fill_with="expert", hand_count=1))
        assert ok(ann.get(path(table, "hands", 1)))["result"]
