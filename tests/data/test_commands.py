"""The four commands, as an operator runs them."""

import gzip
import signal
import stat
import subprocess

import pytest

from sheepshead.hand.events import TrickWon
from sheepshead.table.settings import Settings, house_bot
from sheepshead_service.data.auditing import audit
from tests.data.freeze import FROZEN
from tests.support import topologies
from tests.support.players import Player, client, finished, ok, path
from tests.support.scribe import Scribe
from tests.support.servers import SHEEPSHEAD, Serve, Workers, environment, free_port
from tests.support.stored import (
    command,
    contents,
    exported,
    faults_of,
    imported,
    rebuilt,
    service_on,
)


def on(service):
    return "--redis-url", service.config.redis_url


@pytest.mark.slow
def test_an_export_is_private_and_imports_through_a_pipe(service, target, club, tmp_path):
    file = tmp_path / "club.jsonl.gz"
    file.write_text("last night's")
    done = command("export", file, *on(service))
    assert (done.returncode, done.complaint) == (0, "Exported 3 logs and 2 players.")
    assert b"3/3" in done.stderr
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(tmp_path.iterdir()) == [file]

    data = gzip.decompress(file.read_bytes())
    done = command("import", "-", stdin=data, redis_url=target.config.redis_url)
    assert (done.returncode, done.stdout) == (0, b"Imported 3 logs and 2 players.\n")
    assert contents(target.redis) == contents(service.redis)


def test_an_export_that_fails_leaves_the_last_one_alone(service, tmp_path):
    file = tmp_path / "club.jsonl"
    file.write_text("last night's")
    done = command("export", file, *on(service))
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "last night's")


def test_an_audit_names_the_hand_that_fails_and_exits_with_1(service, club):
    forged = Scribe([club.ann], 9, hand_count=1).finish()
    forged.forge(forged.first(TrickWon), points=119).save(service)
    rebuilt(service)
    done = command("audit", *on(service))
    assert (done.returncode, done.stdout) == (1, b"Audited 4 hands at 4 tables. Found 1 fault.\n")
    assert f"Hand 1 of table:{forged.id}: Event".encode() in done.stderr


@pytest.mark.slow
def test_each_mistake_gets_one_line_and_exit_code_2(service, club, target, tmp_path):
    (tmp_path / "cut").write_bytes(exported(service)[:-200])
    nobody = f"redis://:hunter2@127.0.0.1:{free_port()}"
    for words, cause in [
        (("export", "no/such/folder", *on(service)), "Cannot write no/such/folder: No such file"),
        (("export", ".", *on(service)), "Cannot write .: Is a directory."),
        (("import", "missing", *on(target)), "Cannot read missing: No such file"),
        (("import", "cut", *on(target)), "cut short"),
        (("import", "cut", *on(service)), "Import into an empty one."),
        (("audit",), "sheepshead-data holds no data of a `serve`."),
        (("rebuild", "--redis-url", nobody), "Cannot reach Redis at"),
        (("rebuild", "--redis-url", "nonsense"), "URL"),
        (("rebuild", "--data-dir", ".", *on(service)), "Give --data-dir or --redis-url, not both."),
    ]:
        done = command(*words, cwd=tmp_path)
        assert done.returncode == 2, words
        assert cause in done.complaint
        assert b"hunter2" not in done.stderr
    assert [each.name for each in tmp_path.iterdir()] == ["cut"]


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_an_export_and_the_redis_that_it_started(service, tmp_path, number):
    host = service.players.sign_up("Ann")[0]
    Scribe([host], hand_count=30).finish().save(service)  # more than a pipe holds
    place = "--data-dir", tmp_path / "data"
    assert command("import", "-", *place, stdin=exported(service)).returncode == 0
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SHEEPSHEAD, "export", "-", *place], env=environment(), **pipes) as job:
        job.stdout.read(1)
        job.send_signal(number)
        _, errors = job.communicate(timeout=60)
    assert job.returncode == 130
    assert errors.endswith(b"Error: Interrupted. No export was made.\n")
    assert not list(tmp_path.glob("data/*.sock"))


@pytest.mark.slow
def test_a_club_moves_from_a_running_serve_to_a_stopped_one_and_plays_on(service, tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "club.jsonl"
    old.mkdir()
    with Serve(old, processes=1) as serve:
        ann = Player(serve.url)
        ann.play_out(over := ann.open(fill_with="club", hand_count=1))
        live = ann.open(fill_with="club", hand_count=2)
        move = ann.turn(live)["legal_actions"][0]
        ok(ann.act(live, move, key="once"))
        ann.turn(live)
        paths = [
            path(table, *part) for table in (over, live) for part in ((), ["events"], ["hands"])
        ]
        views = [ok(ann.get(each)) for each in paths]
        # The flag on the command line wins over a URL in the environment.
        done = command(
            "export", file, "--data-dir", old / "data", redis_url=service.config.redis_url
        )
        assert done.returncode == 0
        assert ann.view(live) == views[3]
    assert command("export", "-", "--data-dir", old / "data").stdout.count(b'"type":"log"') == 2

    for words in (("import", file), ("rebuild",), ("audit",)):
        assert command(*words, "--data-dir", new / "data").returncode == 0
    with Serve(new, processes=1) as serve:
        ann.http = client(serve.url, ann.token)
        assert [ok(ann.get(each)) for each in paths] == views
        assert ok(ann.act(live, move, key="once"))["version"] == views[3]["version"]
        ann.play_out(live)
        assert finished(ann, live)["hands_played"] == 2


@pytest.mark.slow
def test_exports_and_rebuilds_in_the_thick_of_play_are_whole(redis_server, target, tmp_path):
    service = service_on(redis_server.url)
    host, terms = service.players.sign_up("Ann")[0], Settings(hand_count=60, pace_ms=0)
    bots = [house_bot("club", seat) for seat in range(5)]
    ids = [service.tables.open(host, terms, bots, None).id for _ in range(3)]

    with Workers(tmp_path, redis_server.url):
        copied = set()
        while any(service.table_log.load(id).state.status != "finished" for id in ids):
            rebuilt(service)
            target.redis.flushall()
            imported(target, exported(service))
            # The audit would find an index that a rebuild had spoilt.
            assert faults_of(audit, target) == faults_of(audit, service) == []
            for id in ids:
                key = service.table_log.key(id, "log")
                copy = target.redis.xrange(key)
                *original, after = service.redis.xrange(key, count=len(copy) + 1)
                assert [*original, after][: len(copy)] == copy
                assert after == copy[-1] or after[1][b"commit"] != copy[-1][1][b"commit"]
            copied.add(tuple(target.table_log.load(id).version for id in ids))
    assert len(copied) > 1


@pytest.mark.slow
def test_every_command_works_on_a_cluster(service, target, tmp_path):
    file, copy = FROZEN / "1.0.0/export.jsonl.gz", tmp_path / "copy"
    imported(service, file.read_bytes())
    with topologies.cluster(tmp_path, replicas=False) as cluster:
        for words in (("import", file), ("rebuild",), ("audit",), ("export", copy)):
            done = command(*words, redis_url=cluster.url)
            assert done.returncode == 0, done.stderr
        assert all(node.ask("DBSIZE") for node in cluster.primaries)
    imported(target, copy.read_bytes())
    assert contents(target.redis) == contents(service.redis)
