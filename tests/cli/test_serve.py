import os
import signal
import socket
import subprocess

import psutil
import pytest

from tests.support.lesson import DEAL, PASS
from tests.support.players import Player
from tests.support.servers import SHEEPSHEAD, Serve, environment, eventually, free_port


def family(server):
    return psutil.Process(server.popen.pid).children(recursive=True)


def all_gone(processes):
    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(running, processes))


def one_line(*args, **settings):
    done = subprocess.run(
        [*SHEEPSHEAD, *map(str, args)],
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.slow
def test_serve_needs_no_redis_and_keeps_its_data_through_any_kind_of_stop(tmp_path):
    folder = tmp_path / ("a long name, with spaces " * 5)  # too long for a socket's path
    folder.mkdir()
    server = Serve(folder, port=free_port(), processes=1)
    installed = server.env["PATH"]
    server.env["PATH"] = str(tmp_path)
    with server:
        assert "curl -d" in server.output
        assert any("valkey" in process.name() for process in family(server))
        ann = Player(server.url)
        ann.play_out(ann.open(fill_with="club", hand_count=1))
        table = ann.open(deals=[DEAL], fill_with="club")
        assert "Another `sheepshead serve` is using" in one_line(
            "serve", "--data-dir", folder / "data"
        )

        children = family(server)
        server.stop(signal.SIGKILL)
        server.env["PATH"] = installed  # as if Redis had been installed since
        server.start()
        assert all_gone(children)
        assert ann.view(table) == table
        assert ann.play_out(table)["hands_played"] == 1

        children = family(server)
        os.killpg(server.popen.pid, signal.SIGINT)  # as a terminal sends Ctrl-C
        assert server.popen.wait(30) == 0
        assert all_gone(children)
        assert "Traceback" not in server.output


@pytest.mark.slow
def test_serve_restarts_every_child_that_dies_and_leaves_none_after_sigterm(tmp_path):
    with Serve(tmp_path, processes=1) as server:
        ann = Player(server.url)
        table = ann.open(deals=[DEAL], fill_with="club")
        before = family(server)
        for child in psutil.Process(server.popen.pid).children():
            child.kill()
        eventually(lambda: all_gone(before))
        eventually(lambda: ann.http.get("/readyz").is_success)
        eventually(lambda: ann.act(table, PASS, key="k").is_success)
        assert ann.play_out(table)["hands_played"] == 1
        after = family(server)
    assert server.popen.returncode == 0
    assert all_gone(after)


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_line("serve", "--port", port, "--data-dir", tmp_path)
    assert f"127.0.0.1:{port}: address already in use" in line


@pytest.mark.slow
@pytest.mark.parametrize("command", ["serve", "api", "worker"])
def test_an_unreachable_redis_gets_one_line_without_its_password(command):
    port = free_port()
    line = one_line(command, redis_url=f"redis://:hunter2@127.0.0.1:{port}")
    assert f"Cannot reach Redis at redis://127.0.0.1:{port}" in line
    assert "hunter2" not in line


def test_a_bad_setting_gets_one_line(tmp_path):
    line = one_line("serve", "--data-dir", tmp_path, limit_requests="lots")
    assert "SHEEPSHEAD_LIMIT_REQUESTS is not valid" in line
