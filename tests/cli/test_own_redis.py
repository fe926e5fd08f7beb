"""The Redis of `serve`: its version, its memory and its disk."""

import os
import resource
import shlex
import subprocess

import click
import psutil
import pytest

from sheepshead_cli.running import own_redis
from sheepshead_cli.running.memory import in_bytes
from sheepshead_service.redis.connection import connect
from tests.cli.test_serve import family, one_line
from tests.support.hangs import find
from tests.support.packed import pack
from tests.support.players import Player, client, ok, refused
from tests.support.scribe import Scribe
from tests.support.servers import Serve, eventually, free_port
from tests.support.stored import service_on


def redis_of(folder):
    return connect(own_redis.url_of(folder / "data"))


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "data"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", disk]).returncode:
        pytest.skip("this user cannot mount a tmpfs")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def fill(disk):
    with pytest.raises(OSError, match="No space"):
        (disk / "filler").write_bytes(bytes(5 << 20))


def tables_until_refused(ann):
    tables = []
    while (reply := ann.post("/v1/tables", {})).status_code == 201:
        tables.append(reply.json())
    refused(reply, 503, "unavailable")
    return tables


@pytest.mark.slow
@pytest.mark.parametrize("version", ["6.0.16", "6.2.6"])
def test_an_old_redis_on_the_path_is_passed_over(tmp_path, version):
    old = tmp_path / "redis-server"
    old.write_text(f"#!/bin/sh\necho 'Redis server v={version} sha=00000000:0 bits=64'\n")
    old.chmod(0o755)
    server = Serve(tmp_path, processes=1)
    server.env["PATH"] = str(tmp_path)
    with server:
        assert f"{old} is version {version}" in server.output
        assert any("valkey" in process.name() for process in family(server))
        ann = Player(server.url)
        assert ann.play_out(ann.open(fill_with="club", hand_count=1))["hands_played"] == 1


@pytest.mark.slow
def test_packed_tables_are_shrunk_at_each_start(tmp_path):
    """`python -m benchmarks.service storage` measures what that saves."""
    with Serve(tmp_path, processes=1):
        service = service_on(own_redis.url_of(tmp_path / "data"))
        table = Scribe([service.players.sign_up("Ann")[0]], hand_count=1).finish().save(service)
        pack(service)
    with Serve(tmp_path, processes=1) as server, redis_of(tmp_path) as redis:
        assert redis.info("commandstats")["cmdstat_rename"]["calls"] == 1
        with client(server.url) as http:
            assert ok(http.get(f"/v1/tables/{table.id}"))["hands_played"] == 1


@pytest.mark.slow
def test_a_file_that_ends_in_zeros_gets_a_remedy_that_works(tmp_path):
    with Serve(tmp_path, port=free_port(), processes=1) as server:
        ann = Player(server.url)
        table = ann.open()
    (log,) = tmp_path.glob("data/appendonlydir/*.incr.aof")
    with log.open("ab") as file:
        file.write(b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSE" + bytes(3 << 20))
    line = one_line("serve", "--data-dir", tmp_path / "data", port=0)
    assert f"ends in {3 << 20:,} zero bytes" in line
    subprocess.run(shlex.split(line.rpartition("with: ")[2]), check=True)
    with server:
        assert ann.view(table) == table

    log.write_bytes(b"damage" + log.read_bytes())
    assert "redis-check-aof" in one_line("serve", "--data-dir", tmp_path / "data", port=0)


def test_a_full_disk_gets_one_line_at_the_start(small_disk):
    fill(small_disk)
    line = one_line("serve", "--data-dir", small_disk, port=0)
    assert f"{small_disk} is full" in line
    assert "Free some space" in line


@pytest.mark.slow
def test_a_disk_that_fills_gets_one_line_and_loses_nothing(tmp_path, small_disk):
    with Serve(tmp_path, processes=1) as server:
        eventually(lambda: "has under 100 MB left" in server.output)
        ann = Player(server.url)
        tables = [ann.open()]
        fill(small_disk)
        for _ in range(3):
            eventually(lambda: ann.http.get("/readyz").is_success)
            tables += tables_until_refused(ann)
        (error,) = [line for line in server.output.splitlines() if '"error"' in line]
        assert f"{small_disk} is full" in error
        (small_disk / "filler").unlink()
        eventually(lambda: ann.post("/v1/tables", {}).is_success)
        assert all(ann.view(table) == table for table in tables)


@pytest.mark.slow
def test_a_limit_on_file_size_is_named(tmp_path):
    with Serve(tmp_path, processes=1) as server:
        ann = Player(server.url)
        find(server, "redis server").rlimit(resource.RLIMIT_FSIZE, (1, 1))
        tables_until_refused(ann)
        eventually(lambda: "Raise `ulimit -f`" in server.output)


@pytest.mark.slow
def test_serve_limits_its_redis_and_warns_before_it_is_full(tmp_path):
    with Serve(tmp_path, processes=1, redis_memory="20mb") as server:
        ann, redis = Player(server.url), redis_of(tmp_path)
        table = ann.open()
        assert ok(ann.get("/readyz"))["warnings"] == []
        while redis.info("memory")["used_memory"] < 17 << 20:
            redis.rpush("filler", os.urandom(100_000))
        assert "0% of its 20 MB" in ok(ann.get("/readyz"))["warnings"][0]
        eventually(lambda: "--redis-memory" in server.output)

        redis.setrange("more", 5 << 20, "x")
        refused(ann.get("/readyz"), 503, "unavailable")
        body = ok(ann.get("/readyz", need="reads"))
        assert body["status"] == "degraded"
        assert "Redis is full" in body["warnings"][0]
        assert ann.view(table) == table


def test_amounts_of_memory():
    assert [in_bytes("2GB"), in_bytes("500mb"), in_bytes("0")] == [2 << 30, 500 << 20, 0]
    assert 0 < in_bytes("50%") <= psutil.virtual_memory().total // 2
    for bad in ("lots", "500", "-1gb", "1mb", "0%", "101%", ""):
        with pytest.raises(click.BadParameter, match="500mb"):
            in_bytes(bad)
